-- Hangs until the player passes under it or steps on it, and then falls.
---@type Script
local block = {}

block.fields = {
    delay = { default = 0.35, help = "Seconds until it falls" },
    damage = 10,
    sound = { type = "sound", default = "" },
}

block.solver = { blocks = true, partial = true }

function block.start(self)
    self.solid = true
    self.state.phase = "hanging"
end

---@param self Actor
---@return boolean
local function is_disturbed(self)
    local player = game.player()
    if math.abs(player.x - self.x) >= (self.width + player.width) / 2 then
        return false
    end
    local is_on_top = math.abs(player.y + player.height / 2 - (self.y - self.height / 2)) < 1
    return is_on_top or (player.y > self.y and not game.ray(self.x, self.y, self.x, player.y))
end

function block.step(self)
    if self.state.phase == "hanging" and is_disturbed(self) then
        self.state.phase = "shaking"
        self:play("shake")
        self:after(self.props.delay, "fall")
    elseif self.state.phase == "falling" and self.grounded then
        self.state.phase = "landed"
        game.shake(2, 0.15)
        game.sound(self.props.sound)
    end
end

function block.event(self, name)
    if name == "fall" then
        self.state.phase = "falling"
        self.motion = "physics"
        self:play("idle")
    end
end

function block.touch(self, other)
    if self.state.phase == "falling" and other.y > self.y then
        other:hurt(self.props.damage)
    end
end

return block
