-- A block that the player can push and stand on. It can weigh a switch down.
---@type Script
local block = {}

block.fields = {
    speed = { default = 40, help = "In pixels a second" },
}

-- To the solver it stays where it was put.
block.solver = { blocks = true, partial = true }

function block.start(self)
    self.solid = true
    self.motion = "physics"
end

--- Which way the player pushes along one axis: -1, 1, or 0 for not at all.
---@param gap number From the player's centre to the block's.
---@param reach number What that is when they touch.
---@param walk number
---@return number
local function push(gap, reach, walk)
    local is_against = math.abs(math.abs(gap) - reach) < 1.5
    return (is_against and gap * walk > 0) and (gap > 0 and 1 or -1) or 0
end

function block.step(self)
    local player = game.player()
    local gap_x, gap_y = self.x - player.x, self.y - player.y
    local reach_x, reach_y = (self.width + player.width) / 2, (self.height + player.height) / 2
    local distance = self.props.speed / 60
    if math.abs(gap_y) < reach_y - 2 then
        self:move(push(gap_x, reach_x, player.walk_x) * distance, 0)
    elseif math.abs(gap_x) < reach_x - 2 and game.movement() == "top-down" then
        self:move(0, push(gap_y, reach_y, player.walk_y) * distance)
    end
end

return block
