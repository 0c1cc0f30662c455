-- The main.lua of a folder of exports: draws each room of job.lua with that export's loader, and asks it about points.

local function pictureOf(level, room, size)
    local canvas = love.graphics.newCanvas(size[1], size[2])
    canvas:renderTo(function() level:draw(room) end)
    return canvas:newImageData():encode("png"):getString()
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end

function love.load()
    for _, game in ipairs(require("job").games) do
        local level = love.filesystem.load(game.name .. "/roomwright.lua")().open(game.name .. "/")
        for _, asked in ipairs(game.rooms) do
            local room, solid = level:room(asked.name), {}
            local file = assert(io.open(asked.out, "wb"))
            file:write(pictureOf(level, room, asked.size))
            file:close()
            for index, probe in ipairs(asked.probes) do solid[index] = level:isSolid(room, probe[1], probe[2]) and "#" or "." end
            print(table.concat(solid))
        end
    end
    love.event.quit()
end
