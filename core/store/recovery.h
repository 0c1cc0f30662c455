#pragma once

#include "core/store/project_texts.h"

namespace rw {

/// Edits that have not been saved: the files that they change, as saved and as edited.
struct UnsavedEdits {
    FileTexts saved;
    FileTexts edited;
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

} // namespace rw
