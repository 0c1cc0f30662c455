#pragma once

#include "core/json/json.h"

namespace rw::linked {

/// As LDtk lays a file out.
std::string ldtkText(const Json& root);

/// In that way if the source is, and otherwise as rewriteJson() would.
std::string rewriteLdtk(const std::string& source, const Json& parsed, const Json& changed);

} // namespace rw::linked
