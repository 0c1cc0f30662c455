-- A wall that is gone while a condition holds, such as a switch's flag.
---@type Script
local gate = {}

gate.fields = {
    opens_when = { type = "text", default = "", help = "A condition: a flag, !flag, key:red, item:gem, ability:dash" },
    sound = { type = "sound", default = "" },
}

function gate.solver(props)
    return { blocks = true, opens_when = props.opens_when }
end

---@param self Actor
---@return boolean
local function is_closed(self)
    return self.props.opens_when == "" or not game.holds(self.props.opens_when)
end

function gate.start(self)
    self.solid = is_closed(self)
    self.visible = self.solid
end

function gate.step(self)
    if is_closed(self) == self.solid then
        return
    end
    -- It does not close on the player.
    for _, other in ipairs(game.overlapping(self.x, self.y, self.width, self.height)) do
        if other.is_player and not self.solid then
            return
        end
    end
    gate.start(self)
    game.sound(self.props.sound)
end

return gate
