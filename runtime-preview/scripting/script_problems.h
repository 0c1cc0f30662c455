#pragma once

#include "core/check/problems.h"

namespace rw::runtime {

/// Scripts that do not load, belong to nothing or name a sound that is not there, and objects whose values do not suit
/// the fields that their scripts declare. `faultOfAbility` is empty for one that is known.
Problems scriptProblems(const Project& project, const std::function<std::string(const std::string&)>& faultOfAbility);

} // namespace rw::runtime
