#include "core/base/text.h"
#include "core/edit/layer_stack.h"
#include "core/edit/object_edits.h"
#include "core/edit/rewriting.h"
#include "core/edit/site_edits.h"
#include "core/json/json_fields.h"
#include "core/layout/site_layout.h"
#include "importers/linked/ldtk/ldtk_edit.h"

/// What an LDtk project can hold of an edit to levels, entities and tilesets.
namespace rw::linked {
namespace {

Result<> markFields(GameEdit& edit, const std::string& name, ObjectClass& kind, const ObjectClass* old)
{
    for (Field& field : kind.fields) {
        const Field* was = old ? old->field(field.name) : nullptr;
        if ((was && *was == field) || (field.name == "tags" && field.type == "list" && !isLinked(field)))
            continue;
        RW_CHECK(checkIdentifier("field", field.name));
        for (const std::string& option : field.options)
            RW_CHECK(checkIdentifier("option", option));
        // LDtk has no default for a list, and no colour that is none.
        if (field.type == "list" || (field.type == "color" && !Color::parse(field.initial.text())))
            field.initial = field.type == "list" ? Json::array() : Json("#000000");
        if (!isLinked(field))
            field.extras.set(linkKeyName, Json().add("key", edit.ids.next().text()));
        if (field.valueType() == "enum" && !linkOf(field).find("enum"))
            field.extras.edit(linkKeyName).set("enum", name + '_' + field.name);
    }
    return {};
}

/// A class that an entity has, or a new one, becomes a definition of the game's.
Result<> adoptClass(GameEdit& edit, const std::string& name, const std::string& file, Size usualSize)
{
    const ObjectClass* found = edit.after.settings->classNamed(name);
    if (!found)
        return name.empty() ? fail("every object of LDtk's is of a class; choose one")
                            : fail("LDtk has no entity '{}'; make that class first", name);
    if (formatOf(*found) == Format::Ldtk)
        return {};
    RW_CHECK(checkIdentifier("class", name));
    ObjectClass kind = *found;
    kind.size = kind.size.x > 0 && kind.size.y > 0 ? kind.size : usualSize;
    kind.extras.set(linkKeyName, newLink(Format::Ldtk, file, "", name).add("key", edit.ids.next().text()));
    RW_CHECK(markFields(edit, name, kind, nullptr));
    edit.changeSettings([&](Settings& settings) { settings.classes[name] = kind; });
    return {};
}

Result<> conformEntity(LdtkEdit& ldtk, const Room& room, const Room* oldRoom, const Layer& layer, Object& object)
{
    if (object.hasPoints() || object.hasPicture())
        return fail("LDtk has no object of the shape '{}'; an entity is a box", shapeWords.of(object.shape));
    if (object.rotation != 0 || !object.visible || !object.templateName.empty())
        return fail("an entity of LDtk's cannot {}", object.rotation != 0 ? "be turned"
                                                     : !object.visible
                                                         ? "be hidden"
                                                         : "follow a template; its class gives it its defaults");
    RW_CHECK(adoptClass(ldtk.edit, object.className, ldtk.file, room.tileSize));
    ObjectClass kind = *ldtk.edit.after.settings->classNamed(object.className);
    const Json& definition = itemWith(ldtk.defs["entities"], "identifier",
                                      nameAmong(ldtk.edit.state.held.settings->classes, object.className, kind));
    // Several projects may each define an entity of one name.
    if (fileOf(kind) != ldtk.file && !definition.isNull()) {
        const Size size(definition["width"].integer().value_or(1), definition["height"].integer().value_or(1));
        if (object.size == Vec(std::exchange(kind.size, size)) && !(oldRoom && findObject(*oldRoom, object.id).object))
            object.size = size;
        kind.fields.clear();
        for (const Json& field : definition["fieldDefs"].items())
            kind.fields.push_back(fieldDefinedBy(ldtk, field));
    }
    const Vec pivot(definition["pivotX"].number().value_or(0), definition["pivotY"].number().value_or(0));
    const Object* old = oldRoom ? findObject(*oldRoom, object.id).object : nullptr;
    const Vec position = object.position;
    if (object.localBox().empty())
        object.size = kind.size;
    else
        object.position += (pivot - object.pivot) * object.size;
    object.pivot = pivot;
    object.shape = definition["renderMode"] == "Ellipse" ? Shape::Ellipse : Shape::Rectangle;
    object.position = rounded(object.position);
    object.size = rounded(object.size);

    const int gridSize = static_cast<int>(linkOf(layer)["gridSize"].integer().value_or(room.tileSize.x));
    for (Property& property : object.properties) {
        const Field* field = kind.field(property.name);
        const Property* was =
            old && old->className == object.className ? findProperty(old->properties, property.name) : nullptr;
        if (!field || !isLinked(*field))
            return fail("the entity '{}' has no field '{}'; add it to the class first", object.className,
                        property.name);
        if (!was || *was != property || (field->valueType() == "point" && old->position != position))
            RW_CHECK(conformProperty(ldtk, *field, property, object.position, gridSize));
    }
    return {};
}

Result<> conformLevelFields(LdtkEdit& ldtk, Room& room, const Room* old)
{
    for (Property& property : room.properties) {
        if (old && std::ranges::count(old->properties, property) > 0)
            continue;
        RW_CHECK(checkIdentifier("field", property.name));
        const Json& definition = itemWith(ldtk.defs["levelFields"], "identifier", property.name);
        const Field field = definition.isNull()
                                ? Field{.name = property.name, .type = property.type, .itemType = "text"}
                                : fieldDefinedBy(ldtk, definition);
        RW_CHECK(conformProperty(ldtk, field, property, {}, room.tileSize.x));
    }
    return {};
}

std::string levelIdentifierFor(const Project& project, const Room& room, const std::string& file)
{
    return identifierFor(room.name, [&](const std::string& name) {
        return std::ranges::any_of(roomsInFile(project, file), [&](const Room* other) {
            return other->id != room.id && foldCase(linkOf(*other)["name"].text()) == foldCase(name);
        });
    });
}

Result<> conformLevel(LdtkEdit& ldtk, const Room* old, Room room)
{
    GameEdit& edit = ldtk.edit;
    if (room.grid != GridStyle())
        return fail("LDtk has only orthogonal levels, which are drawn from the top left");
    if (old && old->tileSize != room.tileSize)
        return fail("the size of an LDtk project's cells can be changed only in LDtk");
    if (old && old->name != room.name)
        room.extras.edit(linkKeyName).set("name", levelIdentifierFor(edit.after, room, ldtk.file));
    // Each layer has a seed, and the level none.
    for (Shared<Layer>& slot :
         room.seed != 0 && room.biome.empty() ? std::span(room.layers) : std::span<Shared<Layer>>()) {
        if (Layer layer = *slot; stackedRulesOf(edit.after, layer)) {
            int& seed = std::get<TileLayer>(layer.content).inputs.seed;
            seed = static_cast<int>(std::abs(std::int64_t{seed} + room.seed) % 10'000'000);
            slot = std::move(layer);
        }
    }
    if (room.seed != 0 && !room.biome.empty() && std::ranges::any_of(room.layers, [&](const Shared<Layer>& layer) {
            return stackedRulesOf(edit.after, *layer);
        }))
        return fail("a level of LDtk's with rules has no seed of its own for a biome");
    room.seed = room.biome.empty() ? 0 : room.seed;
    RW_CHECK(ldtk.conformLayers(room, old));
    const Room proposed = room;
    RW_CHECK(changeNewObjects(room, old, [&](const Layer& layer, Object& object) {
        return conformEntity(ldtk, proposed, old, layer, object);
    }));
    RW_CHECK(conformLevelFields(ldtk, room, old));
    if (room != *edit.after.room(room.name))
        edit.after = edit.after.with(room);
    return old ? ldtk.shareLayers(room, *old).and_then([&] { return shareLevelFields(edit, room, *old); }) : Result<>();
}

/// Each level lies in one world, once. A new one goes to the right of the others.
Result<> conformWorlds(GameEdit& edit, const std::string& file)
{
    std::map<std::string, int> counts;
    std::string first;
    for (const auto& [name, site] : edit.after.sites) {
        first = first.empty() && fileOf(*site) == file ? name : first;
        for (const auto& [id, instance] : fileOf(*site) == file ? site->instances : decltype(site->instances)())
            ++counts[instance->room];
    }
    const std::vector<const Room*> rooms = roomsInFile(edit.snapshots.emplace_back(edit.after), file);
    if (rooms.empty())
        return fail("an LDtk project needs at least one level");
    for (const Room* room : rooms) {
        if (counts[room->name] > 1)
            return fail("a level of LDtk's lies in one place, and '{}' has one; move it, or make a copy of it",
                        room->name);
        if (counts[room->name] == 0 && withId(edit.before.rooms, room->id, room->name))
            return fail("every level of LDtk's lies in a world; to take '{}' out, delete the room", room->name);
        if (counts[room->name] > 0 || first.empty())
            continue;
        Rect bounds;
        for (const PlacedInstance& each : layOut(edit.after, *edit.after.site(first)))
            bounds = bounds.united(each.bounds);
        RW_TRY(edit.after, addInstance(edit.after, first, unusedInstanceId(*edit.after.site(first), room->name),
                                       room->name, {bounds.right(), bounds.y}));
    }
    return {};
}

Result<> conformSheet(LdtkEdit& ldtk, const Tileset* old, Tileset tileset)
{
    if (tileset.isCollection() || tileset.tileSize.x != tileset.tileSize.y)
        return fail("a tileset of LDtk's is one sheet of square tiles, which '{}' is not", tileset.name);
    if (!old || !isLinked(*old) || old->name != tileset.name)
        tileset.extras.edit(linkKeyName).set("name", identifierFor(tileset.name));
    RW_TRY(tileset.file, ldtk.edit.gameAssetFor(tileset.file, Path(ldtk.file).parent_path()));
    // The PNG copy of an Aseprite file has the same pixels.
    if (old
        && ((old->file != tileset.file && old->file.find(".ase") == std::string::npos)
            || old->tileSize != tileset.tileSize))
        tileset.extras.remove(opaqueTilesKey);
    ldtk.edit.after = ldtk.edit.after.with(std::move(tileset));
    return {};
}

Result<> conformClasses(GameEdit& edit, const std::string& firstFile)
{
    const Shared<Settings> settings = edit.after.settings;
    for (auto [name, kind] : settings->classes) {
        const std::string oldName = nameAmong(edit.before.settings->classes, name, kind);
        if (oldName.empty() && !isLinked(kind) && kind.fields.empty() && !builtInClasses().contains(name))
            RW_CHECK(adoptClass(edit, name, firstFile, settings->tileSize));
        const ObjectClass* old = oldName.empty() ? nullptr : &edit.before.settings->classes.at(oldName);
        if (formatOf(kind) != Format::Ldtk || !old || (*old == kind && oldName == name))
            continue;
        RW_CHECK(checkIdentifier("class", name));
        RW_CHECK(markFields(edit, name, kind, old));
        edit.changeSettings([&, &name = name, &kind = kind](Settings& changed) {
            for (const Field& field : (changed.classes[name] = kind).fields) {
                if (const Field* was = old->field(field.name); was && was->options != field.options)
                    shareOptions(changed.classes, field, "enum");
            }
        });
        // A value goes with its field.
        if (kind.fields.size() < old->fields.size())
            edit.after = withEachObject(edit.after, [&name = name, &kind = kind](Object& object) {
                std::erase_if(object.properties,
                              [&](const Property& each) { return object.className == name && !kind.field(each.name); });
            });
    }
    for (const auto& [name, kind] : edit.before.settings->classes) {
        bool isPlaced = false;
        for (const auto& [roomName, room] :
             formatOf(kind) == Format::Ldtk && nameAmong(settings->classes, name, kind).empty() ? edit.after.rooms
                                                                                                : ByName<Room>())
            forEachObject(*room, [&, &name = name](const Layer&, const Object& object) {
                isPlaced = isPlaced || object.className == name;
            });
        if (isPlaced)
            return fail("LDtk would lose every '{}' with its class; delete those first", name);
    }
    return {};
}

} // namespace

std::string identifierFor(std::string_view name, const std::function<bool(const std::string&)>& taken)
{
    std::string plain = name.empty() || (name.front() >= '0' && name.front() <= '9') ? "_" : "";
    for (const char character : name)
        plain += (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z')
                         || (character >= '0' && character <= '9')
                     ? character
                     : '_';
    std::string unused = plain;
    for (int number = 2; taken && taken(unused); ++number)
        unused = plain + std::to_string(number);
    return unused;
}

Result<> checkIdentifier(std::string_view kind, const std::string& name)
{
    return identifierFor(name) == name
               ? Result<>()
               : fail("LDtk cannot name a {} '{}'; it allows only letters, digits and _, as in '{}'", kind, name,
                      identifierFor(name));
}

Result<> LdtkEdit::adoptTileset(const std::string& name)
{
    const Tileset* found = edit.after.tileset(name);
    if (found ? fileOf(*found) == file : !itemWith(defs["tilesets"], "identifier", name).isNull())
        return {};
    if (!found || isLinked(*found))
        return fail("'{}' is not a tileset of '{}'", name, file);
    Tileset tileset = *found;
    tileset.extras.remove(importedFromKey);
    tileset.extras.set(linkKeyName, newLink(Format::Ldtk, file, std::to_string(nextUid++), name));
    return conformSheet(*this, nullptr, std::move(tileset));
}

Result<Room> adoptLdtkRoom(GameEdit& edit, Room room, const Room& model)
{
    const std::string& file = fileOf(model);
    const bool isCopy = fileOf(room) == file;
    const bool hasIids = !parseInteger(linkOf(model)["part"].text());
    long long uid = firstFreeUid(edit.after, file, edit.state.file(file).summary);
    for (const Room* other : roomsInFile(edit.after, file))
        uid = std::max(uid, parseInteger(linkOf(*other)["part"].text()).value_or(0) + 1);
    room.extras.set(linkKeyName, newLink(Format::Ldtk, file, hasIids ? ldtk::iidOf(room.id) : std::to_string(uid),
                                         levelIdentifierFor(edit.after, room, file)));
    std::vector<Shared<Layer>> given = std::exchange(room.layers, {});
    for (const Shared<Layer>& each : isCopy ? given : model.layers) {
        Layer layer = isCopy || !linkOf(*each).find("key") ? *each : emptyLayerLike(*each, room);
        if (linkOf(layer).find("key"))
            layer.extras.edit(linkKeyName).remove("iid");
        if (linkOf(layer).find("key") || (isCopy && isOwnLayer(layer)))
            room.layers.emplace_back(std::move(layer));
    }
    if (isCopy)
        return room;

    room.tileSize = model.tileSize;
    room.background = room.background ? room.background : model.background;
    for (const Property& field : model.properties) {
        if (!findProperty(room.properties, field.name))
            room.properties.push_back(unsetLike(field));
    }
    if (!holdsTerrain(room.layers))
        room.layers.emplace_back(blankTerrainOf(room.id));
    for (const Shared<Layer>& own : given) {
        const auto slot = std::ranges::find(room.layers, own->content.index(),
                                            [](const Shared<Layer>& layer) { return layer->content.index(); });
        if (*own == emptied(*own))
            continue;
        if (slot == room.layers.end() || (!own->as<TerrainLayer>() && !own->as<ObjectLayer>()))
            return fail("a new level has the layers of '{}', which have no place for what is in '{}'", file, own->name);
        Layer layer = **slot;
        layer.content = own->content;
        *slot = std::move(layer);
    }
    return room;
}

Result<> conformToLdtk(GameEdit& edit)
{
    std::set<std::string> files;
    for (const auto& [old, now] : edit.changes(&Project::tilesets, Format::Ldtk)) {
        if (!now)
            return fail("the tileset '{}' is part of '{}', and can be deleted only in LDtk", old->name, fileOf(*old));
        LdtkEdit ldtk(edit, fileOf(*now));
        RW_CHECK(conformSheet(ldtk, old, *now));
    }
    for (const auto& [name, site] :
         edit.before.settings.isSame(edit.after.settings) ? ByName<Site>() : edit.before.sites) {
        if (formatOf(*site) != Format::Ldtk)
            continue;
        RW_CHECK(conformClasses(edit, fileOf(*site)));
        break;
    }
    for (const auto& [old, now] : edit.changes(&Project::rooms, Format::Ldtk)) {
        LdtkEdit ldtk(edit, fileOf(now ? *now : *old));
        if (now)
            RW_CHECK(conformLevel(ldtk, old, *edit.after.room(now->name)));
        if (!old || !now)
            files.insert(ldtk.file);
    }

    for (const auto& [old, now] : edit.changes(&Project::ruleSets, Format::Ldtk)) {
        if (LdtkEdit ldtk(edit, fileOf(now ? *now : *old)); now)
            RW_CHECK(ldtk.conformRules(old, *now));
    }
    for (const auto& [old, now] : edit.changes(&Project::sites, Format::Ldtk))
        files.insert(fileOf(now ? *now : *old));
    for (const std::string& file : files)
        RW_CHECK(conformWorlds(edit, file));
    return {};
}

} // namespace rw::linked
