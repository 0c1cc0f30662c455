-- Flutters about its roost, and goes for the player whom it can see nearby.
---@type Script
local bat = {}

local SIGHT = 80
local SPEED = 50

bat.solver = {}

function bat.start(self)
    self.motion = "fly"
    self.state = { x = self.x, y = self.y }
end

function bat.step(self)
    local player, beat = game.player(), game.frame() / 30
    local x, y = self.state.x + 24 * math.sin(beat), self.state.y + 8 * math.sin(beat * 2)
    local is_near = math.abs(player.x - self.state.x) < SIGHT and math.abs(player.y - self.state.y) < SIGHT
    if is_near and not game.ray(self.x, self.y, player.x, player.y) then
        x, y = player.x, player.y
    end
    -- It turns slowly, so that a blow knocks it back.
    local distance = math.max(math.sqrt((x - self.x) * (x - self.x) + (y - self.y) * (y - self.y)), 8)
    self.vx = self.vx + ((x - self.x) / distance * SPEED - self.vx) * 0.05
    self.vy = self.vy + ((y - self.y) / distance * SPEED - self.vy) * 0.05
end

function bat.hurt(self)
    if self.health <= 0 then
        game.spawn("puff", self.x, self.y)
    end
end

return bat
