---@meta
-- The API of Roomwright's game scripts, for the Lua language server. The manual's reference and the editor's completion
-- are made from this file.

-- The language server takes a hook's `self` for the script's own table, which is therefore said to be an actor.

--- What a script returns. Every part may be left out.
---@class (partial) Script: Actor
---@field start? fun(self: Actor) When its room goes live, or it is spawned.
---@field step? fun(self: Actor) In each frame after that. There are 60 in a second.
---@field touch? fun(self: Actor, other: Actor) Once, when an actor or a moving object begins to overlap it, or comes against it if either is solid.
---@field leave? fun(self: Actor, other: Actor) Once, when that ends.
---@field use? fun(self: Actor, other: Actor) At the use key, for the nearest within half a tile of the player.
---@field hurt? fun(self: Actor, other: Actor?, amount: number) After it has lost health. At 0 it has died, and this is its last hook.
---@field event? fun(self: Actor, name: string, value: any) For `game.emit`, its own timers, a choice, and `respawn`.
---@field fields? table<string, boolean|number|string|Field> Its objects' properties with their defaults, for the inspector.
---@field solver? Declaration|fun(props: table<string, any>, movement: string): Declaration What the solver is to take it to do.
---@field actions? table<string, fun(actor: Actor, payload: table<string, any>, step: integer): boolean?> In `game.lua`: steps for plans. Each is called every frame until it returns true.
---@field objectives? table<string, fun(self: Actor, objective: table<string, any>): boolean?> In `game.lua`: objectives for playtests and quests.

--- A field that needs more than a default.
---@class Field
---@field default boolean|number|string For an object with no value of its own.
---@field type? string `text`, `number`, `boolean`, `sound`, `item`, `ability`, `room` or `event`.
---@field choices? string[] What it can be.
---@field help? string For the inspector.

--- What an object does, for the solver. An empty one says that it makes no difference to where the player can go.
---@class Declaration
---@field on? string `touch`, which is the default, or `use`.
---@field needs? string A condition, without which it does nothing.
---@field gives? string|string[] Flags, `key:red`, `item:gem`, `ability:dash`, `event:id` or `win`.
---@field blocks? boolean Whether it is a wall and a floor.
---@field opens_when? string A condition under which it does not block.
---@field launch_x? number The speed to the right that it gives the player.
---@field launch_y? number The speed downwards that it gives the player.
---@field hurts? number Its damage.
---@field leads_to? Place Where it sends the player.
---@field partial? boolean|string Whether it can do more than this, so that the solver says "unknown" in place of "not finishable". With the name of a flag, only if a condition asks for that.

--- Where the player can be sent. With neither an object nor a cell, it is the room's start.
---@class Place
---@field room string The room's name.
---@field object? string The name of an object in it.
---@field column? integer A cell of it, from 0.
---@field row? integer That cell's row.
---@field world? string Which world, if several have the room.
---@field site? string Which site, or which instance of one in the world.
---@field instance? string Which instance of the room.

--- The player, an actor, or an object with a script. Positions are of its centre, in pixels, with y downwards. Once it
--- has gone, its fields are nil and changing it does nothing. In `game.lua`, `self` has only `state` and timers.
---@class Actor
---@field name string Read only. Its object's name.
---@field class string Read only. Its object's class, or its row of ActorStats.
---@field props table<string, any> Read only. Its object's properties, over the defaults of its class and its script.
---@field is_player boolean Read only.
---@field is_object boolean Read only. Whether it is an object, and not from a row of ActorStats.
---@field exists boolean Read only. False once it has gone.
---@field room string Read only. The name of the room that it is in.
---@field grounded boolean Read only. Whether it stands on something.
---@field blocked boolean Read only. Whether a wall stopped it in this frame.
---@field walk_x number Read only. Which way it is trying to walk, from -1 to 1.
---@field walk_y number Read only. The same, downwards.
---@field state table<any, any> The script's memory: nil, booleans, numbers, text, actors, and tables of those.
---@field x number Pixels to the right.
---@field y number Pixels downwards.
---@field vx number Pixels a second.
---@field vy number Pixels a second.
---@field width number Of its hitbox.
---@field height number Of its hitbox.
---@field facing_x number Below 0 it faces left, and its sprite is mirrored.
---@field facing_y number Below 0 it faces up.
---@field health number 0 if it cannot be hurt. Giving an object some lets the sword hit it; setting it to 0 kills.
---@field max_health number The most that it can have.
---@field solid boolean Whether it is a wall and a floor. A solid one carries those who stand on it.
---@field visible boolean Whether it is drawn.
---@field motion "physics"|"fly"|"ghost" By the game's own movement; by `vx` and `vy` until a wall; or by those through everything, as objects do at first.
---@field sprite string? A sprite in place of its own.
local Actor = {}

--- Shows an animation of its sprite from the first frame, unless that one is showing. With none, the game chooses again.
---@param animation string?
---@param restart boolean?
function Actor:play(animation, restart) end

--- Takes it out of the game. An object stays away; an actor is back when the player starts again.
function Actor:remove() end

--- Has an actor walk in the next frame, at a share of its speed. The player obeys while input is locked.
---@param x number
---@param y number?
function Actor:walk(x, y) end

--- Has an actor hold the jump key in the next frame.
function Actor:jump() end

--- Has an actor swing its weapon.
function Actor:attack() end

--- Has the player dash, if it can.
function Actor:dash() end

--- Has the player press the use key in the next frame.
function Actor:use() end

--- Moves it now, as far as walls allow. True if it went the whole way.
---@param dx number
---@param dy number
---@return boolean
function Actor:move(dx, dy) end

--- Throws it, as a spring does. The player gets the double jump and the dash back.
---@param vx number
---@param vy number
function Actor:launch(vx, vy) end

--- Takes health from it. False if it has none, or was hurt too lately: the player is safe for a second.
---@param amount number
---@param by Actor?
---@return boolean
function Actor:hurt(amount, by) end

--- Has its own `event` hook called later, with this name and value.
---@param seconds number
---@param name string
---@param value any?
function Actor:after(seconds, name, value) end

--- Drops its timers of this name.
---@param name string
function Actor:cancel(name) end

--- The game as a whole.
---@class game
game = {}

--- The number of this frame, from 0.
---@return integer
function game.frame() end

--- From 0 up to 1, from the run's seed. `math.random` draws from the same source.
---@return number
function game.random() end

--- The player.
---@return Actor
function game.player() end

--- The actor or scripted object of this name, or that an object field refers to, in the live rooms.
---@param name string
---@return Actor?
function game.find(name) end

--- All of a class in the live rooms, or all of any.
---@param class string?
---@return Actor[]
function game.find_all(class) end

--- All that overlap a box with this centre and size.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Actor[]
function game.overlapping(x, y, width, height) end

--- Where an object of this name was put, with or without a script; nil if there is none.
---@param name string
---@return number? x
---@return number? y
function game.position(name) end

--- Adds an actor of a row of ActorStats, or an object of a script, with this as its `state`. It lasts while its room is live.
---@param actor string
---@param x number
---@param y number
---@param state table<any, any>?
---@return Actor
function game.spawn(actor, x, y, state) end

--- The value of a flag; nil if it has none.
---@param name string
---@return any
function game.flag(name) end

--- Sets one of the flags that events and playtests read. Nil takes it away.
---@param name string
---@param value any
function game.set_flag(name, value) end

--- Whether a condition holds, written as in events: `gate, !alarm, key:red`.
---@param condition string
---@return boolean
function game.holds(condition) end

--- Has every live script's `event` hook called in this frame, after this hook has ended.
---@param name string
---@param value any?
function game.emit(name, value) end

--- Wins the game.
function game.win() end

--- Loses the game. The player can try again from the last checkpoint.
---@param cause string?
function game.lose(cause) end

--- Where the player starts again: here, or else where the player is.
---@param x number?
---@param y number?
function game.set_checkpoint(x, y) end

--- Sends the player to a place, or to a room's start, when the hooks of this frame have run.
---@param place Place|string
function game.go_to(place) end

--- A copy of the row whose first column has this key; nil if there is none.
---@param registry string
---@param key string|integer
---@return table<string, any>?
function game.row(registry, key) end

--- Plays a cue of Sounds, or an asset, once.
---@param asset string
function game.sound(asset) end

--- Loops a cue or an asset as the music, unless it is playing. With none, the music stops.
---@param asset string?
function game.music(asset) end

--- Whether an action is held: `left`, `right`, `up`, `down`, `jump`, `attack`, `spin`, `use`, `potion`, `dash`, or the project's own.
---@param action string
---@return boolean
function game.input(action) end

--- Whether an action was pressed in this frame.
---@param action string
---@return boolean
function game.pressed(action) end

--- While it is locked the keys do not move the player, and scripts can.
---@param locked boolean
function game.lock_input(locked) end

--- Gives the player a row of Items.
---@param item string
---@param count integer?
function game.give(item, count) end

--- Takes items from the player. False, and nothing is taken, if there are too few.
---@param item string
---@param count integer?
---@return boolean
function game.take(item, count) end

--- How many of an item the player has.
---@param item string
---@return integer
function game.count(item) end

--- A quest's status, and the number of its objective, from 1.
---@param id string
---@return "inactive"|"active"|"completed"|"failed" status
---@return integer objective
function game.quest(id) end

--- Runs one command of an event, such as `GIVE_ABILITY` or `START_QUEST`.
---@param name string
---@param ... string
function game.command(name, ...) end

--- Runs a row of Events, if its condition holds.
---@param id string
function game.run_event(id) end

--- Adds a line of dialogue. With choices it waits for one, and emits it under the name `event`, or else `choice`.
---@param text string
---@param options { speaker: string?, choices: string[]?, event: string? }?
function game.say(text, options) end

--- Whether dialogue is on show.
---@return boolean
function game.talking() end

--- Puts a text on the HUD under a name. Nil takes it off.
---@param name string
---@param text string|number|nil
---@param color string?
function game.hud_text(name, text, color) end

--- Puts a bar on the HUD, filled by a share from 0 to 1. Nil takes it off.
---@param name string
---@param share number?
---@param label string?
---@param color string?
function game.hud_bar(name, share, label, color) end

--- Points the camera at a place. With none, it follows the player again.
---@param x number?
---@param y number?
function game.look_at(x, y) end

--- Shakes the camera.
---@param pixels number
---@param seconds number
function game.shake(pixels, seconds) end

--- The terrain type at a point, or nil, and whether it is solid there. Outside the rooms it is.
---@param x number
---@param y number
---@return string? key
---@return boolean solid
function game.terrain(x, y) end

--- Changes the terrain of the cell at a point, for this run. Nil empties it.
---@param x number
---@param y number
---@param key string?
function game.set_terrain(x, y, key) end

--- Where solid terrain stops a straight line; nil if nothing does.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number? x
---@return number? y
function game.ray(x1, y1, x2, y2) end

--- The corners of the shortest way over open cells, as if seen from above; nil if there is none.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return { x: number, y: number }[]?
function game.path(x1, y1, x2, y2) end

--- The project's tile size, in pixels.
---@return number width
---@return number height
function game.tile_size() end

--- How the player moves.
---@return "top-down"|"platformer"|"first-person"|"grid-steps"
function game.movement() end
