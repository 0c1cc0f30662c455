-- A coin or a gem: it is counted in a flag, and can give an item.
---@type Script
local collectible = {}

collectible.fields = {
    counter = { type = "text", default = "coins", help = "The flag that counts them" },
    label = { type = "text", default = "Coins", help = "What the HUD calls them; with none it does not show them" },
    amount = 1,
    item = { type = "item", default = "" },
    sound = { type = "sound", default = "" },
}

-- The solver cannot count, so a gate that waits for a number of these is one that it cannot open.
function collectible.solver(props)
    return { gives = props.item ~= "" and "item:" .. props.item or nil, partial = props.counter }
end

function collectible.touch(self, other)
    if not other.is_player then
        return
    end
    local props = self.props
    if props.counter ~= "" then
        local count = (game.flag(props.counter) or 0) + props.amount
        game.set_flag(props.counter, count)
        game.hud_text(props.counter, props.label ~= "" and props.label .. " " .. count or nil)
    end
    if props.item ~= "" then
        game.give(props.item, props.amount)
    end
    game.sound(props.sound)
    self:remove()
end

return collectible
