#pragma once

#include "core/model/project.h"
#include "core/store/files.h"

namespace rw {

inline const Path projectFileName = "project.roomwright";

bool isProjectFolder(const Path& folder);
/// The nearest project folder at or above `start`.
Result<Path> findProjectFolder(const Path& start);

Result<Project> loadProject(const Path& folder);

/// Writes and removes only the files in which `project` differs from `saved`, which is what the folder held
/// when it was read. It refuses if one of those files has been changed since.
Result<> saveProject(const Path& folder, const Project& saved, const Project& project);

/// Writes a whole project into a folder, which is made if need be. It refuses to replace any file.
Result<> createProject(const Path& folder, const Project& project);

} // namespace rw
