#pragma once

#include "core/geometry/rect.h"
#include "runtime-preview/scripting/sandbox.h"

namespace rw::runtime {

void push(lua_State* lua, const Value& value);
/// An actor is a light userdata that holds its id, so that a script can keep and compare it.
void pushActor(lua_State* lua, std::uint32_t id);

/// Each pushes a function's results, and gives their number.
int give(lua_State* lua, const Value& value);
int give(lua_State* lua, Vec point);

// Each of these raises an error if what is there will not do.

/// Plain data: no functions, and no table that holds itself.
Value valueAt(lua_State* lua, int index);
std::uint32_t actorAt(lua_State* lua, int index);
std::string textAt(lua_State* lua, int index);
/// Empty for nil.
std::string optionalTextAt(lua_State* lua, int index);
double numberAt(lua_State* lua, int index, double limit = 1e7);
/// From two numbers.
Vec pointAt(lua_State* lua, int index, double limit = 1e7);

/// As `tostring` gives it, which never shows an address.
std::string displayText(lua_State* lua, int index);

} // namespace rw::runtime
