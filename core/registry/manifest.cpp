#include "core/registry/manifest.h"

namespace rw {

Result<ManifestColumns> manifestColumns(const Table& manifest)
{
    for (const auto& [name, file, inSubfolder] :
         {std::tuple("entity_name", "file_path", false),
          std::tuple("mfdb_entity_slug_code", "mfdb_relative_file_path", true)}) {
        if (manifest.findColumn(name) && manifest.findColumn(file))
            return ManifestColumns{*manifest.findColumn(name), *manifest.findColumn(file), inSubfolder};
    }
    return fail("an MFDB manifest needs the columns 'entity_name' and 'file_path'");
}

Result<std::vector<ManifestEntry>> manifestEntries(const Table& manifest)
{
    RW_TRY(const ManifestColumns columns, manifestColumns(manifest));
    const std::optional<std::size_t> key = manifest.findColumn("primary_key");
    std::vector<ManifestEntry> entries;
    for (std::size_t row = 0; row < manifest.rows.size(); ++row) {
        const std::vector<Json> cells = manifest.cells(row);
        ManifestEntry entry{cells[columns.name].text(), cells[columns.file].text(), key ? cells[*key].text() : "", row};
        std::ranges::replace(entry.file, '\\', '/');
        if (!entry.name.empty() && !entry.file.empty())
            entries.push_back(std::move(entry));
    }
    return entries;
}

Result<Table> withManifestCell(const Table& manifest, const std::string& table, std::string_view column,
                               const Json& value)
{
    RW_TRY(const std::vector<ManifestEntry> entries, manifestEntries(manifest));
    const auto entry = std::ranges::find(entries, table, &ManifestEntry::name);
    const std::optional<std::size_t> index = manifest.findColumn(column);
    return entry != entries.end() && index ? manifest.withCell(entry->row, *index, value) : manifest;
}

} // namespace rw
