-- The moth's last scene. An actor goes as soon as it has no health, so this object takes its place.
---@type Script
local dying = {}

dying.solver = {}

function dying.start(self)
    self.sprite = "gloam_moth"
    self:play("flinch")
    game.music(nil)
    game.shake(3, 1.6)
    for burst = 1, 10 do
        self:after(burst * 0.15, "burst")
    end
    self:after(1.6, "vanish")
end

function dying.event(self, name)
    if name == "burst" then
        game.spawn("puff", self.x + math.random(-22, 22), self.y + math.random(-16, 16))
        game.sound("death")
    elseif name == "vanish" then
        game.music("music_tower")
        game.say("The gloom lifts. The great lantern is just ahead.")
        self:remove()
    end
end

return dying
