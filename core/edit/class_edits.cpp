#include "core/edit/class_edits.h"

#include "core/base/text.h"
#include "core/edit/damage.h"
#include "core/edit/property_values.h"
#include "core/edit/rewriting.h"
#include "core/edit/script_edits.h"

namespace rw {
namespace {

Result<> checkNewClass(const Project& project, const std::string& name)
{
    if (name.empty())
        return fail("a class needs a name");
    return project.settings->classNamed(name) ? fail("there is already a class '{}'", name) : Result<>();
}

Result<> checkNewField(const ObjectClass& kind, const std::string& name)
{
    if (name.empty())
        return fail("a field needs a name");
    return kind.field(name) ? fail("the class already has a field '{}'", name) : Result<>();
}

Result<Project> changeField(const Project& project, const std::string& className, const std::string& name,
                            const std::function<Result<>(ObjectClass&, Field&)>& change)
{
    return changeClass(project, className, [&](ObjectClass& kind) {
        const auto field = std::ranges::find(kind.fields, name, &Field::name);
        return field == kind.fields.end() ? fail("class '{}' has no field '{}'", className, name)
                                          : change(kind, *field);
    });
}

/// Play reads these by name.
Result<> checkNotBuiltIn(const std::string& className, const std::string& field)
{
    const auto found = builtInClasses().find(className);
    if (found != builtInClasses().end() && found->second.field(field))
        return fail("'{}' is built into the class '{}'", field, className);
    return {};
}

/// Of each object and tile of the class.
Project withPropertiesChanged(const Project& project, const std::string& className,
                              const std::function<void(Properties&)>& change)
{
    const Project changed = withEachObject(project, [&](Object& object) {
        if (project.classOf(object) == className)
            change(object.properties);
    });
    return withEach(changed, &Project::tilesets, [&](Tileset& tileset) {
        for (auto& [key, tile] : tileset.tiles) {
            if (tile.className == className)
                change(tile.properties);
        }
    });
}

} // namespace

Result<Project> newClass(const Project& project, const std::string& name)
{
    RW_CHECK(checkNewClass(project, name));
    constexpr Color colors[] = {{255, 138, 101}, {77, 208, 225},  {174, 213, 129},
                                {240, 98, 146},  {149, 117, 205}, {255, 213, 79}};
    Settings settings = *project.settings;
    settings.classes[name] = {.color = colors[project.settings->classes.size() % std::size(colors)],
                              .size = settings.tileSize};
    return project.with(std::move(settings));
}

Result<Project> changeClass(const Project& project, const std::string& name,
                            const std::function<Result<>(ObjectClass&)>& change)
{
    const ObjectClass* old = project.settings->classNamed(name);
    if (!old)
        return fail("there is no class '{}'", name);
    Settings settings = *project.settings;
    RW_CHECK(change(settings.classes[name] = *old));
    return project.with(std::move(settings));
}

Result<Project> renameClass(const Project& project, const std::string& name, const std::string& newName)
{
    RW_CHECK(checkReadable(project, InRooms | InArt));
    if (builtInClasses().contains(name) && !(isClassFor3d(name) && project.settings->classes.contains(name)))
        return fail("'{}' is built in, and play knows it by that name", name);
    RW_CHECK(checkNewClass(project, newName));
    RW_TRY(const Project without, removeClass(project, name));
    Settings settings = *without.settings;
    ObjectClass& kind = settings.classes[newName] = *project.settings->classNamed(name);
    if (kind.sprite.empty() && project.sprite(name))
        kind.sprite = name;
    const auto follow = [&](std::string& className) { className = className == name ? newName : className; };
    const Project renamed = withEachObject(withScriptKept(project.with(std::move(settings)), name, newName),
                                           [&](Object& object) { follow(object.className); });
    return withEach(renamed, &Project::tilesets, [&](Tileset& tileset) {
        for (auto& [key, tile] : tileset.tiles)
            follow(tile.className);
    });
}

Result<Project> removeClass(const Project& project, const std::string& name)
{
    Settings settings = *project.settings;
    if (settings.classes.erase(name) == 0)
        return fail("the project has no class '{}' of its own", name);
    return project.with(std::move(settings));
}

Result<Project> addField(const Project& project, const std::string& className, const std::string& name,
                         const std::string& type)
{
    return changeClass(project, className, [&](ObjectClass& kind) -> Result<> {
        RW_CHECK(checkNewField(kind, name));
        kind.fields.push_back({name, type, emptyValueOf(type), type == "list" ? "text" : ""});
        return {};
    });
}

Result<Project> renameField(const Project& project, const std::string& className, const std::string& name,
                            const std::string& newName)
{
    RW_CHECK(checkReadable(project, InRooms | InArt));
    RW_CHECK(checkNotBuiltIn(className, name));
    RW_TRY(const Project renamed,
           changeField(project, className, name, [&](ObjectClass& kind, Field& field) -> Result<> {
               RW_CHECK(checkNewField(kind, newName));
               field.name = newName;
               return {};
           }));
    bool clash = false;
    Project changed = withPropertiesChanged(renamed, className, [&](Properties& properties) {
        clash = clash || (findProperty(properties, name) && findProperty(properties, newName));
        for (Property& property : properties)
            property.name = property.name == name ? newName : property.name;
    });
    if (clash)
        return fail("an object of the class has both '{}' and '{}', and one would be lost", name, newName);
    return changed;
}

Result<Project> retypeField(const Project& project, const std::string& className, const std::string& name,
                            const std::string& type)
{
    RW_CHECK(checkNotBuiltIn(className, name));
    const auto converted = [&](const Json& value) -> Result<Json> {
        return type == "list" ? (value.isArray() ? value : Json::array().push(value))
                              : parseValue(type, valueText(value));
    };
    RW_TRY(const Project retyped, changeField(project, className, name, [&](ObjectClass&, Field& field) {
               field.itemType = type != "list" ? "" : field.valueType();
               field.initial =
                   type == "list" ? emptyValueOf(type) : converted(field.initial).value_or(emptyValueOf(type));
               field.type = type;
               return Result<>();
           }));
    return withPropertiesChanged(retyped, className, [&](Properties& properties) {
        const Property* old = findProperty(properties, name);
        if (const Result<Json> value = old ? converted(old->value) : fail(""))
            setProperty(properties, {name, type, *value});
    });
}

Result<Project> setOptions(const Project& project, const std::string& className, const std::string& name,
                           const std::vector<std::string>& options)
{
    std::map<std::string, std::string> renamed;
    const auto followed = [&](const Json& value) {
        const auto one = [&](const Json& item) {
            return renamed.contains(item.text()) ? Json(renamed[item.text()]) : item;
        };
        Json items = Json::array();
        for (const Json& item : value.items())
            items.push(one(item));
        return value.isArray() ? items : one(value);
    };
    RW_TRY(const Project changed, changeField(project, className, name, [&](ObjectClass&, Field& field) {
               for (std::size_t index = 0; options.size() == field.options.size() && index < options.size(); ++index) {
                   if (std::ranges::count(options, field.options[index]) == 0
                       && std::ranges::count(field.options, options[index]) == 0)
                       renamed[field.options[index]] = options[index];
               }
               field.options = options;
               field.initial = followed(field.initial);
               return Result<>();
           }));
    return withPropertiesChanged(changed, className, [&](Properties& properties) {
        for (Property& property : properties)
            property.value = property.name == name ? followed(property.value) : property.value;
    });
}

Result<Project> removeField(const Project& project, const std::string& className, const std::string& name)
{
    RW_CHECK(checkNotBuiltIn(className, name));
    return changeClass(project, className, [&](ObjectClass& kind) {
        std::erase_if(kind.fields, [&](const Field& field) { return field.name == name; });
        return Result<>();
    });
}

} // namespace rw
