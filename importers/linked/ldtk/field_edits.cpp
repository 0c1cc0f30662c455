#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/json/json_fields.h"
#include "importers/linked/ldtk/ldtk_edit.h"

/// What an LDtk project can hold of an edit to the fields of entities and levels.
namespace rw::linked {
namespace {

Result<> conformValue(const Project& project, const Field& field, Json& value, Vec origin, int gridSize,
                      const std::string& file)
{
    const std::string& type = field.valueType();
    if (const std::optional<Vec> point = type == "point" ? toVec(value) : std::nullopt) {
        value = (Vec(floored((*point + origin) / Vec(gridSize))) + 0.5) * Vec(gridSize) - origin;
        return {};
    }
    const std::optional<Id> id = type == "object" ? Id::parse(value.text()) : std::nullopt;
    if (const Room* other = id ? findObject(project, *id).room : nullptr; other && fileOf(*other) != file)
        return fail("'{}' cannot refer to an object of '{}', which is not in '{}'", field.name, other->name, file);
    const bool fits = type == "int"      ? value.integer().has_value()
                      : type == "float"  ? value.number().has_value()
                      : type == "bool"   ? value.kind() == Json::Kind::Boolean
                      : type == "color"  ? Color::parse(value.text()).has_value()
                      : type == "enum"   ? std::ranges::count(field.options, value.text()) > 0
                      : type == "object" ? id.has_value()
                      : type == "Tile"   ? value.isObject()
                                         : type != "point" && !value.isArray() && !value.isObject();
    return fits || value.isNull() ? Result<>()
                                  : fail("'{}' is of the type {}, which {} is not", field.name, type, toText(value));
}

} // namespace

Field fieldDefinedBy(const LdtkEdit& ldtk, const Json& definition)
{
    const std::string type = ldtk::ourType(ldtk::itemTypeOf(definition["__type"].text()));
    Field field{.name = definition["identifier"].text(),
                .type = definition["isArray"].isTrue() ? "list" : type,
                .itemType = type,
                .extras = Json().add(linkKeyName, Json::object())};
    for (const Json& option : ldtk::enumOf(ldtk.defs, definition)["values"].items())
        field.options.push_back(option["id"].text());
    return field;
}

Result<> conformProperty(LdtkEdit& ldtk, const Field& field, Property& property, Vec origin, int gridSize)
{
    if (field.type == "list" && !property.value.isArray() && !property.value.isNull())
        return fail("'{}' is a list, which {} is not", field.name, toText(property.value));
    for (Json& value : field.type == "list" ? property.value.editItems() : std::span(&property.value, 1)) {
        RW_CHECK(conformValue(ldtk.edit.after, field, value, origin, gridSize, ldtk.file));
        if (field.valueType() == "file" && ldtk.edit.after.assets.contains(value.text())) {
            RW_TRY(value, ldtk.edit.gameAssetFor(value.text(), Path(ldtk.file).parent_path()));
        }
    }
    return {};
}

Property unsetLike(const Property& field)
{
    return {field.name, field.type,
            field.type == "list"    ? Json::array()
            : field.type == "bool"  ? Json(false)
            : field.type == "color" ? Json("#000000")
                                    : Json()};
}

Result<> shareLevelFields(GameEdit& edit, const Room& room, const Room& old)
{
    for (const Room* other : room.properties == old.properties
                                 ? std::vector<const Room*>()
                                 : roomsInFile(edit.snapshots.emplace_back(edit.after), fileOf(room))) {
        Room changed = *other;
        for (const Property& field : other->properties) {
            if (findProperty(room.properties, field.name) || !findProperty(old.properties, field.name))
                continue;
            if (field.value != unsetLike(field).value)
                return fail("every level of LDtk's has the same fields, and '{}' still has a value for '{}'",
                            other->name, field.name);
            std::erase(changed.properties, field);
        }
        for (const Property& field : room.properties) {
            if (!findProperty(changed.properties, field.name) && !findProperty(old.properties, field.name))
                changed.properties.push_back(unsetLike(field));
        }
        if (changed.properties != other->properties)
            edit.after = edit.after.with(std::move(changed));
    }
    return {};
}

} // namespace rw::linked
