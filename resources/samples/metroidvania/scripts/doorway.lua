-- A door to another place: a room, and an object in it to arrive at.
---@type Script
local doorway = {}

doorway.fields = {
    room = { type = "room", default = "" },
    object = { type = "text", default = "", help = "The name of the object to arrive at; with none, the room's start" },
    world = { type = "text", default = "", help = "These three choose among several places that have the room" },
    site = "",
    instance = "",
    on = { default = "use", choices = { "use", "touch" } },
    needs = { type = "text", default = "", help = "A condition, such as key:silver" },
    locked_text = "It is locked.",
}

---@param props table<string, any>
---@return Place
local function place(props)
    return {
        room = props.room, object = props.object,
        world = props.world, site = props.site, instance = props.instance,
    }
end

function doorway.solver(props)
    return { on = props.on, needs = props.needs, leads_to = place(props) }
end

---@param self Actor
local function enter(self)
    if game.holds(self.props.needs) then
        game.go_to(place(self.props))
    else
        game.say(self.props.locked_text)
    end
end

function doorway.use(self)
    if self.props.on == "use" then
        enter(self)
    end
end

function doorway.touch(self, other)
    if self.props.on == "touch" and other.is_player then
        enter(self)
    end
end

return doorway
