-- The boss. It sleeps until the player comes near, and then goes through the attacks of its phase in turn.
-- It flashes before each attack, and is harmless while it rests after a dive.
---@type Script
local moth = {}

moth.solver = { gives = "moth_defeated" }

local DAMAGE = 15
local HOVER = 76 -- Pixels above where it sleeps.
local REACH = 136 -- Pixels to either side of there.

-- One for each third of its health. Times are in frames.
local PHASES = {
    { attacks = { "volley", "dive" }, warning = 50, rest = 100, shots = 3 },
    { attacks = { "sweep", "volley", "dive" }, warning = 42, rest = 85, shots = 3, waves = true },
    { attacks = { "rain", "dive", "sweep", "volley", "dive" }, warning = 34, rest = 70, shots = 5, waves = true },
}

local ANIMATIONS = { sleep = "rest", rest = "rest", hover = "idle", dive = "dive", sweep = "idle" }
local HARMLESS = { sleep = true, roar = true, rest = true }

---@param self Actor
---@param mode string
local function enter(self, mode)
    self.state.mode, self.state.age = mode, 0
    self.vx, self.vy = 0, 0
end

--- Eases towards a point, which is kept inside the arena.
---@param self Actor
---@param x number
---@param height number Above where it sleeps.
local function glide(self, x, height)
    local state = self.state
    x = math.max(state.home_x - REACH, math.min(state.home_x + REACH, x))
    self.vx = math.max(-170, math.min(170, (x - self.x) * 4))
    self.vy = (state.home_y - height - self.y) * 5
end

---@alias MothMode fun(boss: Actor, state: table, phase: table, player: Actor)

--- What it does in each frame of each mode.
---@type table<string, MothMode>
local modes = {}

function modes.sleep(boss, _, _, player)
    if player.room == boss.room and math.abs(player.x - boss.x) < 90 then
        game.set_flag("moth_awake", true)
        game.music("music_moth")
        enter(boss, "roar")
    end
end

function modes.roar(boss, state)
    if state.age == 1 then
        game.sound("screech")
        game.shake(3, 0.9)
    end
    glide(boss, state.home_x, HOVER)
    if state.age > 70 then
        enter(boss, "hover")
    end
end

function modes.hover(boss, state, phase, player)
    state.side = player.x < state.home_x and 1 or -1
    glide(boss, player.x + state.side * 70, HOVER + 8 * math.sin(state.age / 8))
    if state.age > 60 then
        state.turn = state.turn % #phase.attacks + 1
        game.sound("warn")
        enter(boss, "aim_" .. phase.attacks[state.turn])
    end
end

function modes.aim_volley(boss, state, phase, player)
    if state.age > phase.warning then
        local aim = math.atan(player.y - boss.y, player.x - boss.x)
        for shot = 1, phase.shots do
            local angle = aim + (shot - (phase.shots + 1) / 2) * 0.45
            game.spawn("dust", boss.x, boss.y, { vx = 105 * math.cos(angle), vy = 105 * math.sin(angle) })
        end
        game.sound("spit")
        enter(boss, "hover")
    end
end

function modes.aim_dive(boss, state, phase, player)
    -- It stops following for the last moments, which is the time to step aside.
    glide(boss, state.age < phase.warning and player.x or boss.x, HOVER + 16)
    if state.age > phase.warning + 16 then
        enter(boss, "dive")
    end
end

function modes.dive(boss, state, phase)
    boss.vy = 320
    if boss.y >= state.home_y - 5 then
        boss.y = state.home_y
        game.sound("slam")
        game.shake(4, 0.3)
        if phase.waves then
            game.spawn("dust", boss.x, boss.y + boss.height / 2 - 6, { vx = -95 })
            game.spawn("dust", boss.x, boss.y + boss.height / 2 - 6, { vx = 95 })
        end
        enter(boss, "rest")
    end
end

function modes.rest(boss, state, phase)
    if state.age > phase.rest then
        glide(boss, boss.x, HOVER)
    end
    if state.age > phase.rest + 15 then
        enter(boss, "hover")
    end
end

function modes.aim_sweep(boss, state, phase)
    glide(boss, state.home_x + state.side * REACH, state.age < 40 and HOVER or 2)
    if state.age > phase.warning + 45 then
        enter(boss, "sweep")
    end
end

function modes.sweep(boss, state)
    boss.vx = -state.side * 220
    if (state.home_x - boss.x) * state.side > REACH then
        enter(boss, "hover")
    end
end

function modes.aim_rain(boss, state, phase)
    glide(boss, state.home_x, HOVER + 24)
    if state.age > phase.warning and state.age % 10 == 0 then
        game.shake(1, 0.1)
        game.spawn("dust", state.home_x + math.random(-160, 160), state.home_y - 120, { gravity = 110 })
    end
    if state.age > phase.warning + 120 then
        enter(boss, "hover")
    end
end

function moth.start(self)
    -- Every actor is back when the player starts again, even one that was defeated.
    if game.holds("moth_defeated") then
        self:remove()
        return
    end
    self.motion = "ghost"
    self.state = { home_x = self.x, home_y = self.y, phase = 1, turn = 0, flinch = 0 }
    enter(self, "sleep")
end

function moth.step(self)
    local state, player = self.state, game.player()
    state.age, state.flinch = state.age + 1, math.max(state.flinch - 1, 0)
    modes[state.mode](self, state, PHASES[state.phase], player)
    self:play(state.flinch > 0 and "flinch" or ANIMATIONS[state.mode] or "warn")
    game.hud_bar("moth", state.mode ~= "sleep" and self.health / self.max_health or nil, "The Gloam Moth", "#a866c9")
    if not HARMLESS[state.mode] and math.abs(player.x - self.x) < 16 and math.abs(player.y - self.y) < 19 then
        player:hurt(DAMAGE)
    end
end

function moth.hurt(self)
    local state = self.state
    state.flinch = 4
    if self.health <= 0 then
        game.set_flag("moth_defeated", true)
        game.set_flag("moth_awake", nil)
        game.hud_bar("moth", nil)
        game.emit("clear_dust")
        game.spawn("dying_moth", self.x, self.y)
    elseif state.phase < #PHASES and self.health <= self.max_health * (1 - state.phase / #PHASES) then
        state.phase, state.turn = state.phase + 1, 0
        enter(self, "roar")
    end
end

return moth
