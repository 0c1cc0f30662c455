-- A generator: a cave from noise that is smoothed, with a start and a goal at its two ends.

--- The cells that can be walked to from one, nearest first.
---@param rock boolean[]
---@param columns integer
---@param first integer
---@return integer[]
local function spread(rock, columns, first)
    local found, seen = { first }, { [first] = true }
    for _, cell in ipairs(found) do
        for _, near in ipairs({ cell - 1, cell + 1, cell - columns, cell + columns }) do
            if rock[near] == false and not seen[near] then
                seen[near], found[#found + 1] = true, near
            end
        end
    end
    return found
end

---@param columns integer
---@param rows integer
---@param is_rock fun(cell: integer): boolean
---@return boolean[]
local function walled(columns, rows, is_rock)
    local rock = {}
    for cell = 1, columns * rows do
        rock[cell] = cell <= columns or cell > columns * (rows - 1) or cell % columns < 2 or is_rock(cell)
    end
    return rock
end

---@type Tool
return {
    title = "Cave",
    parameters = {
        { name = "density", title = "Rock", default = 0.45, min = 0.2, max = 0.6 },
        { name = "smoothing", title = "Smoothing", default = 4, min = 0, max = 8 },
        { name = "wall", title = "Wall", type = "terrain", default = "stone_wall" },
        { name = "floor", title = "Floor", type = "terrain", default = "floor" },
    },
    generate = function(room, parameters)
        local columns, rows = room.columns, room.rows
        local rock = walled(columns, rows, function() return math.random() < parameters.density end)
        for _ = 1, parameters.smoothing do
            local before = rock
            rock = walled(columns, rows, function(cell)
                local count = 0
                for middle = cell - columns, cell + columns, columns do
                    for near = middle - 1, middle + 1 do
                        count = count + (before[near] and 1 or 0)
                    end
                end
                return count > 4
            end)
        end

        -- Only the largest hollow is kept, so that all of the cave can be reached.
        local largest, done = {}, {}
        for cell = 1, #rock do
            local hollow = (rock[cell] or done[cell]) and {} or spread(rock, columns, cell)
            for _, each in ipairs(hollow) do done[each] = true end
            largest = #hollow > #largest and hollow or largest
        end
        assert(#largest > 1, "it is all rock; try less of that, or another seed")
        local cells = {}
        for _, cell in ipairs(largest) do cells[cell] = parameters.floor end
        room.terrain:fill(parameters.wall ~= "" and parameters.wall or "solid")
        room.terrain:set_cells(cells)

        local way = spread(rock, columns, largest[#largest])
        for class, cell in pairs({ start = way[1], goal = way[#way] }) do
            local width, height = room.tile_width, room.tile_height
            local x, y = (cell - 1) % columns * width, (cell - 1) // columns * height
            room:add_object({ class = class, x = x, y = y, width = width, height = height })
        end
    end,
}
