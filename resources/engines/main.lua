-- Walks through the rooms: run `love .` here. The arrow keys move, Space jumps, and Tab goes to the next room.
-- This file is yours: exporting again leaves it alone.

local level = require("roomwright").open()
local tileWidth, tileHeight = level.game.tileWidth, level.game.tileHeight

---@alias Placed {room: table, x: number, y: number, site: string}
---@type Placed[]
local placed = {}
local current = 1
local walker = {x = 0, y = 0, width = tileWidth * 0.75, height = tileHeight * 0.75, fall = 0}

---@param things table<string, any>
---@return string[]
local function namesOf(things)
    local names = {}
    for name in pairs(things) do names[#names + 1] = name end
    table.sort(names)
    return names
end

---@param x number
---@param y number
---@param isFalling boolean? Ledges stop only that.
---@return boolean
local function isBlocked(x, y, isFalling)
    for _, each in ipairs(placed) do
        local room, ownX, ownY = each.room, x - each.x, y - each.y
        local column, row = level:cellAt(room, ownX, ownY)
        if each.site == placed[current].site and column >= 1 and row >= 1 and column <= room.columns and row <= room.rows then
            return level:isSolid(room, ownX, ownY) or (isFalling == true and level:shapeAt(room, ownX, ownY) == "one_way" and ownY % room.tileHeight < 1)
        end
    end
    return true
end

---@param x number
---@param y number
---@param isFalling boolean?
---@return boolean
local function fits(x, y, isFalling)
    local right, bottom = x + walker.width, y + walker.height
    for _, each in ipairs(placed) do
        if each.site == placed[current].site and level:hasFence(each.room, x - each.x, y - each.y, walker.width, walker.height) then return false end
    end
    return not (isBlocked(x, y) or isBlocked(right, y) or isBlocked(x, bottom, isFalling) or isBlocked(right, bottom, isFalling))
end

---Goes a pixel at a time, and up slopes.
---@param across number
---@param down number
---@return boolean arrived
local function move(across, down)
    local steps = math.max(math.ceil(math.abs(across + down)), 1)
    for _ = 1, steps do
        local x, y = walker.x + across / steps, walker.y + down / steps
        if not fits(x, y, down > 0) then y = y - math.abs(across / steps) end
        if not fits(x, y, down > 0) then return false end
        walker.x, walker.y = x, y
    end
    return true
end

---At its start if it has one, and else in its first open cell.
---@param index integer
---@return boolean hasStart
local function enter(index)
    current = index
    local each = placed[index]
    walker.width, walker.height = tileWidth * (each.room.grid and 0.4 or 0.75), tileHeight * (each.room.grid and 0.4 or 0.75)
    local x, y, isStart = level:startOf(each.room)
    walker.x, walker.y = each.x + x - walker.width / 2, each.y + y - walker.height / 2 - 1
    if isStart then return true end
    for cell = 0, each.room.columns * each.room.rows - 1 do
        x, y = level:cornerOf(each.room, cell % each.room.columns + 1, math.floor(cell / each.room.columns) + 1)
        walker.x, walker.y = each.x + x + (each.room.tileWidth - walker.width) / 2, each.y + y + (each.room.tileHeight - walker.height) / 2
        if fits(walker.x, walker.y) then break end
    end
    return false
end

function love.load()
    love.window.setTitle(level.game.name)
    local isPlaced = {}
    for _, site in ipairs(namesOf(level.game.sites)) do
        for _, each in ipairs(level:file(level.game.sites[site]).rooms) do
            isPlaced[each.room] = true
            if level.game.rooms[each.room] then
                placed[#placed + 1] = {room = level:room(each.room), x = each.x, y = each.y, site = site .. "/" .. each.depth}
            end
        end
    end
    for _, name in ipairs(namesOf(level.game.rooms)) do
        if not isPlaced[name] then placed[#placed + 1] = {room = level:room(name), x = 0, y = 0, site = "/" .. name} end
    end
    assert(#placed > 0, "the game has no rooms")
    for index = #placed, 1, -1 do
        if enter(index) then break end
    end
end

---@param key string
function love.keypressed(key)
    if key == "tab" then enter(current % #placed + 1) end
    if key == "space" and not fits(walker.x, walker.y + 1, true) then walker.fall = -17 * tileHeight end
end

---@param seconds number
function love.update(seconds)
    seconds = math.min(seconds, 0.05)
    local function way(less, more) return (love.keyboard.isDown(more) and 7 or 0) - (love.keyboard.isDown(less) and 7 or 0) end
    move(way("left", "right") * tileWidth * seconds, 0)
    walker.fall = level.game.movement == "platformer" and walker.fall + 40 * tileHeight * seconds or way("up", "down") * tileHeight
    if not move(0, walker.fall * seconds) then walker.fall = 0 end
end

function love.draw()
    local zoom = math.max(math.floor(48 / tileHeight), 1)
    local width, height = love.graphics.getWidth() / zoom, love.graphics.getHeight() / zoom
    local left, top = math.floor(walker.x - width / 2), math.floor(walker.y - height / 2)
    love.graphics.scale(zoom)
    for _, part in ipairs({"behind", "inFront"}) do
        for _, each in ipairs(placed) do
            local x, y = each.x - left, each.y - top
            if each.site == placed[current].site and x < width and y < height and x + each.room.width > 0 and y + each.room.height > 0 then
                love.graphics.push()
                love.graphics.translate(x, y)
                level:draw(each.room, love.timer.getTime(), part)
                love.graphics.pop()
            end
        end
        love.graphics.setColor(1, 0.6, 0, part == "behind" and 1 or 0)
        love.graphics.rectangle("fill", walker.x - left, walker.y - top, walker.width, walker.height)
    end
end

return walker
