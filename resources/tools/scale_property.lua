-- A bulk edit: multiplies a number on every object of a class, in all rooms or the selected one.

---@type Tool
return {
    title = "Scale a Property",
    parameters = {
        { name = "class", title = "Class", default = "chest" },
        { name = "property", title = "Property", default = "gold" },
        { name = "factor", title = "Times", default = 1.5 },
        { name = "selected", title = "Only in the selected room", default = false },
    },
    command = function(project, parameters)
        local count = 0
        for _, room in ipairs(parameters.selected and { project.selected_room() } or project.rooms()) do
            project.progress(room.name)
            for _, object in ipairs(room:objects(parameters.class)) do
                local old = object:get(parameters.property)
                if type(old) == "number" then
                    local new = old * parameters.factor
                    object:set(parameters.property, math.type(old) == "integer" and math.floor(new + 0.5) or new)
                    count = count + 1
                end
            end
        end
        local none = string.format("No '%s' has a number '%s'", parameters.class, parameters.property)
        print(count > 0 and "Objects changed: " .. count or none)
    end,
}
