-- Sets a flag, which a gate can wait for: when it is used, touched, or weighed down.
---@type Script
local switch = {}

switch.fields = {
    flag = { type = "text", default = "", help = "The flag that it sets" },
    on = { default = "use", choices = { "use", "touch", "weight" }, help = "By weight, it is on only while pressed" },
    toggles = { default = false, help = "Whether it can be turned off again" },
    sound = { type = "sound", default = "" },
}

function switch.solver(props)
    if props.on == "weight" then
        return { partial = true }
    end
    return { on = props.on, gives = props.flag, partial = props.toggles }
end

---@param self Actor
---@param on boolean
local function turn(self, on)
    if on ~= game.holds(self.props.flag) and self.props.flag ~= "" then
        game.set_flag(self.props.flag, on)
        game.sound(self.props.sound)
    end
end

---@param self Actor
local function press(self)
    turn(self, not (self.props.toggles and game.holds(self.props.flag)))
end

function switch.step(self)
    self:play(self.props.flag ~= "" and game.holds(self.props.flag) and "on" or "off")
end

function switch.use(self)
    if self.props.on == "use" then
        press(self)
    end
end

function switch.start(self)
    self.state.weights = 0
    if self.props.on == "weight" and self.props.flag ~= "" and game.holds(self.props.flag) then
        game.set_flag(self.props.flag, false)
    end
end

function switch.touch(self, other)
    if self.props.on == "weight" then
        self.state.weights = self.state.weights + 1
        turn(self, true)
    elseif self.props.on == "touch" and other.is_player then
        press(self)
    end
end

function switch.leave(self)
    if self.props.on == "weight" then
        self.state.weights = self.state.weights - 1
        turn(self, self.state.weights > 0)
    end
end

return switch
