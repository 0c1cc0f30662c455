-- Says its text, or runs an event, when the player uses it.
---@type Script
local sign = {}

sign.fields = {
    text = "",
    speaker = "",
    event = { type = "event", default = "" },
}

function sign.solver(props)
    return { on = "use", gives = props.event ~= "" and "event:" .. props.event or nil }
end

function sign.use(self)
    if self.props.text ~= "" then
        game.say(self.props.text, { speaker = self.props.speaker })
    end
    if self.props.event ~= "" then
        game.run_event(self.props.event)
    end
end

return sign
