#pragma once

#include "core/store/files.h"
#include "core/store/project_texts.h"

namespace rw {

struct Backup {
    Path file;
    long long time = 0; ///< Of the save, in milliseconds since 1970.
};

/// Keeps the files that a save is about to change, as they are. Only the latest backups stay. Returns the
/// backup's file, which is empty if the save changes nothing.
Result<Path> writeBackup(const Path& project, const Project& saved, const Project& next, long long time);
/// The latest first.
std::vector<Backup> listBackups(const Path& project);
std::vector<std::string> filesIn(const Backup& backup);
/// With every file that this save or a later one changed, as it was before.
Result<Project> restoreBackup(const Path& folder, const Project& project, const Backup& backup);

} // namespace rw
