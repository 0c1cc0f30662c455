#pragma once

#include "core/model/project.h"

/// A group takes its members along in each of these.
namespace rw {

/// Applies `change` to a copy of one layer, which must stay of the same kind. In a layer that follows the project's, a
/// setting that it changes becomes an override.
Result<Project> changeLayer(const Project& project, const std::string& room, Id layer,
                            const std::function<Result<>(Layer&)>& change);

/// Puts it just above another layer, or at the top of that one's members if it is a group; with none, above all.
/// Its name gets a number if it is taken.
Result<Project> addLayer(const Project& project, const std::string& room, Layer layer, Id above = {});
/// The terrain cannot be removed, nor a layer that follows the project's.
Result<Project> removeLayer(const Project& project, const std::string& room, Id layer);
/// The copy is given the id `copy`.
Result<Project> duplicateLayer(const Project& project, const std::string& room, Id layer, Id copy);
/// One place up (1) or down (-1) the list, which may be into a group or out of one.
Result<Project> moveLayer(const Project& project, const std::string& room, Id layer, int direction);

enum class LayerPlace { Above, Below, Inside };
/// Next to another layer, as the list shows them with the top layer first; or first among a group's members.
Result<Project> moveLayerTo(const Project& project, const std::string& room, Id layer, LayerPlace place, Id other);

/// What a new room starts with: layers that follow the project's, or the usual three if it has none.
std::vector<Shared<Layer>> defaultLayers(const Project& project, IdSource& ids);

} // namespace rw
