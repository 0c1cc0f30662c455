-- Hurts the player for as long as they touch.
---@type Script
local hazard = {}

hazard.fields = { damage = 10 }

function hazard.solver(props)
    return { hurts = props.damage }
end

function hazard.start(self)
    self.state.victim = nil
end

function hazard.touch(self, other)
    if other.is_player then
        self.state.victim = other
    end
end

function hazard.leave(self, other)
    if other.is_player then
        self.state.victim = nil
    end
end

function hazard.step(self)
    if self.state.victim then
        self.state.victim:hurt(self.props.damage)
    end
end

return hazard
