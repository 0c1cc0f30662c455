std = "lua54"
read_globals = { "game" }
max_line_length = 120
-- Hooks are given `self` whether or not they need it.
ignore = { "212/self" }

-- Annotations: empty functions, and a line for each field.
files["resources/scripting"] = {
    globals = { "game", "project", "arg" },
    max_line_length = false,
    ignore = { "21.", "241" },
}

-- These run in LÖVE.
for _, folder in ipairs({ "resources/engines", "tests/engines" }) do
    files[folder] = { std = "luajit+love", max_line_length = 160 }
end
