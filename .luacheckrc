std = "lua54"
read_globals = { "game" }
max_line_length = 120
-- Hooks are given `self` whether or not they need it.
ignore = { "212/self" }

-- Annotations: empty functions, and a line for each field.
files["resources/scripting"] = { globals = { "game" }, max_line_length = false, ignore = { "21.", "241" } }
