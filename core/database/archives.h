#pragma once

#include "core/base/result.h"

#include <map>
#include <optional>

namespace rw {

/// By path. A change with no content removes the file.
using ArchiveFiles = std::map<std::string, std::string>;
using ArchiveChanges = std::map<std::string, std::optional<std::string>>;

/// A way of keeping a whole MFDB in one file.
struct ArchiveFormat {
    bool (*recognises)(std::string_view bytes);
    Result<ArchiveFiles> (*read)(const std::string& bytes);
    /// All that is not changed stays as it was.
    Result<std::string> (*rewrite)(const std::string& bytes, const ArchiveChanges& changes);
};

/// `.mfdb.zip`.
extern const ArchiveFormat zipArchive;
/// A 104a table with a row for each file.
extern const ArchiveFormat packageArchive;
/// A JSON object from each path to its document.
extern const ArchiveFormat bundleArchive;

} // namespace rw
