-- Carries along whatever is on it. From the side it is a floor.
---@type Script
local conveyor = {}

conveyor.fields = {
    speed = { default = 40, help = "To the right, in pixels a second; to the left if negative" },
    speed_down = { default = 0, help = "The same, down the screen, for a game seen from above" },
    }

function conveyor.solver(_, movement)
    return { blocks = movement == "platformer", partial = true }
end

function conveyor.start(self)
    self.solid = game.movement() == "platformer"
    self.facing_x = self.props.speed
    self.state.riders = {}
end

function conveyor.touch(self, other)
    self.state.riders[other] = true
end

function conveyor.leave(self, other)
    self.state.riders[other] = nil
end

function conveyor.step(self)
    for rider in pairs(self.state.riders) do
        if rider.exists and (not self.solid or rider.y + rider.height / 2 <= self.y - self.height / 2 + 1) then
            rider:move(self.props.speed / 60, self.props.speed_down / 60)
        end
    end
end

return conveyor
