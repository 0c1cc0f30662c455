#pragma once

#include "core/json/json.h"

namespace rw {

/// A chunk that returns the value. It loads in LuaJIT however large it is.
std::string toLua(const Json& value);

} // namespace rw
