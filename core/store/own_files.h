#pragma once

#include "core/store/files.h"

#include <map>
#include <set>

namespace rw {

/// Knows which paths are those of a project's own files, whichever project that is.
class OwnFiles {
public:
    /// This loads no project. True also of a place that the project keeps for itself, such as that of its issues before
    /// there are any.
    bool contains(const Path& file);

    /// Whether it is an asset that such a project uses. This does load the project.
    bool isAssetInUse(const Path& file);

private:
    /// The project folders at and above a folder.
    const std::vector<Path>& projectsAround(const Path& folder);
    bool isIn(const Path& project, const Path& file);

    std::map<Path, std::vector<Path>> m_projects;
    std::map<Path, std::set<std::string>> m_tables; ///< By project.
};

} // namespace rw
