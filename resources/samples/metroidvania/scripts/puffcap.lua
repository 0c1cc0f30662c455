-- A toadstool that swells, and then lobs dust at where the player is.
---@type Script
local puffcap = {}

local RANGE = 130
local GRAVITY = 260
local FLIGHT = 1.1 -- Seconds.

puffcap.solver = {}

function puffcap.start(self)
    self:after(1, "look")
end

function puffcap.event(self, name)
    local player = game.player()
    local dx, dy = player.x - self.x, player.y - self.y
    if name == "look" and player.room == self.room and math.abs(dx) < RANGE and math.abs(dy) < RANGE / 2 then
        self:play("swell")
        self:after(0.6, "lob")
    elseif name == "look" then
        self:after(0.3, "look")
    elseif name == "lob" then
        local vy = dy / FLIGHT - GRAVITY * FLIGHT / 2
        game.spawn("dust", self.x, self.y - 6, { vx = dx / FLIGHT, vy = vy, gravity = GRAVITY })
        game.sound("spit")
        self:play("idle")
        self:after(1.8, "look")
    end
end

function puffcap.hurt(self)
    if self.health <= 0 then
        game.spawn("puff", self.x, self.y)
    end
end

return puffcap
