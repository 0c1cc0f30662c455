-- Opens once, at the use key, and gives an item, an ability or a key.
---@type Script
local chest = {}

chest.fields = {
    item = { type = "item", default = "" },
    ability = { type = "ability", default = "" },
    key = "",
    needs = { type = "text", default = "", help = "A condition, such as key:silver" },
    text = { type = "text", default = "", help = "What is said when it opens" },
    locked_text = "It is locked.",
    sound = { type = "sound", default = "" },
}

local commands = { ability = "GIVE_ABILITY", item = "GIVE_ITEM", key = "GIVE_KEY" }

function chest.solver(props)
    local gives = {}
    for kind in pairs(commands) do
        if props[kind] ~= "" then
            table.insert(gives, kind .. ":" .. props[kind])
        end
    end
    return { on = "use", needs = props.needs, gives = gives }
end

function chest.start(self)
    self:play(self.state.open and "open" or "closed")
end

function chest.use(self)
    if self.state.open then
        return
    end
    if not game.holds(self.props.needs) then
        game.say(self.props.locked_text)
        return
    end
    self.state.open = true
    self:play("open")
    game.sound(self.props.sound)
    for kind, command in pairs(commands) do
        if self.props[kind] ~= "" then
            game.command(command, self.props[kind])
        end
    end
    if self.props.text ~= "" then
        game.say(self.props.text)
    end
end

return chest
