#include "core/edit/object_edits.h"
#include "core/edit/rewriting.h"
#include "core/foreign/tiled_conventions.h"
#include "core/layout/scene.h"
#include "core/layout/site_layout.h"
#include "core/terrain/automap_rules.h"
#include "importers/linked/game_edit.h"
#include "importers/linked/tiled/describing.h"

/// What Tiled's files can hold of an edit.
namespace rw::linked {
namespace {

Result<> adoptImages(GameEdit& edit, Tileset& tileset, const Path& folder)
{
    RW_TRY(tileset.file, tileset.extras[tiled::notesKey].find(tiled::keptSource)
                             ? tileset.file
                             : edit.gameAssetFor(tileset.file, folder));
    std::uint32_t next =
        tileCountOf(tileset)
        - (std::ranges::any_of(tileset.tiles,
                               [&](const auto& each) { return tileNumberOf(tileset, each.first).has_value(); })
               ? 0
               : 1);
    for (auto& [key, details] : tileset.tiles) {
        RW_TRY(details.file, edit.gameAssetFor(details.file, folder));
        if (tileset.isCollection() && !tileNumberOf(tileset, key))
            details.extras.edit(tiled::notesKey).set("id", std::to_string(next++));
    }
    return {};
}

/// A tileset of the project's own becomes the game's when a map first uses it, beside the game's others.
Result<> adoptTileset(GameEdit& edit, const std::string& name, const std::string& map)
{
    const Tileset* found = edit.after.tileset(name);
    if (!found || (isLinked(*found) && formatOf(*found) != Format::Tiled))
        return fail("'{}' is not a tileset that a map of Tiled's can use", name);
    if (isLinked(*found))
        return {};
    Path model = Path(map).replace_extension(map.ends_with('x') ? ".tsx" : ".tsj");
    for (const auto& [other, tileset] : edit.after.tilesets)
        model = formatOf(*tileset) == Format::Tiled && !isEmbedded(*tileset) ? Path(fileOf(*tileset)) : model;
    Tileset tileset = *found;
    const std::string file = edit.unusedFile(model.parent_path(), name, model.extension() == ".tsx" ? ".tsx" : ".tsj");
    tileset.extras.remove(importedFromKey);
    tileset.extras.set(linkKeyName, newLink(Format::Tiled, file, "", Path(file).stem().string()).add("title", name));
    RW_CHECK(adoptImages(edit, tileset, model.parent_path()));
    edit.listFile(file);
    edit.after = edit.after.with(std::move(tileset));
    return {};
}

Result<> checkTile(GameEdit& edit, const Tile& tile, const std::string& file)
{
    RW_CHECK(adoptTileset(edit, tile.tileset, file));
    if (!tileNumberOf(*edit.after.tileset(tile.tileset), tile.key))
        return fail("Tiled has no number for that tile of '{}'", tile.tileset);
    return {};
}

Result<> conformProperties(GameEdit& edit, Properties& properties, const Room* room, const std::string& file)
{
    for (Property& property : properties) {
        if (property.type == "point")
            return fail("Tiled has no property of the type 'point', as '{}' is", property.name);
        if (const long long number = property.value.integer().value_or(0);
            property.type == "int" && !std::in_range<std::int32_t>(number))
            return fail("'{}' would be {}, which is too large for an int of Tiled's", property.name, number);
        if (const std::string& version = edit.state.file(file).summary.text();
            property.type == "list" && !version.empty() && parseInteger(version.substr(version.find('.') + 1)) < 12)
            return fail("'{}' is a list, which Tiled has only from 1.12, and '{}' is of {}", property.name, file,
                        version);
        if (property.type == "file" && edit.after.assets.contains(property.value.text())) {
            RW_TRY(property.value, edit.gameAssetFor(property.value.text(), Path(file).parent_path()));
        }
    }
    for (const Id target : room ? referencesIn(properties) : std::vector<Id>()) {
        if (const Room* other = findObject(*room, target).object ? nullptr : findObject(edit.after, target).room)
            return fail("Tiled cannot refer to an object of another map, as that of '{}' is", other->name);
    }
    return {};
}

Result<> conformObject(GameEdit& edit, Object& object, const Room* room, const std::string& file)
{
    if (object.shape == Shape::Curve)
        return fail("Tiled has no curves; draw a line");
    if (object.shape == Shape::Tile)
        RW_CHECK(checkTile(edit, object.tile, file));
    const auto source = edit.after.settings->templates.find(object.templateName);
    if (source != edit.after.settings->templates.end()) {
        for (const Property& inherited : source->second.properties) {
            if (!findProperty(object.properties, inherited.name))
                return fail("'{}' comes from the template '{}', and an instance cannot be without it", inherited.name,
                            source->first);
        }
        if (!isLinked(source->second)) {
            const bool isXml = file.ends_with('x');
            Path folder = Path(file).parent_path();
            for (const auto& [name, other] : edit.after.settings->templates)
                folder = isLinked(other) ? Path(fileOf(other)).parent_path() : folder;
            const std::string own = edit.unusedFile(folder, source->first, isXml ? ".tx" : ".tj");
            edit.changeSettings([&](Settings& settings) {
                settings.templates[object.templateName].extras.set(
                    linkKeyName, newLink(Format::Tiled, own, "", Path(own).stem().string()));
            });
            edit.listFile(own);
        }
    }
    return conformProperties(edit, object.properties, room, file);
}

Result<> conformLayer(GameEdit& edit, const Room& room, Layer& layer, const Layer* old)
{
    if (layer.as<TerrainLayer>() || layer.as<DataLayer>() || layer.as<UnknownLayer>()) {
        markAsOwn(layer);
        return {};
    }
    layer.extras.remove(ownLayerKey);
    if (auto* image = std::get_if<ImageLayer>(&layer.content)) {
        RW_TRY(image->file, edit.gameAssetFor(image->file, Path(fileOf(room)).parent_path()));
    }
    if (const auto* tiles = layer.as<TileLayer>()) {
        if (!tiles->rules.empty())
            return fail("Tiled has no layers that rules fill, so '{}' cannot have a rule set; use the terrain brush or "
                        "automapping",
                        layer.name);
        if (!tiles->loose.empty() || room.cellSizeOf(layer) != room.tileSize)
            return fail("Tiled has one grid for all layers, and one tile in each cell, which '{}' would not",
                        layer.name);
        std::set<TileCell> used;
        const Grid<TileCell> was = old && old->as<TileLayer>() ? old->as<TileLayer>()->cells : Grid<TileCell>();
        for (const Rect& area : was.changedCells(tiles->cells))
            tiles->cells.forEachIn(area, [&](Point, TileCell tile) { used.insert(tile); });
        for (const TileCell tile : used)
            RW_CHECK(checkTile(edit, tiles->tileOf(tile), fileOf(room)));
    }
    return conformProperties(edit, layer.properties, &room, fileOf(room));
}

/// For the properties in a map that name another.
void followMapFile(Room& room, const Path& from, const Path& to)
{
    const Path folder = Path(fileOf(room)).parent_path();
    const auto follow = [&](auto& thing) {
        for (Property& property : thing.properties) {
            if (property.type == "file" && (folder / property.value.text()).lexically_normal() == from)
                property.value = Path(property.value.text()).replace_filename(to.filename()).generic_string();
        }
    };
    room = *withEachObject(withEachLayer(Project().with(room), follow), follow).room(room.name);
    follow(room);
}

Result<> renameMapFile(GameEdit& edit, Room& room)
{
    const Path was = fileOf(room);
    if (automap::looksLikeRuleMap(room))
        return fail("'{}' is a rule map, which a list of rules may name; rename its file, and change that list",
                    was.string());
    if (std::error_code ignored; std::filesystem::is_symlink(edit.state.pathOf(was), ignored))
        return fail("'{}' is a link to another file, and cannot be renamed here", was.string());
    Room unplaced = room;
    unplaced.extras.remove(linkKeyName);
    edit.after = edit.after.with(std::move(unplaced));
    const std::string file = edit.unusedFile(was.parent_path(), room.name, was.extension().string());
    room.extras.edit(linkKeyName).set("file", file).set("name", Path(file).stem().string());
    edit.changeSettings([&](Settings& settings) { std::erase(settings.game.files, was.generic_string()); });
    edit.after = withEach(edit.after.with(room), &Project::rooms, [&](Room& each) {
        if (formatOf(each) == Format::Tiled)
            followMapFile(each, was, file);
    });
    room = *edit.after.room(room.name);
    return {};
}

Result<> conformRoom(GameEdit& edit, const Room* old, Room room)
{
    if (old && old->name != room.name)
        RW_CHECK(renameMapFile(edit, room));
    if (!old || old->name != room.name)
        edit.listFile(fileOf(room));
    if (room.trim != Size{})
        return fail("a map of Tiled's is a whole number of tiles, which '{}' would not be", room.name);
    const Room proposed = room;
    RW_CHECK(changeNewLayers(room, old,
                             [&](Layer& layer, const Layer* was) { return conformLayer(edit, proposed, layer, was); }));
    RW_CHECK(changeNewObjects(room, old, [&](const Layer&, Object& object) {
        return conformObject(edit, object, &proposed, fileOf(proposed));
    }));
    RW_CHECK(conformProperties(edit, room.properties, &proposed, fileOf(room)));
    if (room != *edit.after.room(room.name))
        edit.after = edit.after.with(std::move(room));
    return {};
}

bool usesTileset(const Room& room, const std::string& name)
{
    bool uses = false;
    for (const Shared<Layer>& layer : room.layers) {
        if (const auto* tiles = layer->as<TileLayer>();
            tiles && std::ranges::count(tiles->legend, name, &TileSource::tileset) > 0)
            tiles->cells.forEachIn(room.cells(), [&](Point, TileCell tile) {
                uses = uses || tiles->legend[tile.source - 1].tileset == name;
            });
    }
    forEachObject(room, [&](const Layer&, const Object& object) { uses = uses || object.tile.tileset == name; });
    return uses;
}

Result<> conformTileset(GameEdit& edit, const Tileset* old, const Tileset* now)
{
    if (!now) {
        if (!isEmbedded(*old) && edit.after.settings->game.files.size() > 1)
            edit.changeSettings([&](Settings& settings) { std::erase(settings.game.files, fileOf(*old)); });
        for (const auto& [name, room] : ByName<Room>(edit.after.rooms)) {
            if (isLinked(*room) && usesTileset(*room, old->name))
                return fail("the map '{}' has tiles of '{}', which it would lose", name, old->name);
            if (Room without = *room; std::erase(without.tilesets, old->name) > 0)
                edit.after = edit.after.with(std::move(without));
        }
        return {};
    }
    if (old && old->extras[tiled::notesKey].find(tiled::keptSource))
        return fail("'{}' stands in for a tileset whose file is missing, and cannot be changed", old->name);
    Tileset tileset = *now;
    if (old && isLinked(*old) && old->name != now->name) {
        Json& link = tileset.extras.edit(linkKeyName).set("title", now->name);
        if (isEmbedded(tileset))
            link.set("name", now->name).set("part", now->name);
    }
    RW_CHECK(adoptImages(edit, tileset, Path(fileOf(tileset)).parent_path()));
    RW_CHECK(conformProperties(edit, tileset.properties, nullptr, fileOf(tileset)));
    if (old && columnsOf(tileset) < columnsOf(*old)) {
        for (const auto& [name, room] : edit.after.rooms) {
            if (isLinked(*room) && usesTileset(*room, tileset.name))
                return fail("'{}' would have fewer columns, and Tiled could no longer number all of its tiles in '{}'",
                            tileset.name, name);
        }
    }
    edit.after = edit.after.with(std::move(tileset));
    return {};
}

Result<> conformWorldFile(GameEdit& edit, const Site& old, const Site& site)
{
    std::optional<std::vector<PlacedInstance>> before;
    std::optional<std::vector<PlacedInstance>> after;
    for (const auto& [id, instance] : old.instances) {
        const Room* was = edit.before.room(instance->room);
        const Room* room = was && !site.instance(id) ? withId(edit.after.rooms, was->id, was->name) : nullptr;
        // It may have been known only through this world.
        if (room)
            edit.listFile(fileOf(*room));
        if (!linkOf(*instance)["byPattern"].isTrue() || (was && !withId(edit.after.rooms, was->id, was->name)))
            continue;
        const auto placeIn = [&id = id](const std::vector<PlacedInstance>& layout) {
            return std::ranges::find(layout, id, &PlacedInstance::id)->bounds.origin();
        };
        if (!site.instance(id)
            || placeIn(before ? *before : before.emplace(layOut(edit.before, old)))
                   != placeIn(after ? *after : after.emplace(layOut(edit.after, site))))
            return fail("'{}' places '{}' by a pattern in its file's name, so it cannot be moved, renamed or taken out",
                        fileOf(site), instance->room);
    }
    return {};
}

Result<> checkNotAFieldsType(const Settings& settings, const std::string& className)
{
    for (const auto& [name, kind] : settings.classes) {
        for (const Field& field : kind.fields) {
            if (field.type == "class" && linkOf(field)["propertytype"] == className)
                return fail("'{}' is the type of '{}' in '{}', and can be changed only in Tiled", className, field.name,
                            name);
        }
    }
    return {};
}

Result<> conformClasses(GameEdit& edit)
{
    std::string file;
    for (const auto& [key, read] : edit.state.files)
        file = file.empty() && key.ends_with(".tiled-project") ? key : file;
    Settings settings = *edit.after.settings;
    for (auto& [name, kind] : settings.classes) {
        const std::string oldName = nameAmong(edit.before.settings->classes, name, kind);
        if (!file.empty() && oldName.empty() && !isLinked(kind) && kind.fields.empty()
            && !builtInClasses().contains(name))
            kind.extras.set(linkKeyName, newLink(Format::Tiled, file, "", name).add("key", edit.ids.next().text()));
        const ObjectClass* old = oldName.empty() ? nullptr : &edit.before.settings->classes.at(oldName);
        if (old && (oldName != name || old->fields != kind.fields))
            RW_CHECK(checkNotAFieldsType(*edit.before.settings, oldName));
        for (Field& field : formatOf(kind) == Format::Tiled ? std::span(kind.fields) : std::span<Field>()) {
            const Field* was = old ? old->field(field.name) : nullptr;
            if (was && *was == field)
                continue;
            if (field.type == "point" || field.type == "row" || field.type == "list")
                return fail("a class of Tiled's has no field of the type '{}', as '{}' would be", field.type,
                            field.name);
            if (was && was->type != field.type)
                field.extras.remove(linkKeyName);
            if (field.type == "enum" && !isLinked(field))
                field.extras.set(linkKeyName, Json().add("propertytype", name + ' ' + field.name));
            shareOptions(settings.classes, field, "propertytype");
        }
    }
    for (const auto& [name, kind] : edit.before.settings->classes)
        RW_CHECK(nameAmong(settings.classes, name, kind).empty() ? checkNotAFieldsType(*edit.before.settings, name)
                                                                 : Result<>());
    edit.changeSettings([&](Settings& changed) { changed.classes = settings.classes; });
    return {};
}

} // namespace

Result<Room> adoptTiledRoom(GameEdit& edit, Room room, const Room* model)
{
    const Path like = model ? fileOf(*model) : "map.tmx";
    const std::string file = edit.unusedFile(like.parent_path(), room.name, like.extension().string());
    room.extras.set(linkKeyName, newLink(Format::Tiled, file, "", Path(file).stem().string()));
    return room;
}

Result<> conformToTiled(GameEdit& edit)
{
    for (const auto& [old, now] : edit.changes(&Project::tilesets, Format::Tiled))
        RW_CHECK(conformTileset(edit, old, now));
    const std::vector<Change<Room>> rooms = edit.changes(&Project::rooms, Format::Tiled);
    for (const auto& [old, now] : rooms) {
        if (now)
            RW_CHECK(conformRoom(edit, old, *edit.after.room(now->name)));
        else if (edit.after.settings->game.files.size() > 1)
            edit.changeSettings([&old = old](Settings& settings) { std::erase(settings.game.files, fileOf(*old)); });
    }
    for (const auto& [name, site] :
         layoutsDiffer(edit.before, edit.after) ? ByName<Site>(edit.after.sites) : ByName<Site>()) {
        if (const Site* old = formatOf(*site) == Format::Tiled ? withId(edit.before.sites, site->id, name) : nullptr)
            RW_CHECK(conformWorldFile(edit, *old, *site));
    }
    if (edit.before.settings.isSame(edit.after.settings))
        return {};
    const Shared<Settings> settings = edit.after.settings;
    for (auto [name, source] : settings->templates) {
        if (!isLinked(source)
            || (edit.before.settings->templates.contains(name) && edit.before.settings->templates.at(name) == source))
            continue;
        RW_CHECK(conformObject(edit, source, nullptr, fileOf(source)));
        if (source.shape == Shape::Tile && isEmbedded(*edit.after.tileset(source.tile.tileset)))
            return fail("Tiled cannot make a template of a tile of '{}', which is embedded in a map",
                        source.tile.tileset);
    }
    for (const auto& [name, source] : edit.before.settings->templates) {
        if (isLinked(source) && !edit.after.settings->templates.contains(name))
            edit.changeSettings(
                [&source = source](Settings& changed) { std::erase(changed.game.files, fileOf(source)); });
    }
    return conformClasses(edit);
}

} // namespace rw::linked
