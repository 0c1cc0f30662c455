#include "core/foreign/tiled_conventions.h"
#include "core/json/json_rewrite.h"
#include "core/json/json_scanner.h"
#include "importers/linked/patching/json_patch.h"
#include "importers/linked/tiled/describing.h"

/// The classes and enums of a project file of Tiled's.
namespace rw::linked {
namespace {

std::string colorWithAlpha(Color color)
{
    return color.alpha == 255 ? "#ff" + tiled::colorText(color).substr(1) : tiled::colorText(color);
}

Json describeMember(const Field& field)
{
    const std::optional<Color> color = field.type == "color" ? Color::parse(field.initial.text()) : std::nullopt;
    const bool isText = field.type == "text" || field.type == "enum";
    const Json unset = field.type == "object" ? Json(0) : field.type == "class" ? Json::object() : Json("");
    Json member = Json::object(Json::Layout::Block)
                      .add("name", field.name)
                      .addUnless({}, "propertyType", linkOf(field)["propertytype"]);
    return member.add("type", isText ? "string" : field.type)
        .add("value", color                    ? Json(colorWithAlpha(*color))
                      : field.initial.isNull() ? unset
                                               : field.initial);
}

void describeTypes(Json& types, const std::string& name, const ObjectClass& kind, const Json& id)
{
    Json members = Json::array(Json::Layout::Block);
    for (const Field& field : kind.fields) {
        members.push(describeMember(field));
        const Json& enumName = linkOf(field)["propertytype"];
        if (field.type != "enum"
            || std::ranges::count(types.items(), enumName, [](const Json& each) { return each["name"]; }) > 0)
            continue;
        Json values = Json::array(Json::Layout::Block);
        for (const std::string& option : field.options)
            values.push(option);
        types.push(Json::object(Json::Layout::Block)
                       .add("name", enumName)
                       .add("storageType", "string")
                       .add("type", "enum")
                       .add("values", std::move(values))
                       .add("valuesAsFlags", false));
    }
    Json type =
        Json::object(Json::Layout::Block).add("color", colorWithAlpha(kind.color)).add("drawFill", true).add("id", id);
    types.push(type.add("members", std::move(members))
                   .add("name", name)
                   .add("type", "class")
                   .add("useAs", Json::array(Json::Layout::Block).push("object").push("tile")));
}

Result<> saveClassesIn(GameSave& save, const std::string& file)
{
    const std::string text = save.textOf(file);
    RW_TRY(const Json parsed, parseJson(text));
    std::map<std::string, Json> ids;
    long long next = 1;
    for (const Json& type : parsed["propertyTypes"].items()) {
        ids[type["name"].text()] = type["id"];
        next = std::max(next, type["id"].integer().value_or(0) + 1);
    }
    const auto describe = [&](const Project& project) {
        Json types = Json::array(Json::Layout::Block);
        for (const auto& [name, kind] : project.settings->classes) {
            const std::string oldName = nameAmong(save.held.settings->classes, name, kind);
            if (fileOf(kind) == file)
                describeTypes(types, name, kind, ids.contains(oldName) ? ids[oldName] : Json(next++));
        }
        for (Json& type : types.editItems()) {
            if (!type.find("id"))
                type.insert(0, "id",
                            ids.try_emplace(type["name"].text(), next).second ? Json(next++)
                                                                              : ids[type["name"].text()]);
        }
        return types;
    };
    const Json before = describe(save.held);
    Json after = describe(save.now);
    // An enum that no class uses any more may be used by a property, and the file keeps its order.
    std::vector<Json> types(after.items().begin(), after.items().end());
    const auto placeOf = [&](const Json& type) {
        return std::ranges::find(before.items(), type["id"], [](const Json& each) { return each["id"]; })
               - before.items().begin();
    };
    for (const Json& type : before.items()) {
        if (type["type"] == "enum"
            && std::ranges::count(types, type["id"], [](const Json& each) { return each["id"]; }) == 0)
            types.push_back(type);
    }
    std::ranges::stable_sort(types, {}, placeOf);

    Json changed = parsed;
    constexpr std::string_view listKeys[] = {"id", "name"};
    patchJson(changed, Json().add("propertyTypes", before),
              Json().add("propertyTypes", after.setItems(std::move(types))), listKeys);
    save.write(file, rewriteJson(text, parsed, changed), file);
    return {};
}

} // namespace

Result<> saveTiledClasses(GameSave& save)
{
    std::set<std::string> files;
    for (const Project* project : {&save.held, &save.now}) {
        for (const auto& [name, kind] : project->settings->classes) {
            if (formatOf(kind) == Format::Tiled)
                files.insert(fileOf(kind));
        }
    }
    for (const std::string& file : files)
        RW_CHECK(saveClassesIn(save, file));
    return {};
}

} // namespace rw::linked
