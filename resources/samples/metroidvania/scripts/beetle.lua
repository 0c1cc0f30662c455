-- It walks by the built-in behaviour `patrol`, from its row of ActorStats. This only adds sparks to its end.
---@type Script
local beetle = {}

beetle.solver = {}

function beetle.hurt(self)
    if self.health <= 0 then
        game.spawn("puff", self.x, self.y)
    end
end

return beetle
