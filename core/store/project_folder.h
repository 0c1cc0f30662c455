#pragma once

#include "core/model/project.h"
#include "core/store/files.h"
#include "core/store/storage.h"

#include <map>

namespace rw {

inline const Path projectFileName = "project.roomwright";

bool isProjectFolder(const Path& folder);
/// The nearest project folder at or above `start`.
Result<Path> findProjectFolder(const Path& start);

/// A room, site, table or the like that cannot be read is left out, and noted in `damaged`. A project that is linked to
/// a game is refused, unless there is a reader for that.
Result<Project> loadProject(const Path& folder);
Result<Project> loadProject(const Path& folder, GameReader readGame);

/// Of each file that a project is read from, by its path from the folder.
using FolderStamps = std::map<Path, FileStamp>;
FolderStamps stampsOf(const Path& folder, const Project& project);
/// Reads again only those files of `before` whose stamps have changed. `stamps` are brought up to date.
Result<Project> reloadProject(const Path& folder, const Project& before, FolderStamps& stamps,
                              GameReader readGame = nullptr);

/// All or nothing. Writes and removes only the files in which `project` differs from `saved`, which is what the folder
/// held when it was read. It refuses if one of those files has been changed since, or any other is gone.
Result<> saveProject(const Path& folder, const Project& saved, const Project& project);

/// The same, and gives the project back as `saved` for the next time, which a linked one needs.
Result<Project> savedProject(const Path& folder, const Project& saved, const Project& project);

/// The same for the registries alone, which need no project around them.
Result<> saveRegistries(const Path& folder, const Project& saved, const Project& project);

/// How createProject() and copyProject() word a refusal to replace a file.
Result<> wouldReplace(const Path& file);

/// Writes a whole project into a folder, which is made if need be. It refuses to replace any file.
Result<> createProject(const Path& folder, const Project& project);
/// The same, with those files of its old folder that are not held in memory: the damaged ones, and `others`.
/// Of a linked project only what its folder holds is copied, as it was last saved.
Result<> copyProject(const Path& from, const Path& folder, const Project& project, std::vector<Path> others);

} // namespace rw
