#include "core/database/database.h"
#include "core/registry/manifest.h"
#include "importers/formats.h"
#include "importers/mfdb/game.h"

namespace rw {

Result<> importDatabase(ImportJob& job, const Path& path)
{
    if (job.options.onFile && !job.options.onFile(path))
        return fail("the import was cancelled");
    RW_TRY(const std::optional<DatabaseFiles> files, openDatabase(path));
    // A folder and its manifest are the same source.
    mfdb::Source source{job, files && isFolder(files->root) ? files->root / files->manifest : path};
    RW_TRY(source.tables, loadDatabase(path));
    if (files) {
        RW_TRY(const bool known, mfdb::importAdventure(source));
        if (!known)
            RW_CHECK(mfdb::importSlasher(source));
        RW_TRY(const std::vector<ManifestEntry> entries, manifestEntries(*source.tables.manifest));
        for (const ManifestEntry& entry : entries) {
            if (!source.tables.registry(entry.name))
                source.warn(fmt::format("'{}' is listed, but is missing or is not a table", entry.file));
        }
    }
    for (const auto& [name, registry] : source.tables.registries) {
        if (source.taken.contains(name))
            continue;
        const std::vector<std::string>& types = registry->table.frame->recordTypes;
        const std::string own = usableName(files ? name : types.size() == 1 ? types[0] : path.stem().string());
        const Project before = job.project();
        if (const Result<> merged = mfdb::mergeTable(source, own, registry->table); !merged && files) {
            job.project() = before;
            source.warn(fmt::format("the table '{}' is left out: {}", name, merged.error().cause));
        } else if (!merged) {
            return merged;
        }
    }
    return {};
}

} // namespace rw
