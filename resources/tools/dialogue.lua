-- A table for translators: every line of dialogue, each choice and each sign, as dialogue.csv.

--- A spreadsheet would take a text that begins so for a formula.
---@param text string
---@return string
local function quoted(text)
    return '"' .. text:gsub('^[=+%-@\t\r]', "'%0"):gsub('"', '""') .. '"'
end

---@type Tool
return {
    title = "Dialogue for translators",
    export = function(project, write)
        local lines = { "\u{FEFF}id,speaker,text,translation\r\n" }
        local function add(id, speaker, text)
            if type(text) == "string" and text ~= "" then
                lines[#lines + 1] = table.concat({ quoted(id), quoted(speaker or ""), quoted(text), "\r\n" }, ",")
            end
        end

        local events = project.registry("Events")
        for _, event in ipairs(events and events:rows() or {}) do
            for number, command in ipairs(event.script or {}) do
                if command[1] == "SET_DIALOG" or command[1] == "CHOICE" then
                    add(event.id .. "." .. number, command[1] == "SET_DIALOG" and command[3], command[2])
                end
            end
        end
        for _, room in ipairs(project.rooms()) do
            for _, object in ipairs(room:objects()) do
                add(room.name .. "." .. object.id, object:get("speaker"), object.text or object:get("text"))
            end
        end
        write("dialogue.csv", table.concat(lines))
    end,
}
