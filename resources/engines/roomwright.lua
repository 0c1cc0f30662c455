-- Loads a Roomwright export into LÖVE 11, draws its rooms, and says what is solid. Each export writes this file again.
--
--     local level = require("roomwright").open()
--     local room = level:room("hall")
--     function love.draw() level:draw(room) end

---@class roomwright.Level
---@field folder string
---@field game table What `game.lua` holds.
---@field private loaded table<string, table>
---@field private pictures table<string, any>
local Level = {}
Level.__index = Level

---@param text string `#rrggbb` or `#rrggbbaa`.
---@param opacity number?
---@return number, number, number, number
local function colorOf(text, opacity)
    local function channel(at) return (tonumber(text:sub(at, at + 1), 16) or 255) / 255 end
    return channel(2), channel(4), channel(6), channel(8) * (opacity or 1)
end

---The measures of a staggered or hexagonal room. A line is a row, or with the axis `x` a column.
---@param room table
---@return boolean byRows, number half, number tip, number pitch, integer even
local function staggerOf(room)
    local byRows = room.grid.staggerAxis == "y"
    local tip = math.floor(((byRows and room.tileHeight or room.tileWidth) - room.grid.sideLength) / 2)
    return byRows, math.floor((byRows and room.tileWidth or room.tileHeight) / 2), tip, tip + room.grid.sideLength, room.grid.staggerIndex == "even" and 1 or 0
end

---The top left of a cell's box, leaving heights aside. Columns and rows count from 1.
---@param room table
---@param column integer
---@param row integer
---@return number x, number y
function Level.cornerOf(_, room, column, row)
    if not room.grid then return (column - 1) * room.tileWidth, (row - 1) * room.tileHeight end
    if room.grid.orientation == "isometric" then
        return math.floor((column - row + room.rows - 1) * room.tileWidth / 2), math.floor((column + row - 2) * room.tileHeight / 2)
    end
    local byRows, half, _, pitch, even = staggerOf(room)
    if byRows then return (2 * column - 2 + (row - 1 + even) % 2) * half, (row - 1) * pitch end
    return (column - 1) * pitch, (2 * row - 2 + (column - 1 + even) % 2) * half
end

---@param room table
---@param x number In the room's pixels.
---@param y number
---@return integer column, integer row
function Level.cellAt(_, room, x, y)
    if not room.grid then return math.floor(x / room.tileWidth) + 1, math.floor(y / room.tileHeight) + 1 end
    if room.grid.orientation == "isometric" then
        local across = x / room.tileWidth - room.rows / 2
        return math.floor(y / room.tileHeight + across) + 1, math.floor(y / room.tileHeight - across) + 1
    end
    local byRows, half, tip, pitch, even = staggerOf(room)
    if not byRows then x, y = y, x end
    local function placeIn(line) return (x / half - (line + even) % 2) / 2 end
    local line = math.floor(y / pitch)
    if y % pitch < tip * math.abs(placeIn(line) % 1 * 2 - 1) then line = line - 1 end
    if byRows then return math.floor(placeIn(line)) + 1, line + 1 end
    return line + 1, math.floor(placeIn(line)) + 1
end

---How far a cell is drawn above its box, in pixels.
---@param room table
---@param column integer
---@param row integer
---@return number
function Level.liftOf(_, room, column, row)
    return room.grid and room.heights and ((room.heights.cells[row] or {})[column] or 0) * room.heights.step or 0
end

---The corners of a cell that is not a square, from the top left of its box.
---@param room table
---@return number[]
local function outlineOf(room)
    local width, height = room.tileWidth, room.tileHeight
    if room.grid.orientation ~= "hexagonal" then return {width / 2, 0, width, height / 2, width / 2, height, 0, height / 2} end
    local byRows, _, tip = staggerOf(room)
    if byRows then return {width / 2, 0, width, tip, width, height - tip, width / 2, height, 0, height - tip, 0, tip} end
    return {tip, 0, width - tip, 0, width, height / 2, width - tip, height, tip, height, 0, height / 2}
end

---@param path string From the export's folder.
---@return table
function Level:file(path)
    self.loaded[path] = self.loaded[path] or assert(love.filesystem.load(self.folder .. path))()
    return self.loaded[path]
end

---@param name string
---@return table
function Level:room(name)
    return self:file(assert(self.game.rooms[name], "there is no room " .. name))
end

---@param name string
---@return table[] rows Each by the names of its columns.
function Level:registry(name)
    local registry, records = self:file(assert(self.game.registries[name], "there is no registry " .. name)), {}
    for index, row in ipairs(registry.rows) do
        records[index] = {}
        for place, column in ipairs(registry.columns) do records[index][column] = row[place] end
    end
    return records
end

---@param path string
---@param transparent string? A colour that stands for clear.
---@return any image False if it is missing.
function Level:image(path, transparent)
    local key = path .. (transparent or "")
    if self.pictures[key] == nil then
        -- One that is not a PNG has a copy that is.
        local file = self.folder .. path .. (love.filesystem.getInfo(self.folder .. path .. ".png") and ".png" or "")
        local pixels = love.filesystem.getInfo(file) and love.image.newImageData(file)
        if pixels and transparent then
            local red, green, blue = colorOf(transparent)
            pixels:mapPixel(function(_, _, r, g, b, a)
                return r, g, b, math.abs(r - red) + math.abs(g - green) + math.abs(b - blue) < 0.002 and 0 or a
            end)
        end
        self.pictures[key] = pixels and love.graphics.newImage(pixels) or false
        if pixels then self.pictures[key]:setFilter("nearest", "nearest") end
    end
    return self.pictures[key]
end

---@param picture table With `image`, `x`, `y`, `width` and `height`.
---@param transparent string?
---@return any image, any quad
function Level:quad(picture, transparent)
    local image = picture.image and self:image(picture.image, transparent)
    picture.quad = picture.quad or image and love.graphics.newQuad(picture.x, picture.y, picture.width, picture.height, image:getDimensions())
    return image, picture.quad
end

---@param tile table
---@param seconds number
---@return table picture, table tileset The frame that is on show.
function Level:frameOf(tile, seconds)
    local tileset = self.game.tilesets[tile.tileset] and self:file(self.game.tilesets[tile.tileset]) or {tiles = {}, offsetX = 0, offsetY = 0}
    if not tile.frames then
        tile.frames, tile.length = {}, 0
        for _, other in ipairs(tileset.tiles) do
            if other.image == tile.image and other.x == tile.x and other.y == tile.y then tile.frames = other.frames end
        end
        for _, frame in ipairs(tile.frames) do tile.length = tile.length + frame.milliseconds end
    end
    local left = seconds * 1000 % math.max(tile.length, 1)
    for _, frame in ipairs(tile.frames) do
        left = left - frame.milliseconds
        if left < 0 then return frame, tileset end
    end
    return tile, tileset
end

---Stands a tile with its bottom left at a point. With a width and a height, it is stretched to those.
---@param tile table
---@param x number
---@param y number
---@param seconds number
---@param width number?
---@param height number?
function Level:drawTile(tile, x, y, seconds, width, height)
    local picture, tileset = self:frameOf(tile, seconds)
    local image, quad = self:quad(picture, tileset.transparent)
    if not image then return end
    local across, down = picture.width, picture.height
    if tile.flipDiagonal then across, down = down, across end
    width, height = width or across, height or down
    local scaleX, scaleY = width / across * (tile.flipX and -1 or 1), height / down * (tile.flipY and -1 or 1)
    x, y = x + (tileset.offsetX / across + 0.5) * width, y + (tileset.offsetY / down - 0.5) * height
    -- Swapping x and y is a quarter turn and a flip.
    if tile.flipDiagonal then scaleX, scaleY = scaleY, -scaleX end
    local angle = tile.flipDiagonal and math.pi / 2 or math.rad(tile.rotation or 0)
    love.graphics.draw(image, quad, x, y, angle, scaleX, scaleY, picture.width / 2, picture.height / 2)
end

---@param room table
---@param layer table The terrain.
---@param column integer
---@param row integer
---@return boolean
local function hasTileOver(room, layer, column, row)
    local isOver = false
    for _, other in ipairs(room.layers) do
        if isOver and other.kind == "tiles" and other.visible and other.cellWidth == layer.cellWidth and other.cells[row][column] ~= 0 then return true end
        isOver = isOver or other == layer
    end
    return false
end

---As shares of a cell: a triangle's corners, or rectangles.
local shapes = {
    slope_left = {corners = {0, 0, 1, 1, 0, 1}},
    slope_right = {corners = {1, 0, 1, 1, 0, 1}},
    one_way = {{0, 0, 1, 0.25}},
    ladder = {{0.125, 0, 0.125, 1}, {0.75, 0, 0.125, 1}, {0.25, 0.125, 0.5, 0.125}, {0.25, 0.625, 0.5, 0.125}},
}

---Terrain is drawn by the sprite of its name, or where it has no tile, in its colour.
---@param room table
---@param layer table
---@param column integer
---@param row integer
function Level:drawTerrain(room, layer, column, row)
    local key = layer.keys[layer.cells[row][column]]
    local kind = self.game.terrain[key] or {color = "#ff00ff"}
    love.graphics.push("all")
    local x, y = self:cornerOf(room, column, row)
    love.graphics.translate(x, y - self:liftOf(room, column, row))
    if not room.grid then love.graphics.scale(layer.cellWidth, layer.cellHeight) end
    if self.game.sprites[key] then
        local sprite = self:file(self.game.sprites[key])
        local _, animation = next(sprite.animations)
        local frame = animation and animation.frames[1] or {x = 0, y = 0, width = sprite.frameWidth, height = sprite.frameHeight}
        frame.image = sprite.image
        local image, quad = self:quad(frame)
        if image and room.grid then love.graphics.draw(image, quad, (room.tileWidth - frame.width) / 2, room.tileHeight - frame.height) end
        if image and not room.grid then love.graphics.draw(image, quad, 0, 0, 0, 1 / frame.width, 1 / frame.height) end
    elseif not hasTileOver(room, layer, column, row) then
        local shape = room.grid and {corners = outlineOf(room)} or shapes[kind.shape] or {{0, 0, 1, 1}}
        love.graphics.setColor(colorOf(kind.color, layer.opacity))
        if shape.corners then love.graphics.polygon("fill", shape.corners) end
        for _, part in ipairs(shape) do love.graphics.rectangle("fill", part[1], part[2], part[3], part[4]) end
    end
    love.graphics.pop()
end

---@param room table
---@param layer table
function Level:drawImage(room, layer)
    local image = layer.image and self:image(layer.image, layer.transparent)
    if not image then return end
    local left, top, right, bottom = -layer.offsetX, -layer.offsetY, room.width - layer.offsetX, room.height - layer.offsetY
    if not layer.repeatX then left, right = math.max(left, 0), math.min(right, image:getWidth()) end
    if not layer.repeatY then top, bottom = math.max(top, 0), math.min(bottom, image:getHeight()) end
    if right <= left or bottom <= top then return end
    image:setWrap("repeat", "repeat")
    layer.quad = layer.quad or love.graphics.newQuad(left, top, right - left, bottom - top, image:getDimensions())
    love.graphics.draw(image, layer.quad, left, top)
end

---@param layer table
---@param seconds number
function Level:drawObjects(layer, seconds)
    local shown = {}
    for index, object in ipairs(layer.objects) do
        local rank = layer.sortByY and object.y + object.height + index / 1e6 or index
        if object.tile and object.visible then shown[#shown + 1] = {object = object, rank = rank} end
    end
    table.sort(shown, function(a, b) return a.rank < b.rank end)
    for _, each in ipairs(shown) do
        local object = each.object
        love.graphics.push()
        love.graphics.translate(object.x, object.y - (object.lift or 0))
        love.graphics.rotate(math.rad(object.rotation))
        love.graphics.setColor(colorOf(layer.tint, layer.opacity * (object.opacity or 1)))
        self:drawTile(object.tile, 0, object.height, seconds, object.width, object.height)
        love.graphics.pop()
    end
end

---From the back to the front.
---@param room table
---@param layer table
---@return {column: integer, row: integer, x: number, y: number}[]
function Level:filledCells(room, layer)
    local filled = {}
    for row, cells in ipairs((layer.kind == "tiles" or layer.kind == "terrain") and layer.cells or {}) do
        for column, cell in ipairs(cells) do
            local x, y = (column - 1) * layer.cellWidth, (row - 1) * layer.cellHeight
            if room.grid then x, y = self:cornerOf(room, column, row) end
            if cell ~= 0 then filled[#filled + 1] = {column = column, row = row, x = x, y = y} end
        end
    end
    if room.grid then table.sort(filled, function(a, b) return a.y < b.y or (a.y == b.y and a.x < b.x) end) end
    return filled
end

---@param room table
---@param layer table
---@param seconds number
function Level:drawLayer(room, layer, seconds)
    love.graphics.push("all")
    love.graphics.translate(layer.offsetX, layer.offsetY)
    love.graphics.setColor(colorOf(layer.tint, layer.opacity))
    if layer.kind == "image" then self:drawImage(room, layer) end
    if layer.kind == "objects" then self:drawObjects(layer, seconds) end
    layer.filled = layer.filled or self:filledCells(room, layer)
    for _, each in ipairs(layer.filled) do
        if layer.tiles then
            local bottom = each.y + layer.cellHeight - self:liftOf(room, each.column, each.row)
            self:drawTile(layer.tiles[layer.cells[each.row][each.column]], each.x, bottom, seconds)
        else
            self:drawTerrain(room, layer, each.column, each.row)
        end
    end
    for _, loose in ipairs(layer.loose or {}) do
        love.graphics.setColor(colorOf(layer.tint, layer.opacity * loose.alpha))
        self:drawTile(layer.tiles[loose.tile], loose.x, loose.y + layer.cellHeight, seconds)
    end
    love.graphics.pop()
end

---Draws a room with its top left at 0, 0.
---@param room table
---@param seconds number? For animated tiles.
---@param part ("behind"|"inFront")? Only what is behind the actors, or in front of them.
function Level:draw(room, seconds, part)
    if room.background and not room.grid and part ~= "inFront" then
        love.graphics.push("all")
        love.graphics.setColor(colorOf(room.background))
        love.graphics.rectangle("fill", 0, 0, room.width, room.height)
        love.graphics.pop()
    end
    for _, layer in ipairs(room.layers) do
        if layer.visible and (not part or layer.inFront == (part == "inFront")) then self:drawLayer(room, layer, seconds or 0) end
    end
end

---@param room table
---@param x number In the room's pixels.
---@param y number
---@return string shape `open`, `solid`, `one_way`, `slope_left`, `slope_right`, `ladder` or `water`.
function Level:shapeAt(room, x, y)
    if not room.shapes then
        room.shapes = {}
        for _, layer in ipairs(room.layers) do
            for row, cells in ipairs(layer.kind == "terrain" and layer.cells or {}) do
                room.shapes[row] = {}
                for column, cell in ipairs(cells) do room.shapes[row][column] = (self.game.terrain[layer.keys[cell] or false] or {}).shape end
            end
        end
        for _, wall in ipairs(room.tileWalls or {}) do room.shapes[wall.row + 1][wall.column + 1] = wall.shape end
    end
    local column, row = self:cellAt(room, x, y)
    return (room.shapes[row] or {})[column] or "open"
end

---@param room table
---@param x number In the room's pixels.
---@param y number
---@return boolean
function Level:isSolid(room, x, y)
    local shape, across, down = self:shapeAt(room, x, y), x / room.tileWidth % 1, y / room.tileHeight % 1
    if room.grid then return shape == "solid" end
return shape == "solid" or (shape == "slope_left" and down > across) or (shape == "slope_right" and down > 1 - across)
end

---The middle of a room's start, or else of the room.
---@param room table
---@return number x, number y, boolean isStart
function Level.startOf(_, room)
    for _, layer in ipairs(room.layers) do
        for _, object in ipairs(layer.objects or {}) do
            local across, down = object.width / 2, object.height / 2
            if object.slant then across, down = (across - down) * object.slant / 2, (across + down) / 2 end
            if object.class == "start" then return object.x + across, object.y + down, true end
        end
    end
    return room.width / 2, room.height / 2, false
end

---Whether a wall between two cells runs through a box.
---@param room table
---@param x number In the room's pixels.
---@param y number
---@param width number
---@param height number
---@return boolean
function Level.hasFence(_, room, x, y, width, height)
    for _, fence in ipairs(room.fences or {}) do
        local across, down = fence[3] - fence[1], fence[4] - fence[2]
        local awayX, awayY = x + width / 2 - fence[1] - across / 2, y + height / 2 - fence[2] - down / 2
        if 2 * math.abs(awayX) < width + math.abs(across) and 2 * math.abs(awayY) < height + math.abs(down)
            and 2 * math.abs(awayX * down - awayY * across) < width * math.abs(down) + height * math.abs(across) then return true end
    end
    return false
end

return {
    ---@param folder string? Where the export is in the game, with a slash at its end.
    ---@return roomwright.Level
    open = function(folder)
        local level = setmetatable({folder = folder or "", loaded = {}, pictures = {}}, Level)
        level.game = level:file("game.lua")
        return level
    end,
}
