#pragma once

#include "core/model/project.h"
#include "core/store/file_batch.h"
#include "core/store/files.h"

namespace rw {

/// Keeps part of a project outside its folder, in the files of a game. One is a snapshot of those files as they were
/// read or last saved, and never changes.
class Storage {
public:
    struct Save {
        Project own;     ///< What the project's folder is to hold.
        FileBatch files; ///< Of the game, by their whole paths.
        std::shared_ptr<const Storage> next;
    };

    Storage() = default;
    Storage(const Storage&) = default;
    Storage& operator=(const Storage&) = delete;
    virtual ~Storage() = default;

    /// What the project's folder holds.
    virtual const Project& own() const = 0;
    /// Refuses an edit that the game's files cannot hold, and otherwise adds what they need of it.
    virtual Result<Project> conform(const Project& before, Project after) const = 0;
    /// Refuses if a file that it would replace has been changed since it was read.
    virtual Result<Save> prepareSave(const Project& project) const = 0;
    /// Whole paths. A change to any of these, folders too, may change the project.
    virtual std::vector<Path> watchedPaths() const = 0;
    /// What its readers had to remark.
    virtual const Warnings& warnings() const = 0;
};

/// Adds what a game's files hold to the project of a folder. What has not changed since `before` stays as it is there.
using GameReader = Result<Project> (*)(const Path& folder, const Project& own, const Project& before);

/// What every edit goes through, from the window and the command line alike: things follow what they are made from, and
/// what is past a limit or cannot be stored is refused.
Result<Project> completeEdit(const Project& before, const Project& after);

/// The folder of a linked game; empty if there is none.
Path gameFolderOf(const Path& folder, const Project& project);

/// For a project that goes to another folder: its paths to the game lead there still.
Project withGameReached(Project project, const Path& from, const Path& to);

} // namespace rw
