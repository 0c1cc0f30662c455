-- Throws whoever touches it.
---@type Script
local spring = {}

spring.fields = {
    speed = { default = 380, help = "In pixels a second" },
    direction = { default = "up", choices = { "up", "left", "right", "down" } },
    sound = { type = "sound", default = "" },
}

--- The speed that it gives along each axis; nil where the actor keeps its own.
---@param props table<string, any>
---@return number? vx
---@return number? vy
local function throw(props)
    local speed = (props.direction == "up" or props.direction == "left") and -props.speed or props.speed
    if props.direction == "left" or props.direction == "right" then
        return speed, nil
    end
    return nil, speed
end

function spring.solver(props)
    local vx, vy = throw(props)
    return { launch_x = vx, launch_y = vy }
end

function spring.touch(self, other)
    local vx, vy = throw(self.props)
    other:launch(vx or other.vx, vy or other.vy)
    self:play("bounce", true)
    game.sound(self.props.sound)
end

return spring
