#include "core/base/text.h"
#include "core/check/checks.h"
#include "core/edit/asset_edits.h"
#include "core/foreign/game_layout.h"
#include "core/foreign/linked.h"

#include <unordered_set>

namespace rw {
namespace {

/// What stands between quotes in any script, or any table but Assets. An event names a sound so, perhaps in JSON within
/// a text.
std::unordered_set<std::string_view> namesInTables(const Project& project)
{
    std::unordered_set<std::string_view> names;
    for (const auto& [table, registry] : project.registries) {
        for (const Shared<std::string>& row :
             table == assetsTable ? PersistentList<Shared<std::string>>() : registry->table.rows) {
            for (const std::string_view part : split(*row, '"'))
                names.insert(part.substr(0, part.find_last_not_of('\\') + 1));
        }
    }
    for (const auto& [name, script] : project.scripts) {
        for (const char quote : {'"', '\''}) {
            for (const std::string_view part : split(script->text, quote))
                names.insert(part);
        }
    }
    return names;
}

} // namespace

void checkUnusedAssets(const Project& project, Problems& problems)
{
    if (!project.damaged.empty() || project.assets.empty())
        return;
    auto uses = assetUses(project);
    for (const auto& [name, sprite] : project.sprites)
        uses.try_emplace(sprite->extras[mfdb::notesKey]["original"].text());
    const std::unordered_set<std::string_view> names = namesInTables(project);
    for (const ListedAsset& listed : listedAssets(project)) {
        if (!listed.id.empty() && names.contains(listed.id))
            uses.try_emplace(listed.file);
    }
    for (const auto& entry : project.assets) {
        const std::string& file = entry.first;
        if (!uses.contains(file) && !names.contains(file) && !isGameAsset(file))
            problems.push_back(
                {.severity = Problem::Severity::Warning,
                 .message = fmt::format("Nothing uses the asset '{}'", file),
                 .fix = {"Delete it", [file](const Project& before, IdSource&) { return removeAsset(before, file); }}});
    }
}

} // namespace rw
