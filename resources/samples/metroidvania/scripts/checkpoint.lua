-- Where the player starts again after losing. It can heal, too.
---@type Script
local checkpoint = {}

checkpoint.fields = {
    heals = true,
    sound = { type = "sound", default = "" },
}

checkpoint.solver = {}

function checkpoint.start(self)
    self:play(self.state.lit and "on" or "off")
end

function checkpoint.touch(self, other)
    if not other.is_player then
        return
    end
    game.set_checkpoint(self.x, self.y + (self.height - other.height) / 2)
    if self.props.heals and other.max_health > 0 then
        other.health = other.max_health
    end
    if not self.state.lit then
        game.sound(self.props.sound)
        game.emit("checkpoint", self)
    end
end

function checkpoint.event(self, name, value)
    if name == "checkpoint" then
        self.state.lit = value == self
        self:play(self.state.lit and "on" or "off")
    end
end

return checkpoint
