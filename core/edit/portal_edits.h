#pragma once

#include "core/model/project.h"

namespace rw {

/// Adds a row to the Portal registry, under an id that it does not have yet.
Result<Project> addPortal(const Project& project, Portal portal, IdSource& ids);
Result<Project> removePortal(const Project& project, std::size_t row);

/// Applies `change` to each portal. This is how they follow what is renamed or resized.
Result<Project> changePortals(const Project& project, const std::function<void(Portal&)>& change);

} // namespace rw
