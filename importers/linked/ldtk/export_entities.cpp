#include "core/geometry/shapes.h"
#include "importers/linked/ldtk/ldtk_edit.h"
#include "importers/linked/ldtk/ldtk_export.h"

namespace rw::linked {
namespace {

/// No class has this name.
const std::string levelKind = "/level";

Json ldtkValueOf(const Json& value, const std::string& type)
{
    return type == "text" && !value.isString() && !value.isNull() ? toText(value) : value;
}

std::string kindOf(const ResolvedRoom& room, const Object& object)
{
    return room.classOf(object).empty() ? "Object" : room.classOf(object);
}

/// With its name, text and points, for which an entity has no other place.
Properties entityPropertiesOf(const ResolvedRoom& room, const Object& object)
{
    Properties properties = room.propertiesOf(object);
    for (const auto& [name, text] : {std::pair("name", object.name), {"text", object.text.content}}) {
        if (!text.empty() && !findProperty(properties, name))
            properties.push_back({name, "text", text});
    }
    if (object.hasPoints() && !findProperty(properties, "points")) {
        properties.push_back({"points", "list", Json::array()});
        for (const Vec point : object.outline())
            properties.back().value.push(point - object.position);
    }
    return properties;
}

/// The narrowest type that holds both what this one does and the value.
std::string widened(const std::string& type, const Json& value)
{
    const bool fits = value.isNull()
                      || (type == "int"     ? value.integer().has_value()
                          : type == "float" ? value.number().has_value()
                          : type == "bool"  ? value == Json(true) || value == Json(false)
                          : type == "point" ? toVec(value).has_value()
                          : type == "color" ? value.isString() && Color::parse(value.text())
                                            : type == "text" || value.isString());
    return fits ? type : type == "int" && value.number() ? "float" : "text";
}

} // namespace

Entities::Entities(const Resolver& resolver)
{
    const Field path{.type = "list", .itemType = "point"};
    for (const auto& [name, own] : resolver.project().rooms) {
        const std::shared_ptr<const ResolvedRoom> room = resolver.room(name);
        for (const Property& property : own->properties)
            note(levelKind, {property.name, property.type == "list" ? "text" : property.type, property.value}, nullptr);
        for (const ResolvedLayer& layer : room->layers) {
            const auto* objects = layer.layer->as<ObjectLayer>();
            for (const Shared<Object>& object : objects ? objects->objects : PersistentList<Shared<Object>>()) {
                const ObjectClass* known = room->settings->classNamed(room->classOf(*object));
                kindNamed(kindOf(*room, *object));
                for (const Property& property : entityPropertiesOf(*room, *object))
                    note(kindOf(*room, *object), property,
                         object->hasPoints() && property.name == "points" ? &path
                         : known                                          ? known->field(property.name)
                                                                          : nullptr);
            }
        }
    }
}

Entities::Kind& Entities::kindNamed(const std::string& name)
{
    if (!m_kinds.contains(name))
        m_kinds[name].identifier =
            identifierFor(name, [this](const std::string& each) { return !m_identifiers.insert(each).second; });
    return m_kinds[name];
}

void Entities::note(const std::string& kindName, const Property& property, const Field* known)
{
    constexpr std::string_view plain[] = {"bool", "int", "float", "color", "point", "object"};
    Kind& kind = kindNamed(kindName);
    const auto [entry, isNew] =
        kind.fields.try_emplace(property.name, known ? *known : Field{.type = property.type, .itemType = "text"});
    Field& field = entry->second;
    if (isNew)
        field.name = identifierFor(property.name,
                                   [&kind](const std::string& each) { return !kind.identifiers.insert(each).second; });
    if (field.type == "list" && !property.value.isArray() && !property.value.isNull())
        field.type = "text";
    std::string& type = field.type == "list" ? field.itemType : field.type;
    const bool isEnum =
        type == "enum" && !field.options.empty()
        && std::ranges::all_of(field.options, [](const std::string& each) { return identifierFor(each) == each; });
    type = isEnum || std::ranges::count(plain, type) > 0 ? type : "text";
    for (const Json& value : field.type == "list" ? property.value.items() : std::span(&property.value, 1))
        type = widened(type, value);
    field.initial = field.type == "list" ? field.initial : ldtkValueOf(field.initial, type);
    field.extras = Json().add(
        linkKeyName, Json()
                         .add("key", field.name)
                         .addUnless({}, "enum", type == "enum" ? Json(kind.identifier + '_' + field.name) : Json()));
}

Object Entities::entityOf(const ResolvedRoom& room, const Object& object, Vec offset, const std::string& file,
                          ObjectClasses& classes) const
{
    const Box box = boundsOf(object.outline()).moved(offset);
    const ObjectClass* own = room.settings->classNamed(room.classOf(object));
    const Kind& kind = m_kinds.at(kindOf(room, object));
    Object entity{.id = object.id,
                  .className = kind.identifier,
                  .position = rounded(box.origin()),
                  .size = glm::max(rounded(box.size()), Point(1)),
                  .properties = entityPropertiesOf(room, object)};
    const auto [made, isNew] = classes.try_emplace(
        entity.className, ObjectClass{.color = own ? own->color : ObjectClass().color, .size = room.room->tileSize});
    if (isNew)
        made->second.extras.set(linkKeyName, newLink(Format::Ldtk, file, "", entity.className));
    for (Property& property : entity.properties) {
        const Field& field = kind.fields.at(property.name);
        property.name = field.name;
        if (!made->second.field(field.name))
            made->second.fields.push_back(field);
        for (Json& value : field.type == "list" ? property.value.editItems() : std::span(&property.value, 1)) {
            const std::optional<Vec> point = field.valueType() == "point" ? toVec(value) : std::nullopt;
            value = point ? Json(*point + object.position + offset - entity.position)
                          : ldtkValueOf(value, field.valueType());
        }
    }
    return entity;
}

void Entities::make(const ResolvedRoom& room, const std::string& file, std::vector<Layer>& layers,
                    ObjectClasses& classes) const
{
    for (Layer& layer : layers) {
        auto* own = std::get_if<ObjectLayer>(&layer.content);
        if (!own)
            continue;
        std::vector<Shared<Object>> entities;
        entities.reserve(own->objects.size());
        for (const Shared<Object>& object : own->objects)
            entities.emplace_back(entityOf(room, *object, layer.look.offset, file, classes));
        own->objects = PersistentList(std::move(entities));
        layer.look.offset = {};
    }
}

Properties Entities::levelFieldsOf(const Room& room) const
{
    Properties fields;
    for (const Property& property : room.properties) {
        const Field& field = m_kinds.at(levelKind).fields.at(property.name);
        fields.push_back({field.name, field.type, ldtkValueOf(property.value, field.type)});
    }
    return fields;
}

std::vector<std::string> Entities::renamings() const
{
    std::vector<std::string> all;
    for (const auto& [name, kind] : m_kinds) {
        if (name != kind.identifier && name != levelKind)
            all.push_back(fmt::format("'{}' is {}", name, kind.identifier));
        for (const auto& [own, field] : kind.fields) {
            if (own != field.name)
                all.push_back(fmt::format("'{}' is {}", own, field.name));
        }
    }
    return all;
}

} // namespace rw::linked
