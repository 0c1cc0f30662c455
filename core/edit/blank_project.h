#pragma once

#include "core/model/project.h"

namespace rw {

/// A project with the game's registries and nothing else.
Project blankProject(const std::string& name);

} // namespace rw
