#pragma once

#include "core/store/files.h"
#include "core/store/project_texts.h"

namespace rw {

/// What is kept in a project's `.roomwright` folder, which ignores itself in git. Each is one file, written whole.

/// Edits that have not been saved: the files that they change, as saved and as edited.
struct UnsavedEdits {
    FileTexts saved;
    FileTexts edited;
};

/// Marks a file as being in use, until this or its process ends.
class Claim {
public:
    explicit Claim(const Path& file);
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim();

    /// False if another has it.
    bool isHeld() const { return m_held; }

private:
    Path m_lock;
    int m_descriptor = -1;
    bool m_held = false;
};

Path recoveryFolder(const Path& project);
/// For registries that are open without a project, among the user's state.
Path recoveryFolderOfTables(const Path& opened);
/// For projects that have no folder, likewise.
Path recoveryFolderOfUnsaved();
/// Removes the file if there are no edits. With no project, it is not in one.
Result<> writeRecovery(const Path& project, const Path& file, const Project& saved, const Project& edited);
Result<UnsavedEdits> readRecovery(const Path& file);
/// For a project with no folder. `beginning` is written whole to its own file, once. The edits always have the
/// settings.
Result<> writeWholeRecovery(const Path& beginningFile, const Path& file, const Project& beginning,
                            const Project& edited);
Result<Project> readWholeRecovery(const Path& beginningFile, const Path& file);

/// How the window was left. Null if that is not known.
Json readViewState(const Path& project);
Result<> writeViewState(const Path& project, const Json& state);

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
