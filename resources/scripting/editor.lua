---@meta
-- The API of Roomwright's editor scripts, for the Lua language server. The manual's reference and the editor's
-- completion are made from this file.

--- What a script may return. Every part may be left out.
---@class Tool
---@field title? string For the menu and the list of formats.
---@field parameters? Parameter[] What the command or the generator asks for.
---@field command? fun(project: project, parameters: table<string, any>) Makes it a command.
---@field check? fun(project: project, report: function) Makes it a check. It calls `report` with a Report for each problem, and cannot edit.
---@field generate? fun(room: Room, parameters: table<string, any>) Makes it a generator. It fills a new, empty room. `math.random` follows the seed.
---@field export? fun(project: project, write: function) Makes it an export format. It calls `write(path, text)` for each file, and cannot edit.

--- A field of the form. A generator always has `seed`, `columns` and `rows`; list one to give it another default.
---@class Parameter
---@field name string Its key in `parameters`, and on the command line.
---@field title? string Its label.
---@field type? string `int`, `float`, `text`, `bool`, `choice`, `room` or `terrain`. By default, that of its default.
---@field default? boolean|number|string What it is at first.
---@field min? number The least that it can be.
---@field max? number The most. With both, a generator's has a slider.
---@field choices? string[] What it can be.

--- A problem that a check has found. A click on it goes to the place that it gives.
---@class Report
---@field message string What is wrong.
---@field severity? string `error`, which is the default, or `warning`.
---@field room? Room|string Where it is.
---@field x? integer A cell of that room.
---@field y? integer That cell's row.
---@field object? Object Or an object.
---@field registry? Registry|string Or a registry.
---@field row? integer A row of that, from 1.
---@field fix? function Mends it, and may edit.
---@field fix_title? string What that does.
---@field safe? boolean Whether `check --fix` and Apply the Safe Fixes may call it.

--- The open project. Lists are in order of name. A thing that is looked for by name is nil if there is none. Wherever a
--- thing is asked for, its name will do. A thing can be a table's key, but `pairs` cannot go through such a table.
---@class project
---@field name string Read only.
project = {}

--- The words after the file in `roomwright run`.
---@type string[]
arg = {}

--- All rooms.
---@return Room[]
function project.rooms() end

--- One of them.
---@param name string
---@return Room?
function project.room(name) end

--- Adds one, with the project's layers. Its tiles are of the project's size, unless another is given.
---@param name string
---@param columns integer
---@param rows integer
---@param tile_width? integer
---@param tile_height? integer
---@return Room
function project.new_room(name, columns, rows, tile_width, tile_height) end

--- All sites.
---@return Site[]
function project.sites() end

--- One of them.
---@param name string
---@return Site?
function project.site(name) end

--- Adds an empty one.
---@param name string
---@return Site
function project.new_site(name) end

--- All worlds.
---@return World[]
function project.worlds() end

--- One of them.
---@param name string
---@return World?
function project.world(name) end

--- Adds an empty one.
---@param name string
---@return World
function project.new_world(name) end

--- Each has `id`, `room`, `x`, `y`, `to`, `to_x` and `to_y`.
---@return table[]
function project.portals() end

--- Adds a portal from a cell of one room to a cell of another.
---@param room Room|string
---@param x integer
---@param y integer
---@param to Room|string
---@param to_x integer
---@param to_y integer
function project.new_portal(room, x, y, to, to_x, to_y) end

--- All registries.
---@return Registry[]
function project.registries() end

--- One of them.
---@param name string
---@return Registry?
function project.registry(name) end

--- Adds one. One that the game knows by its name gets its columns.
---@param name string
---@return Registry
function project.new_registry(name) end

--- Each has `key`, `shape` and `color`.
---@return table[]
function project.terrain_types() end

--- The fields of each class of object, by its name. Each has `name`, `type` and `default`.
---@return table<string, table[]>
function project.classes() end

--- All tilesets.
---@return Tileset[]
function project.tilesets() end

--- One of them.
---@param name string
---@return Tileset?
function project.tileset(name) end

--- Cuts an image into tiles.
---@param name string
---@param image Image|string
---@param tile_width integer
---@param tile_height integer
---@return Tileset
function project.new_tileset(name, image, tile_width, tile_height) end

--- All sprites.
---@return Sprite[]
function project.sprites() end

--- One of them.
---@param name string
---@return Sprite?
function project.sprite(name) end

--- Cuts an image into frames.
---@param name string
---@param image Image|string
---@param frame_width integer
---@param frame_height integer
---@return Sprite
function project.new_sprite(name, image, frame_width, frame_height) end

--- All images.
---@return Image[]
function project.images() end

--- One of them, by its file, such as `assets/hero.png`.
---@param file string
---@return Image?
function project.image(file) end

--- Adds a see-through one to the assets.
---@param name string
---@param width integer
---@param height integer
---@return Image
function project.new_image(name, width, height) end

--- All issues, by number. Only a command and the Console can reach issues.
---@return Issue[]
function project.issues() end

--- Files one when the script ends, from `title`, `type`, `severity`, `labels`, `description`, `assignee`, and `room`,
--- `x` and `y` for a pin.
---@param issue table
function project.new_issue(issue) end

--- The room that is selected in the window.
---@return Room?
function project.selected_room() end

--- The objects that are selected in it.
---@return Object[]
function project.selected_objects() end

--- The rectangle around the selected cells, as `x`, `y`, `columns` and `rows`.
---@return table?
function project.selected_cells() end

--- Says what a long script is doing now.
---@param text string
function project.progress(text) end

--- A value as JSON.
---@param value any
---@return string
function project.to_json(value) end

--- Cells count from 0, at the top left.
---@class Room
---@field name string Setting it renames the room, and all that refers to it.
---@field columns integer Read only.
---@field rows integer Read only.
---@field tile_width integer Read only. In pixels.
---@field tile_height integer Read only.
---@field grid string Read only. `orthogonal`, `isometric`, `staggered` or `hexagonal`.
---@field biome string What grows where no terrain is painted; empty for nothing.
---@field seed integer For that.
---@field properties table<string, any> Read only. Change one with `set`.
---@field terrain Layer Read only. Its layer of terrain.
local Room = {}

--- A property.
---@param name string
---@return any
function Room:get(name) end

--- Sets a property; nil takes it away.
---@param name string
---@param value any
function Room:set(name, value) end

--- From the bottom up.
---@return Layer[]
function Room:layers() end

--- One of them.
---@param name string
---@return Layer?
function Room:layer(name) end

--- Adds one on top, of `tiles`, `objects` or `data`.
---@param name string
---@param kind string
---@return Layer
function Room:add_layer(name, kind) end

--- Those of all its layers, or only those of a class.
---@param class? string
---@return Object[]
function Room:objects(class) end

--- The first of that name or id.
---@param name string
---@return Object?
function Room:object(name) end

--- Adds one, from `class`, `name`, `x`, `y`, `width`, `height`, `layer` and `properties`. With no size, its own or its
--- class's, it is a point.
---@param object table
---@return Object
function Room:add_object(object) end

--- What a cell is to the player, by its terrain and tiles: `open`, `solid`... It is nil outside the room.
---@param x integer
---@param y integer
---@return string?
function Room:shape_at(x, y) end

--- A cell's height.
---@param x integer
---@param y integer
---@return integer
function Room:height_at(x, y) end

--- Sets that, in a rectangle or everywhere.
---@param height integer
---@param x? integer
---@param y? integer
---@param columns? integer
---@param rows? integer
function Room:set_height(height, x, y, columns, rows) end

--- From its top left. Attached rooms follow.
---@param columns integer
---@param rows integer
function Room:resize(columns, rows) end

--- Deletes it, and its instances.
function Room:remove() end

--- A cell is a text: a terrain type, a data layer's value, or a tile as `tileset:column,row`, with its flips after
--- a bar, as in `|h` or `|hvd`. An empty cell is `""`. A list of cells goes row by row, over a rectangle or else all.
---@class Layer
---@field name string Its name.
---@field kind string Read only. `terrain`, `tiles`, `objects`, `data`...
---@field columns integer Read only.
---@field rows integer Read only.
---@field visible boolean Whether it is shown.
---@field locked boolean A locked one refuses edits.
---@field opacity number From 0 to 1.
---@field properties table<string, any> Read only. Change one with `set`.
local Layer = {}

--- A property.
---@param name string
---@return any
function Layer:get(name) end

--- Sets a property; nil takes it away.
---@param name string
---@param value any
function Layer:set(name, value) end

--- What is painted in a cell. It is nil outside the layer.
---@param x integer
---@param y integer
---@return string?
function Layer:cell(x, y) end

--- Paints one. For many, `set_cells` is far quicker.
---@param x integer
---@param y integer
---@param cell string
function Layer:set_cell(x, y, cell) end

--- What is painted.
---@param x? integer
---@param y? integer
---@param columns? integer
---@param rows? integer
---@return string[]
function Layer:cells(x, y, columns, rows) end

--- The same, with what biomes and rules add.
---@param x? integer
---@param y? integer
---@param columns? integer
---@param rows? integer
---@return string[]
function Layer:shown_cells(x, y, columns, rows) end

--- Paints a list. Where that has nil, a cell stays as it is.
---@param cells table<integer, string>
---@param x? integer
---@param y? integer
---@param columns? integer
---@param rows? integer
function Layer:set_cells(cells, x, y, columns, rows) end

--- Paints one thing all over.
---@param cell string
---@param x? integer
---@param y? integer
---@param columns? integer
---@param rows? integer
function Layer:fill(cell, x, y, columns, rows) end

--- Deletes it.
function Layer:remove() end

--- Places are of its top left, in the room's pixels.
---@class Object
---@field id string Read only.
---@field name string Its name.
---@field class string Its own, or else its tile's.
---@field room Room Read only.
---@field layer string Read only. Its layer's name.
---@field shape string Read only. `rectangle`, `point`, `tile`, `text`...
---@field x number From the left.
---@field y number From the top.
---@field width number Of its box.
---@field height number Of its box.
---@field rotation number In degrees.
---@field visible boolean Whether it is shown.
---@field text string? The words of an object whose shape is text.
---@field tile string? Read only. That of an object whose shape is a tile.
---@field points table[] Read only. The `x` and `y` of each corner of a polygon or a path.
---@field properties table<string, any> Read only, with the defaults of its class and tile. Change one with `set`.
local Object = {}

--- A property, or its default.
---@param name string
---@return any
function Object:get(name) end

--- Sets a property, as the type that its class or its old value gives it; nil takes it away. An Object is a reference to it.
---@param name string
---@param value any
function Object:set(name, value) end

--- Deletes it.
function Object:remove() end

--- Rooms that are placed together.
---@class Site
---@field name string Setting it renames the site.
---@field properties table<string, any> Read only. Change one with `set`.
local Site = {}

--- Sets a property; nil takes it away.
---@param name string
---@param value any
function Site:set(name, value) end

--- All that are placed in it.
---@return Instance[]
function Site:instances() end

--- One of them.
---@param id string
---@return Instance?
function Site:instance(id) end

--- Places a room, in pixels.
---@param room Room|string
---@param x? integer
---@param y? integer
---@return Instance
function Site:add(room, x, y) end

--- Each has `from`, `to` and `two_way`.
---@return table[]
function Site:links() end

--- Links two instances, both ways unless `two_way` is false.
---@param from Instance|string
---@param to Instance|string
---@param two_way? boolean
function Site:link(from, to, two_way) end

--- Removes their link.
---@param from Instance|string
---@param to Instance|string
function Site:unlink(from, to) end

--- Makes an anchor of an instance's room one of the site's own, under a name.
---@param name string
---@param instance Instance|string
---@param anchor string
function Site:add_anchor(name, instance, anchor) end

--- Deletes it.
function Site:remove() end

--- A room as it is placed in a site.
---@class Instance
---@field id string Setting it renames the instance.
---@field room Room? Read only.
---@field x integer Read only. In the site's pixels.
---@field y integer Read only.
---@field depth integer Its floor.
---@field gateway boolean Whether a world can link it to other sites.
---@field parent Instance? Read only. What it is attached to.
local Instance = {}

--- Moves one that is not attached.
---@param x integer
---@param y integer
function Instance:move(x, y) end

--- To the `left`, `right`, `top` or `bottom` of another. The options are `align`, `offset` and `link`, as in the
--- command `attach`.
---@param parent Instance|string
---@param side string
---@param options? table
function Instance:attach(parent, side, options) end

--- Leaves it where it is, unattached.
function Instance:detach() end

--- Takes it out of the site.
function Instance:remove() end

--- Sites that are placed together. Each is known by an id.
---@class World
---@field name string Setting it renames the world.
---@field properties table<string, any> Read only. Change one with `set`.
local World = {}

--- Sets a property; nil takes it away.
---@param name string
---@param value any
function World:set(name, value) end

--- Each has `id`, `site` and perhaps `joined_to`.
---@return table[]
function World:sites() end

--- Every placed room, with `site`, `instance`, `room`, `x`, `y` and `depth`.
---@return table[]
function World:rooms() end

--- Places a site, in pixels.
---@param id string
---@param site Site|string
---@param x integer
---@param y integer
function World:add_site(id, site, x, y) end

--- Moves one that is not joined.
---@param id string
---@param x integer
---@param y integer
function World:move_site(id, x, y) end

--- Joins a site to another, at an anchor of each.
---@param id string
---@param anchor string
---@param parent string
---@param parent_anchor string
function World:join(id, anchor, parent, parent_anchor) end

--- Links the gateways of two sites.
---@param id string
---@param gateway Instance|string
---@param other string
---@param other_gateway Instance|string
---@param two_way? boolean
function World:link(id, gateway, other, other_gateway, two_way) end

--- Takes a site out of it.
---@param id string
function World:remove_site(id) end

--- Deletes it.
function World:remove() end

--- A table of data. Rows count from 1, as Lua's lists do, where the commands count from 0; each is a copy, by the names of the columns.
---@class Registry
---@field name string Read only.
---@field count integer Read only. How many rows it has.
local Registry = {}

--- Each has `name` and `type`.
---@return table[]
function Registry:columns() end

--- Adds one, of `string`, `integer`, `number`, `boolean`, `array` or `object`.
---@param name string
---@param type string
function Registry:add_column(name, type) end

--- All of them.
---@return table[]
function Registry:rows() end

--- One of them.
---@param number integer
---@return table
function Registry:row(number) end

--- The number of the row that has a key.
---@param key any
---@return integer?
function Registry:find(key) end

--- Changes a cell. If it is a key, what refers to it follows.
---@param row integer
---@param column string
---@param value any
function Registry:set_cell(row, column, value) end

--- Adds one at the end, and gives its number.
---@param row table
---@return integer
function Registry:add_row(row) end

--- Deletes a row.
---@param number integer
function Registry:remove_row(number) end

--- Deletes it.
function Registry:remove() end

--- A tile is written as in a layer's cells.
---@class Tileset
---@field name string Setting it renames the tileset.
---@field image Image? Read only. A collection of images has none.
---@field tile_width integer Read only.
---@field tile_height integer Read only.
---@field columns integer Read only.
---@field rows integer Read only.
---@field properties table<string, any> Read only.
local Tileset = {}

--- All of them.
---@return string[]
function Tileset:tiles() end

--- A tile's `class`, `terrain`, `weight` and `properties`.
---@param tile string
---@return table
function Tileset:tile(tile) end

--- Changes any of those.
---@param tile string
---@param details table
function Tileset:set_tile(tile, details) end

--- Deletes it.
function Tileset:remove() end

--- An image that is cut into frames.
---@class Sprite
---@field name string Setting it renames the sprite.
---@field image Image? Read only.
---@field frame_width integer Read only.
---@field frame_height integer Read only.
local Sprite = {}

--- Each has `name`, `loops` and `frames`, each of which has `column`, `row` and `milliseconds`.
---@return table[]
function Sprite:animations() end

--- Adds or replaces one; with no frames, deletes it.
---@param name string
---@param frames table[]
---@param loops? boolean
function Sprite:set_animation(name, frames, loops) end

--- Deletes it.
function Sprite:remove() end

--- A pixel is a number, 0xAARRGGBB. A list of them goes row by row, over a rectangle or else all.
---@class Image
---@field name string Read only. Its file.
---@field width integer Read only.
---@field height integer Read only.
local Image = {}

--- Reads them.
---@param x? integer
---@param y? integer
---@param width? integer
---@param height? integer
---@return integer[]
function Image:pixels(x, y, width, height) end

--- Draws a list. Where that has nil, a pixel stays as it is.
---@param pixels table<integer, integer>
---@param x? integer
---@param y? integer
---@param width? integer
---@param height? integer
function Image:set_pixels(pixels, x, y, width, height) end

--- Deletes it.
function Image:remove() end

--- Changes to issues are written when the script has ended well. Undo does not take them back.
---@class Issue
---@field number integer Read only.
---@field title string Its title.
---@field type string `bug`, or another.
---@field description string Its text.
---@field assignee string Who has it.
---@field status string As in the command `issue`.
---@field severity integer As in the command `issue`.
---@field labels string With commas between them.
---@field place string Read only. Where it is pinned, in words.
local Issue = {}

--- Adds a line to its log.
---@param text string
function Issue:log(text) end
