#include "core/edit/asset_edits.h"

#include "core/edit/look_edits.h"
#include "core/mesh/gltf_reading.h"
#include "core/mesh/model_files.h"
#include "core/mesh/textures.h"

#include "core/edit/object_edits.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/model/names.h"
#include "core/registry/game_tables.h"
#include "core/registry/row_edits.h"

#include <filesystem>
#include <set>

namespace rw {
namespace {

void addFiles(const Project& project, const Json& value, std::vector<std::string>& files)
{
    if (value.isString() && project.assets.contains(value.text()))
        files.push_back(value.text());
    for (const Json& item : value.items())
        addFiles(project, item, files);
}

void addFiles(const Project& project, const Properties& properties, std::vector<std::string>& files)
{
    for (const Property& property : properties)
        addFiles(project, property.value, files);
}

} // namespace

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
        {"image", ".png .jpg .jpeg .gif .bmp .webp .svg .ase .aseprite "},
        {"audio", ".wav .ogg .mp3 .flac .opus "},
        {"model", ".glb .gltf "},
        {"json", ".json "}};
    const std::string extension = foldCase(std::filesystem::path(file).extension().string());
    for (const auto& [type, extensions] : types) {
        if (!extension.empty() && extensions.find(extension + ' ') != std::string_view::npos)
            return std::string(type);
    }
    return {};
}

std::vector<std::string> filesNamedIn(const Project& project, const Room& room)
{
    std::vector<std::string> files;
    addFiles(project, room.properties, files);
    for (const Shared<Layer>& layer : room.layers) {
        addFiles(project, layer->properties, files);
        if (const auto* image = layer->as<ImageLayer>())
            files.push_back(image->file);
    }
    forEachObject(room, [&](const Layer&, const Object& object) { addFiles(project, object.properties, files); });
    return files;
}

std::set<std::string> drawnFiles(const Project& project)
{
    std::set<std::string> files;
    for (const auto& [name, tileset] : project.tilesets)
        std::ranges::move(tileset->files(), std::inserter(files, files.end()));
    for (const auto& [name, sprite] : project.sprites)
        files.insert(sprite->file);
    for (const auto& [name, room] : project.rooms) {
        for (const Shared<Layer>& layer : room->layers) {
            if (const auto* image = layer->as<ImageLayer>())
                files.insert(image->file);
        }
    }
    for (const Use3d& use : usesInTables3d(project)) {
        if (!use.isModel && project.assets.contains(use.name))
            files.insert(use.name);
    }
    return files;
}

std::map<std::string, std::vector<std::string>> assetUses(const Project& project)
{
    std::map<std::string, std::vector<std::string>> uses;
    const auto note = [&](std::string_view kind, const std::string& name, std::vector<std::string> files,
                          const Properties& properties = {}) {
        addFiles(project, properties, files);
        for (const std::string& file : std::set(files.begin(), files.end())) {
            if (!file.empty())
                uses[file].push_back(fmt::format("{} '{}'", kind, name));
        }
    };
    for (const auto& [name, tileset] : project.tilesets) {
        std::vector<std::string> files = tileset->files();
        for (const auto& [key, tile] : tileset->tiles)
            addFiles(project, tile.properties, files);
        note("tileset", name, std::move(files), tileset->properties);
    }
    for (const auto& [name, sprite] : project.sprites)
        note("sprite", name, {sprite->file});
    for (const auto& [name, room] : project.rooms)
        note("room", name, filesNamedIn(project, *room));
    for (const auto& [name, site] : project.sites)
        note("site", name, {}, site->properties);
    for (const auto& [name, world] : project.worlds)
        note("world", name, {}, world->properties);
    for (const auto& [name, kind] : project.settings->classes) {
        Properties defaults;
        defaults.reserve(kind.fields.size());
        for (const Field& field : kind.fields)
            defaults.push_back({field.name, field.type, field.initial});
        note("class", name, {}, defaults);
    }
    for (const Use3d& use : usesIn3d(project)) {
        const std::string user = use.room.empty() ? use.user : fmt::format("room '{}'", use.room);
        if (project.assets.contains(use.name) && std::ranges::count(uses[use.name], user) == 0)
            uses[use.name].push_back(user);
    }
    for (const auto& [file, asset] : project.assets) {
        if (isModelFile(file))
            note("model", file, companionsOf(project.assets, file));
    }
    return uses;
}

Result<AddedAsset> addAsset(const Project& project, const std::string& fileName, std::string bytes, IdSource& ids)
{
    if (assetTypeOf(fileName).empty())
        return fail("this is not an image, a sound, a glTF model or a JSON file");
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

Result<AddedAsset> addModel(const Project& project, const std::string& fileName, std::string bytes,
                            const std::function<Result<std::string>(const std::string&)>& readBeside, IdSource& ids)
{
    const std::string beside = "model/";
    const std::filesystem::path name(fileName);
    const std::string stem = usableName(name.stem().string());
    RW_TRY(const std::vector<std::string> companions, companionsOf(beside + fileName, bytes));
    std::map<std::string, std::string> files;
    for (const std::string& file : companions) {
        // Reading the model says whether one that is not there is needed.
        if (Result<std::string> content = readBeside(file.substr(beside.size())))
            files[file.substr(beside.size())] = std::move(*content);
    }
    Result<AddedAsset> added = AddedAsset{project};
    if (files.empty()) {
        added = addAsset(project, fileName, std::move(bytes), ids);
    } else {
        files[stem + name.extension().string()] = std::move(bytes);
        const std::string folder =
            "assets/"
            + unusedName(stem,
                         [&](const std::string& each) {
                             return std::ranges::any_of(files, [&](const auto& file) {
                                 const std::string* taken =
                                     findIgnoringCase(project.assets, fmt::format("assets/{}/{}", each, file.first));
                                 return taken && (*project.assets.find(*taken))->read() != file.second;
                             });
                         })
            + '/';
        for (auto& [file, content] : files) {
            RW_TRY(added->project, replaceAsset(added->project, folder + file, std::move(content)));
        }
        added->file = folder + stem + name.extension().string();
        RW_TRY(added->project, listAsset(added->project, added->file, ids));
    }
    RW_CHECK(added);
    if (const Result<Mesh> model = readModel(added->project.assets, added->file); !model)
        return Failure(Error{model.error().cause, "", model.error().line, model.error().column});
    return added;
}

Result<Project> listAsset(const Project& project, const std::string& file, IdSource& ids)
{
    return listAssets(project, {file}, ids);
}

Result<Project> listAssets(Project project, const std::vector<std::string>& files, IdSource& ids)
{
    if (!project.registry(assetsTable) || !project.registry(assetsTable)->table.findColumn("path"))
        return project;
    std::set<std::string> listed;
    std::set<std::string> taken;
    for (const ListedAsset& each : listedAssets(project)) {
        listed.insert(each.file);
        taken.insert(each.id);
    }
    for (const std::string& file : files) {
        if (!listed.insert(file).second)
            continue;
        const std::string id = unusedName(std::filesystem::path(file).stem().string(),
                                          [&](const std::string& each) { return !taken.insert(each).second; });
        RW_TRY(project, addRecord(project, assetsTable,
                                  Json::object().add("id", id).add("type", assetTypeOf(file)).add("path", file), ids));
    }
    return project;
}

Result<Project> replaceAsset(const Project& project, const std::string& file, std::string bytes)
{
    if (!file.starts_with("assets/") || std::filesystem::path(file).lexically_normal().generic_string() != file)
        return fail("'{}' is not in the project's assets folder", file);
    Project changed = project;
    changed.assets = project.assets.with(file, Asset::holding(std::move(bytes)));
    return changed;
}

bool differsOnlyInPixels(const Project& one, Project other)
{
    bool isOnlyDrawing = one.assets != other.assets;
    one.assets.diff(other.assets, [&](const std::string&, const Shared<Asset>* old, const Shared<Asset>* now) {
        isOnlyDrawing = isOnlyDrawing && old && now && ((*old)->drawn || (*now)->drawn);
    });
    other.assets = one.assets;
    return isOnlyDrawing && one == other;
}

Project withImageSwapped(const Project& project, const std::string& file, const std::string& other)
{
    const auto follow = [&](std::string& used) { used = used == file ? other : used; };
    Project changed = withEach(project, &Project::sprites, [&](SpriteSheet& sprite) { follow(sprite.file); });
    changed = withEach(changed, &Project::tilesets, [&](Tileset& tileset) {
        follow(tileset.file);
        for (auto& [key, tile] : tileset.tiles)
            follow(tile.file);
    });
    changed = withEachTextureName(
        changed, [&](std::string& name) { name = assetNamed(project.assets, name) == file ? other : name; });
    changed = withEachPictureValue(
        changed, [&](Json& part) { part.set("image", part["image"] == file ? Json(other) : part["image"]); });
    return withEachLayer(changed, [&](Layer& layer) {
        if (auto* image = std::get_if<ImageLayer>(&layer.content))
            follow(image->file);
    });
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
