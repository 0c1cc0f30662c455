#include "core/registry/manifest.h"

namespace rw {

Result<std::vector<ManifestEntry>> manifestEntries(const Table& manifest)
{
    const std::optional<std::size_t> name = manifest.findColumn("entity_name");
    const std::optional<std::size_t> file = manifest.findColumn("file_path");
    if (!name || !file)
        return fail("an MFDB manifest needs the columns 'entity_name' and 'file_path'");
    std::vector<ManifestEntry> entries;
    for (std::size_t row = 0; row < manifest.rows.size(); ++row) {
        const std::vector<Json> cells = manifest.cells(row);
        ManifestEntry entry{cells[*name].text(), cells[*file].text()};
        std::ranges::replace(entry.file, '\\', '/');
        if (!entry.name.empty() && !entry.file.empty())
            entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace rw
