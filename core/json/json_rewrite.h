#pragma once

#include "core/json/json.h"

namespace rw {

/// The text of `changed`, which is an altered copy of `parsed`, which was read from `source`. What is the same keeps
/// its characters, and what is new is spaced like its neighbours.
std::string rewriteJson(std::string_view source, const Json& parsed, const Json& changed);

} // namespace rw
