-- Gives way soon after the player steps on it, and comes back later.
---@type Script
local block = {}

block.fields = {
    delay = { default = 0.5, help = "Seconds until it gives way" },
    returns_after = { default = 2.5, help = "Seconds; with 0 it stays away" },
    sound = { type = "sound", default = "" },
}

-- To the solver it is a floor. It cannot tell what falling through would lead to.
block.solver = { blocks = true, partial = true }

function block.start(self)
    self.solid = true
    self.visible = true
    self.state.crumbling = false
    self:play("idle")
end

function block.touch(self, other)
    local is_on_top = other.y + other.height / 2 <= self.y - self.height / 2 + 1
    if other.is_player and is_on_top and not self.state.crumbling then
        self.state.crumbling = true
        self:play("crumble")
        self:after(self.props.delay, "crumble")
    end
end

---@param self Actor
---@return boolean
local function is_clear(self)
    for _, other in ipairs(game.overlapping(self.x, self.y, self.width - 1, self.height - 1)) do
        if other.solid or not other.is_object then
            return false
        end
    end
    return true
end

function block.event(self, name)
    if name == "crumble" then
        self.solid = false
        self.visible = false
        game.sound(self.props.sound)
        if self.props.returns_after > 0 then
            self:after(self.props.returns_after, "rebuild")
        end
    elseif name == "rebuild" then
        if is_clear(self) then
            block.start(self)
        else
            self:after(0.2, "rebuild")
        end
    end
end

return block
