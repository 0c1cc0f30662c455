#include "core/edit/asset_edits.h"

#include "core/edit/object_edits.h"
#include "core/edit/registry_edits.h"
#include "core/model/names.h"
#include "core/registry/game_tables.h"
#include "core/registry/row_edits.h"

#include <filesystem>

namespace rw {

std::vector<ListedAsset> listedAssets(const Project& project)
{
    std::vector<ListedAsset> listed;
    const Registry* registry = project.registry(assetsTable);
    for (std::size_t row = 0; registry && row < registry->table.rows.size(); ++row) {
        if (const Json record = registry->table.record(row); !record["path"].text().empty())
            listed.push_back({record["id"].text(), record["type"].text(), record["path"].text(), row});
    }
    return listed;
}

std::string assetTypeOf(const std::string& file)
{
    constexpr std::pair<std::string_view, std::string_view> types[] = {
        {"image", ".png .jpg .jpeg .gif .bmp .webp .svg "},
        {"audio", ".wav .ogg .mp3 .flac .opus "},
        {"json", ".json "}};
    const std::string extension = foldCase(std::filesystem::path(file).extension().string());
    for (const auto& [type, extensions] : types) {
        if (!extension.empty() && extensions.find(extension + ' ') != std::string_view::npos)
            return std::string(type);
    }
    return {};
}

std::map<std::string, std::vector<std::string>> assetUses(const Project& project)
{
    std::map<std::string, std::vector<std::string>> uses;
    const auto note = [&](const std::string& file, std::string_view kind, const std::string& name) {
        if (const std::string use = fmt::format("{} '{}'", kind, name);
            !file.empty() && (uses[file].empty() || uses[file].back() != use))
            uses[file].push_back(use);
    };
    const auto noteFiles = [&](const Properties& properties, std::string_view kind, const std::string& name) {
        for (const Property& property : properties) {
            for (const Json& value : property.type == "list" ? property.value.items() : std::span(&property.value, 1)) {
                if (value.isString() && project.assets.contains(value.text()))
                    note(value.text(), kind, name);
            }
        }
    };
    for (const auto& [name, tileset] : project.tilesets) {
        for (const std::string& file : tileset->files())
            note(file, "tileset", name);
        for (const auto& [key, tile] : tileset->tiles)
            noteFiles(tile.properties, "tileset", name);
    }
    for (const auto& [name, sprite] : project.sprites)
        note(sprite->file, "sprite", name);
    for (const auto& entry : project.rooms) {
        const Room& room = *entry.second;
        noteFiles(room.properties, "room", room.name);
        for (const Shared<Layer>& layer : room.layers) {
            noteFiles(layer->properties, "room", room.name);
            if (const auto* image = layer->as<ImageLayer>())
                note(image->file, "room", room.name);
        }
        forEachObject(room,
                      [&](const Layer&, const Object& object) { noteFiles(object.properties, "room", room.name); });
    }
    return uses;
}

Result<AddedAsset> addAsset(const Project& project, const std::string& fileName, std::string bytes, IdSource& ids)
{
    if (assetTypeOf(fileName).empty())
        return fail("this is not an image, a sound or a JSON file");
    const std::filesystem::path name(fileName);
    const auto pathOf = [&](const std::string& stem) { return "assets/" + stem + name.extension().string(); };
    const auto isAnother = [&](const std::string& stem) {
        const std::string* taken = findIgnoringCase(project.assets, pathOf(stem));
        return taken && (*taken != pathOf(stem) || (*project.assets.find(*taken))->read() != bytes);
    };
    const std::string file = pathOf(unusedName(usableName(name.stem().string()), isAnother));
    RW_TRY(Project added, project.assets.contains(file) ? project : replaceAsset(project, file, std::move(bytes)));
    RW_TRY(added, listAsset(added, file, ids));
    return AddedAsset{std::move(added), file};
}

Result<Project> listAsset(const Project& project, const std::string& file, IdSource& ids)
{
    const Registry* registry = project.registry(assetsTable);
    const std::vector<ListedAsset> listed = listedAssets(project);
    if (!registry || !registry->table.findColumn("path") || std::ranges::count(listed, file, &ListedAsset::file) > 0)
        return project;
    const std::string id = unusedName(std::filesystem::path(file).stem().string(), [&](const std::string& each) {
        return std::ranges::count(listed, each, &ListedAsset::id) > 0;
    });
    Table table = withRowInserted(registry->table, registry->table.rows.size(), ids);
    for (const auto& [name, value] :
         {std::pair("id", id), std::pair("type", assetTypeOf(file)), std::pair("path", file)}) {
        if (const std::optional<std::size_t> column = table.findColumn(name)) {
            RW_TRY(table, table.withCell(table.rows.size() - 1, *column, value));
        }
    }
    return withTable(project, assetsTable, std::move(table));
}

Result<Project> replaceAsset(const Project& project, const std::string& file, std::string bytes)
{
    if (!file.starts_with("assets/") || std::filesystem::path(file).lexically_normal().generic_string() != file)
        return fail("'{}' is not in the project's assets folder", file);
    Project changed = project;
    changed.assets = project.assets.with(file, Asset::holding(std::move(bytes)));
    return changed;
}

Result<Project> removeAsset(const Project& project, const std::string& file)
{
    Project changed = project;
    changed.assets = project.assets.without(file);
    const std::vector<ListedAsset> listed = listedAssets(project);
    for (auto each = listed.rbegin(); each != listed.rend(); ++each) {
        if (each->file != file)
            continue;
        const Table& table = changed.registry(assetsTable)->table;
        RW_TRY(changed, withTable(changed, assetsTable, {table.frame, table.rows.erased(each->row)}));
    }
    return changed;
}

} // namespace rw
