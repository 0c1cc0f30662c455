#include "core/check/checks.h"
#include "core/edit/asset_edits.h"
#include "core/foreign/game_layout.h"

namespace rw {
namespace {

/// Whether any table but Assets names the file or its id, as an event does a sound.
bool isNamedInTables(const Project& project, const std::vector<std::string>& names)
{
    for (const auto& [table, registry] : project.registries) {
        for (const Shared<std::string>& row :
             table == assetsTable ? PersistentList<Shared<std::string>>() : registry->table.rows) {
            if (std::ranges::any_of(names,
                                    [&](const std::string& name) { return row->find(name) != std::string::npos; }))
                return true;
        }
    }
    return false;
}

} // namespace

void checkUnusedAssets(const Project& project, Problems& problems)
{
    auto uses = assetUses(project);
    for (const auto& [name, sprite] : project.sprites)
        uses.try_emplace(sprite->extras[mfdb::notesKey]["original"].text());
    const std::vector<ListedAsset> listed = listedAssets(project);
    for (const auto& entry : project.assets) {
        const std::string& file = entry.first;
        if (uses.contains(file))
            continue;
        std::vector<std::string> names{toText(file)};
        for (const ListedAsset& each : listed) {
            if (each.file == file)
                names.push_back(toText(each.id));
        }
        if (!isNamedInTables(project, names))
            problems.push_back(
                {.severity = Problem::Severity::Warning,
                 .message = fmt::format("Nothing uses the asset '{}'", file),
                 .fix = {"Delete it", [file](const Project& before) { return removeAsset(before, file); }}});
    }
}

} // namespace rw
