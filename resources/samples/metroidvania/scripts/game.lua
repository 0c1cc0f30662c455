-- What belongs to no one object: Tallow's trade, the end of a lost fight, and the player that playtests use.
---@type Script
local lanternfall = {}

local PRICE = 30
local REWARD = 40

lanternfall.solver = {}

function lanternfall.step()
    -- An event's condition cannot compare numbers, so it reads this flag.
    if not game.flag("can_trade") and (game.flag("embers") or 0) >= PRICE then
        game.set_flag("can_trade", true)
    end
end

function lanternfall.event(_, name)
    if name == "trade" then
        local player = game.player()
        local embers = game.flag("embers") - PRICE
        game.set_flag("embers", embers)
        game.hud_text("embers", "Embers " .. embers)
        player.max_health = player.max_health + REWARD
        player.health = player.max_health
    elseif name == "respawn" then
        -- The moth is not there to do this if the player starts again in a far room.
        game.set_flag("moth_awake", nil)
        game.hud_bar("moth", nil)
    end
end

--- Whether something that hurts is about to reach the player along the floor.
---@param player Actor
---@param threat Actor
---@param reach number
---@return boolean
local function is_coming(player, threat, reach)
    local gap = player.x - threat.x
    return threat.vy == 0 and gap * threat.vx > 0 and math.abs(gap) < reach and threat.y > player.y - 20
end

lanternfall.actions = {}

--- Fights as a careful player would: it runs from volleys and dives, jumps over the rest, and swings when it is near.
function lanternfall.actions.fight_the_moth(player, _, step)
    local moth = game.find("moth")
    if not moth then
        return game.holds("moth_defeated")
    end
    local gap, mode = moth.x - player.x, moth.state.mode
    local toward = gap > 0 and 1 or -1
    local inward = moth.x < moth.state.home_x and 1 or -1
    local jumps, runs = is_coming(player, moth, 85) or (mode == "sweep" and player.vy < 0), false
    for _, dust in ipairs(game.find_all("dust")) do
        jumps = jumps or is_coming(player, dust, 36)
        runs = runs or (dust.vy ~= 0 and not dust.state.gravity)
    end
    if mode == "aim_volley" and moth.state.age > 28 then
        player:walk(inward)
    elseif runs then
        player:walk(player.facing_x)
    elseif mode == "aim_dive" or mode == "dive" then
        player:walk(math.abs(gap) < 34 and inward or 0)
    elseif mode ~= "aim_sweep" and mode ~= "sweep" and (math.abs(gap) > 28 or player.facing_x * gap < 0) then
        player:walk(toward)
    end
    if jumps then
        player:jump()
    end
    if math.abs(gap) < 36 and math.abs(moth.y - player.y) < 30 and step % 12 == 0 then
        player:attack()
    end
    return false
end

return lanternfall
