-- A check with a fix: things that the player must reach, but that are inside a wall.

local MUST_BE_REACHED = { goal = true, key = true, pickup = true, chest = true }

---@param room Room
---@param x integer
---@param y integer
---@return integer? dx
---@return integer? dy
local function way_out(room, x, y)
    for reach = 1, 8 do
        for _, way in ipairs({ { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }) do
            local shape = room:shape_at(x + way[1] * reach, y + way[2] * reach)
            if shape and shape ~= "solid" then
                return way[1] * reach, way[2] * reach
            end
        end
    end
end

---@type Tool
return {
    title = "Objects in walls",
    check = function(project, report)
        for _, room in ipairs(project.rooms()) do
            for _, object in ipairs(room.grid == "orthogonal" and room:objects() or {}) do
                local x = math.floor((object.x + object.width / 2) / room.tile_width)
                local y = math.floor((object.y + object.height / 2) / room.tile_height)
                if MUST_BE_REACHED[object.class] and room:shape_at(x, y) == "solid" then
                    local dx, dy = way_out(room, x, y)
                    report({
                        message = string.format("The %s at %d,%d is inside a wall", object.class, x, y),
                        object = object,
                        fix_title = "Move it to the nearest open cell",
                        safe = true,
                        fix = dx and function()
                            object.x = object.x + dx * room.tile_width
                            object.y = object.y + dy * room.tile_height
                        end,
                    })
                end
            end
        end
    end,
}
