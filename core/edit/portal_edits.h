#pragma once

#include "core/model/project.h"

namespace rw {

class EditIndex;

/// Refuses an end whose room is missing, or that is outside it.
Result<> checkPortalEnds(const Project& project, const Portal& portal);

/// Adds a row to the Portal registry, under its own id or, with none, one made from its rooms.
Result<Project> addPortal(const Project& project, Portal portal, IdSource& ids, EditIndex* index = nullptr);
/// Refuses a new id that another portal has or, if the id stays, an end outside its room.
Result<Project> replacePortal(const Project& project, std::size_t row, const Portal& portal);
Result<Project> removePortal(const Project& project, std::size_t row);

/// Applies `change` to each portal. This is how they follow what is renamed or resized.
/// The start of each playtest is changed too, as if it were the target of a portal.
Result<Project> changePortals(const Project& project, const std::function<void(Portal&)>& change);

} // namespace rw
