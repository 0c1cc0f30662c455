-- A burst of sparks, which is only there to be seen.
---@type Script
local puff = {}

puff.solver = {}

function puff.start(self)
    self:play("idle", true)
    self:after(0.3, "fade")
end

function puff.event(self, name)
    if name == "fade" then
        self:remove()
    end
end

return puff
