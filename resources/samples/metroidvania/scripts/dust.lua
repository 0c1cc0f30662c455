-- A ball of dust, which the moth and the puffcaps throw. It is spawned with `vx`, `vy` and perhaps `gravity`.
---@type Script
local dust = {}

local DAMAGE = 10

dust.solver = {}

function dust.start(self)
    self.vx, self.vy = self.state.vx or 0, self.state.vy or 0
    self:after(5, "clear_dust")
end

function dust.step(self)
    self.vy = self.vy + (self.state.gravity or 0) / 60
    local _, is_solid = game.terrain(self.x, self.y)
    if is_solid then
        self:remove()
    end
end

function dust.touch(self, other)
    if other.is_player and other:hurt(DAMAGE) then
        self:remove()
    end
end

function dust.event(self, name)
    if name == "clear_dust" then
        self:remove()
    end
end

return dust
