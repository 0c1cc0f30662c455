#include "core/mesh/model_files.h"

#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/json/json_scanner.h"
#include "core/mesh/textures.h"
#include "core/registry/game_tables.h"
#include "core/resolve/terrain_types.h"

#include <charconv>
#include <filesystem>

namespace rw {

std::string withoutPercentEscapes(std::string_view uri)
{
    std::string text;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char byte = 0;
        const bool isEscape = uri[at] == '%' && at + 2 < uri.size()
                              && std::from_chars(&uri[at + 1], &uri[at + 1] + 2, byte, 16).ptr == &uri[at + 1] + 2;
        text += isEscape ? static_cast<char>(byte) : uri[at];
        at += isEscape ? 2 : 0;
    }
    return text;
}

bool isModelFile(const std::string& file)
{
    const std::string_view name = file;
    const std::string extension = foldCase(name.substr(std::min(name.rfind('.'), name.size())));
    return extension == ".glb" || extension == ".gltf";
}

Result<Json> jsonOfModel(std::string_view bytes)
{
    constexpr std::size_t header = 20;
    if (!bytes.starts_with("glTF"))
        return parseJson(bytes);
    std::size_t length = 0;
    for (std::size_t index = 0; index < 4 && bytes.size() >= header; ++index)
        length |= std::size_t{static_cast<unsigned char>(bytes[12 + index])} << (8 * index);
    if (bytes.size() < header || length > bytes.size() - header)
        return fail("the file is cut short");
    return parseJson(bytes.substr(header, length)).map_error([](const Error& error) {
        return Error{"its JSON is damaged: " + error.cause};
    });
}

Result<std::string> fileOfUri(const std::string& model, std::string_view uri)
{
    std::string relative = withoutPercentEscapes(uri);
    std::ranges::replace(relative, '\\', '/');
    const std::filesystem::path own(model);
    const std::filesystem::path file = (own.parent_path() / relative).lexically_normal();
    if (relative.empty() || relative.find_first_of(std::string_view(":\0", 2)) != std::string::npos
        || file.is_absolute() || file.empty() || *file.begin() != *own.begin())
        return fail("it names '{}', which is outside its folder", uri);
    return file.generic_string();
}

Result<std::vector<std::string>> companionsOf(const std::string& model, std::string_view bytes)
{
    RW_TRY(const Json json, jsonOfModel(bytes));
    std::vector<std::string> files;
    for (const char* list : {"buffers", "images"}) {
        for (const Json& each : json[list].items()) {
            if (const Json& uri = each["uri"]; uri.isString() && !uri.text().starts_with("data:")) {
                RW_TRY(files.emplace_back(), fileOfUri(model, uri.text()));
            }
        }
    }
    return files;
}

std::vector<std::string> companionsOf(const ByName<Asset>& assets, const std::string& model)
{
    const Shared<Asset>* asset = assets.find(model);
    return (asset ? (*asset)->read() : fail("it is missing"))
        .and_then([&model](const std::string& bytes) { return companionsOf(model, bytes); })
        .value_or(std::vector<std::string>());
}

std::vector<Use3d> usesIn3d(const Project& project, const Room& room)
{
    std::vector<Use3d> uses;
    const bool isSeenIn3d = isFirstPerson(project.settings->movement);
    forEachObject(room, [&](const Layer&, const Object& object) {
        const std::string& className = project.classOf(object);
        const auto valueOf = [&](const char* name) {
            const Property* own = findProperty(object.properties, name);
            const ObjectClass* kind = own ? nullptr : project.settings->classNamed(className);
            const Field* field = kind ? kind->field(name) : nullptr;
            return own ? own->value.text() : field ? field->initial.text() : std::string();
        };
        const auto note = [&](const std::string& name, bool isModel) {
            uses.push_back({assetNamed(project.assets, name), isModel,
                            object.name.empty()
                                ? fmt::format("the object at {:g},{:g}", object.position.x, object.position.y)
                                : fmt::format("object '{}'", object.name),
                            room.name, object.id, isSeenIn3d});
        };
        if (const std::string model = valueOf("model");
            !model.empty() && (isModelFile(model) || className == modelClass))
            note(model, true);
        if (const std::string texture = className == decalClass || className == "door" ? valueOf("texture") : "";
            !texture.empty())
            note(texture, false);
    });
    return uses;
}

std::vector<Use3d> usesInTables3d(const Project& project)
{
    std::vector<Use3d> uses;
    const bool isSeenIn3d = isFirstPerson(project.settings->movement);
    const TerrainTypes types(project);
    for (const TerrainType& type : types.all()) {
        for (const auto& [column, texture] : textureColumns) {
            if (!(type.*texture).empty())
                uses.push_back({.name = assetNamed(project.assets, type.*texture),
                                .user = fmt::format("terrain type '{}'", type.key),
                                .isCertain = isSeenIn3d});
        }
    }
    const Registry* actors = project.registry(actorStatsTable);
    for (std::size_t row = 0; actors && actors->table.findColumn("model") && row < actors->table.rows.size(); ++row) {
        if (const Json record = actors->table.record(row); isModelFile(record["model"].text()))
            uses.push_back({.name = assetNamed(project.assets, record["model"].text()),
                            .isModel = true,
                            .user = fmt::format("actor '{}'", record["actor_type"].text()),
                            .isCertain = isSeenIn3d});
    }
    return uses;
}

std::vector<Use3d> usesIn3d(const Project& project)
{
    std::vector<Use3d> uses = usesInTables3d(project);
    for (const auto& [name, room] : project.rooms)
        std::ranges::move(usesIn3d(project, *room), std::back_inserter(uses));
    return uses;
}

} // namespace rw
