-- An export format: each room's terrain as a text file, with a legend.

local LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

---@param room Room
---@return string
local function text_of(room)
    local cells = room.terrain:shown_cells()
    local letters, legend, lines = { [""] = "." }, {}, {}
    for y = 0, room.rows - 1 do
        local line = {}
        for x = 0, room.columns - 1 do
            local key = cells[y * room.columns + x + 1]
            if not letters[key] then
                assert(#legend < #LETTERS, room.name .. " has more types of terrain than there are letters")
                letters[key] = LETTERS:sub(#legend + 1, #legend + 1)
                legend[#legend + 1] = letters[key] .. " " .. key .. "\n"
            end
            line[x + 1] = letters[key]
        end
        lines[y + 1] = table.concat(line) .. "\n"
    end
    return table.concat(lines) .. "\n" .. table.concat(legend)
end

---@type Tool
return {
    title = "Terrain as text",
    export = function(project, write)
        for _, room in ipairs(project.rooms()) do
            project.progress(room.name)
            write(room.name .. ".txt", text_of(room))
        end
    end,
}
