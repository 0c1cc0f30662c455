#pragma once

#include "core/store/project_texts.h"

namespace rw {

/// The folder inside a project that holds backups, unsaved edits and the state of the window. It ignores itself in git.
inline constexpr char privateFolder[] = ".roomwright";

/// Where a project keeps a file of its game before a save removes it, and the keeping.
Path keptCopyOf(const Path& project, const Path& file, std::string_view bytes);
Result<> keepCopyOf(const Path& project, const Path& file);

/// Writes the texts of several files as one file, whole or not at all. With no project, the file is not in one.
Result<> writeBundle(const Path& project, const Path& file, const std::vector<FileTexts>& sets);
Result<std::vector<FileTexts>> readBundle(const Path& file, std::size_t count);

/// How the window was left. Null if that is not known.
Json readViewState(const Path& project);
Result<> writeViewState(const Path& project, const Json& state);

} // namespace rw
