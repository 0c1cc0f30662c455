#pragma once

#include "core/model/project.h"
#include "core/store/files.h"

namespace rw {

/// The files of an MFDB, wherever they are kept. Paths are from a root, with forward slashes.
struct DatabaseFiles {
    Path root; ///< For messages.
    std::string manifest;
    std::function<Result<std::string>(const std::string&)> read;
    /// The path as it is there, which may differ in case; nothing if there is no such file.
    std::function<std::optional<std::string>(const std::string&)> find;
    std::function<std::vector<std::string>(const std::string& folder)> list;

    static DatabaseFiles inFolder(const Path& root, const std::string& manifest);

    /// Where a path in the manifest leads; nothing if that is outside the database.
    std::optional<std::string> follow(const Table& manifestTable, const std::string& listed) const;
    /// The tables in `data` that the manifest leaves out, as one game's own editor does.
    std::vector<std::string> unlisted(const Table& manifestTable) const;
    /// Whether a listed file is meant as BEJSON. Manifests also list other things.
    bool holdsTable(const std::string& file) const;
};

/// What a table that cannot be read leads to.
enum class Damage { Refused, Noted };

/// With the manifest and its tables. What is listed but is not there, or is not BEJSON, stays only in the manifest.
Result<Project> withRegistries(Project project, const DatabaseFiles& files, Damage damage = Damage::Refused);

} // namespace rw
