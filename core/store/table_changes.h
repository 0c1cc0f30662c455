#pragma once

#include "core/model/project.h"

#include <map>

namespace rw {

/// Each side is null where there is no such file.
struct TableChange {
    const Table* saved = nullptr;
    const Table* now = nullptr;
};

/// The tables that differ, the manifest among them. They go by file, since a new table may take the file of one that
/// has been deleted.
inline std::map<std::string, TableChange> tableChanges(const Project& saved, const Project& project)
{
    std::map<std::string, TableChange> changes;
    if (project.manifest && saved.manifest != project.manifest)
        changes[project.settings->manifest] = {saved.manifest ? &*saved.manifest : nullptr, &*project.manifest};
    saved.registries.diff(project.registries,
                          [&](const std::string&, const Shared<Registry>* old, const Shared<Registry>* now) {
                              if (old)
                                  changes[(*old)->file].saved = &(*old)->table;
                              if (now)
                                  changes[(*now)->file].now = &(*now)->table;
                          });
    return changes;
}

} // namespace rw
