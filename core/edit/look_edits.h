#pragma once

#include "core/model/project.h"

/// How terrain looks in 3D.
namespace rw {

/// Sets `wall_height` or one of the `textureColumns` in the type's row of ObjectRules. The column is added if need be,
/// and so is a row for the built-in `solid`.
Result<Project> setTerrainLook(const Project& project, const std::string& type, const std::string& column,
                               const Json& value, IdSource& ids);

/// Has `change` rewrite each name of a texture: those of terrain types, decals and doors.
Project withEachTextureName(Project project, const std::function<void(std::string&)>& change);

} // namespace rw
