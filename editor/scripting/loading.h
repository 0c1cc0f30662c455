#pragma once

#include "editor/scripting/bindings.h"
#include "editor/scripting/tools.h"

namespace rw::tools {

/// For a check, and for each frame of a preview. A million takes some 5 ms.
inline constexpr long long unaskedBudget = 100'000'000;

/// Reads the table that a script has returned, which is on top of the stack, and stays there.
Tool toolOnStack(lua_State* lua, const std::string& name);

/// Runs a script that returns a table, and pushes one of its functions.
Tool pushHook(lua_State* lua, const Source& source, const char* hook);

} // namespace rw::tools
