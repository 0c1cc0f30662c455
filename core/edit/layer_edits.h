#pragma once

#include "core/model/project.h"

/// A group takes its members along in each of these.
namespace rw {

/// Applies `change` to a copy of one layer, which must stay of the same kind.
Result<Project> changeLayer(const Project& project, const std::string& room, Id layer,
                            const std::function<Result<>(Layer&)>& change);

/// Puts it just above another layer, or at the top of that one's members if it is a group; with none, above all.
/// Its name gets a number if it is taken.
Result<Project> addLayer(const Project& project, const std::string& room, Layer layer, Id above = {});
/// The terrain cannot be removed.
Result<Project> removeLayer(const Project& project, const std::string& room, Id layer);
/// The copy is given the id `copy`.
Result<Project> duplicateLayer(const Project& project, const std::string& room, Id layer, Id copy);
/// One place up (1) or down (-1) the list, which may be into a group or out of one.
Result<Project> moveLayer(const Project& project, const std::string& room, Id layer, int direction);

/// Gives each room that has no layer of its name an empty one like it, at the same place as far as can be told.
Result<Project> spreadLayer(const Project& project, const std::string& room, Id layer);
/// New rooms will start with layers like this room's, but empty.
Result<Project> adoptDefaultLayers(const Project& project, const std::string& room);
std::vector<Shared<Layer>> defaultLayers(const Project& project, IdSource& ids);

} // namespace rw
