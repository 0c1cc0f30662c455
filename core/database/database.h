#pragma once

#include "core/registry/validation.h"
#include "core/store/database_files.h"

/// Registries that are not part of a project. A path may be one BEJSON file; an MFDB's folder or its manifest; or a
/// zip, package or bundle that holds one.
namespace rw {

/// Whether a file or folder is meant as one of those, even if it is damaged.
bool isDatabase(const Path& path);

/// Nothing if the path is one table by itself.
Result<std::optional<DatabaseFiles>> openDatabase(const Path& path);

/// As a project that has nothing but registries.
Result<Project> loadDatabase(const Path& path);
/// Writes only the tables that differ, in the form that they came in. It refuses if one has been changed since it was
/// read.
Result<> saveDatabase(const Path& path, const Project& saved, const Project& project);

/// Everything that is wrong with it, file by file.
Findings validateDatabase(const Path& path);

} // namespace rw
