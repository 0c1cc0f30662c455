#pragma once

#include "core/base/result.h"
#include "core/json/json.h"

namespace rw::runtime {

/// Runs `{seed, bounds, entities, plan, options}`, in which up is +y, and gives its replay envelope.
Result<Json> simulate(std::string_view scenario, const std::string& name);

} // namespace rw::runtime
