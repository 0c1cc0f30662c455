#include "core/edit/game_references.h"
#include "core/edit/object_edits.h"
#include "core/edit/registry_edits.h"
#include "core/edit/site_edits.h"
#include "core/edit/subject_edits.h"
#include "core/layout/site_layout.h"
#include "core/registry/game_tables.h"
#include "core/resolve/terrain_types.h"
#include "importers/linked/mfdb/mfdb_game.h"
#include "importers/mfdb/game.h"

/// Keeps an MFDB game's rooms and its tables in step, whichever was edited.
namespace rw::linked {
namespace {

bool holdsSprite(const Table& table)
{
    return table.columns().size() == 2 && table.columns()[1].name == "data_uri";
}

bool hasRow(const Project& project, const std::string& table, const std::string& key)
{
    return project.registry(table) && Reference{.target = table, .targetColumn = 0}.rowOf(project, key).has_value();
}

Result<> conformTerrain(GameEdit& edit, const Layer& layer, const Layer* old)
{
    for (const std::string& key : layer.as<TerrainLayer>()->legend) {
        if ((old && std::ranges::count(old->as<TerrainLayer>()->legend, key) > 0)
            || hasRow(edit.after, objectRulesTable, key))
            continue;
        if (key != solidTerrain)
            return fail("the game's {} has no '{}'; add a row for it first", objectRulesTable, key);
        const Json row = Json()
                             .add("object_id", key)
                             .add("is_solid", true)
                             .add("interactable", false)
                             .add("damage", 0)
                             .add("description", "A wall");
        RW_TRY(edit.after,
               addRecord(edit.after, objectRulesTable,
                         Json(row).add("fallback_color", TerrainTypes(edit.after)[key].color.text()), edit.ids));
    }
    return {};
}

/// The game takes a cell's object for its terrain where it has no other.
void fillTerrainFromObjects(Room& room)
{
    Layer layer = room.terrainLayer();
    auto& terrain = std::get<TerrainLayer>(layer.content);
    Grid<std::uint16_t>::Draft cells(terrain.cells);
    for (const Shared<Layer>& each : room.layers) {
        if (const auto* data = each->as<DataLayer>(); data && !isOwnLayer(*each))
            data->cells.forEachIn(room.cells(), [&](Point cell, std::uint16_t value) {
                if (terrain.at(cell).empty())
                    cells.set(cell, terrain.cellFor(data->legend[value - 1]).value_or(0));
            });
    }
    terrain.cells = cells.finish();
    if (layer != room.terrainLayer())
        *std::ranges::find(room.layers, &room.terrainLayer(), &Shared<Layer>::get) = std::move(layer);
}

Result<> conformActor(GameEdit& edit, const Room& room, const Room* oldRoom, Object& object,
                      std::set<std::string>& taken)
{
    const bool isStart = object.className == startClass;
    if (!isStart && object.className != "spawn")
        return fail(
            "the game has only actors, which are of the class 'spawn'; put other objects on a layer of their own");
    const std::string levels = mfdb::tableAt(edit.after, mfdb::levels);
    if (const Json first = edit.after.registry(levels)->table.cell(0, 0);
        isStart && first.text() != linkOf(oldRoom ? *oldRoom : room)["part"].text() && first.text() != room.name)
        return fail("the game always starts in its first level, '{}'", first.text());
    object.position = object.toRoom(object.localBox().centre());
    object = {.id = object.id,
              .name = object.name,
              .className = object.className,
              .shape = Shape::Point,
              .position = object.position,
              .properties = object.properties};

    const Object* was = oldRoom ? findObject(*oldRoom, object.id).object : nullptr;
    // A start that has been placed anew is the same player.
    forEachObject(oldRoom && isStart && !was ? *oldRoom : Room(), [&](const Layer&, const Object& other) {
        if (other.className == startClass && !findObject(room, other.id).object) {
            object.name = other.name;
            object.properties = other.properties;
            taken.erase(other.name);
        }
    });
    if (was && was->name == object.name)
        return {};
    const Property* type = findProperty(object.properties, "actor");
    const std::string stem = !object.name.empty()                  ? object.name
                             : type && !type->value.text().empty() ? type->value.text()
                                                                   : "actor";
    const bool isMoved = !was && findObject(edit.before, object.id).object;
    for (int number = 1; object.name.empty() || (!isMoved && taken.contains(object.name)); ++number)
        object.name = fmt::format("{}_{}", stem, number);
    taken.insert(object.name);
    return {};
}

Result<> conformLevel(GameEdit& edit, const Room* old, Room& room)
{
    if (room.tileSize != Size(mfdb::tileSide) || room.trim != Size{} || room.grid != GridStyle()
        || (old && old->background != room.background))
        return fail("the game's levels are orthogonal, and have tiles of {0}x{0}, and no background", mfdb::tileSide);
    room.extras.edit(linkKeyName).set("part", old && old->name == room.name ? linkOf(*old)["part"] : Json(room.name));
    room.extras.edit(linkKeyName).set("name", linkOf(room)["part"]);
    bool hasActors = old != nullptr;
    RW_CHECK(changeNewLayers(room, old, [&](Layer& layer, const Layer* was) -> Result<> {
        if (layer.as<GroupLayer>())
            return fail("the game's levels have no groups of layers");
        const bool isOfGame = was || layer.as<TerrainLayer>()
                              || (layer.as<ObjectLayer>() && !std::exchange(hasActors, true))
                              || (!old && layer.as<DataLayer>() && layer.name == mfdb::objectTypeLayer);
        if (!isOfGame)
            markAsOwn(layer);
        return {};
    }));
    fillTerrainFromObjects(room);
    RW_CHECK(conformTerrain(edit, room.terrainLayer(), old ? &old->terrainLayer() : nullptr));
    const auto lacks = [&]<class Content>(const Content&) {
        return std::ranges::none_of(
            room.layers, [](const Shared<Layer>& layer) { return layer->as<Content>() && !isOwnLayer(*layer); });
    };
    if (!old && lacks(DataLayer{}))
        room.layers.emplace(room.layers.begin() + 1, Layer{edit.ids.next(), mfdb::objectTypeLayer, DataLayer{}});
    if (lacks(ObjectLayer{}) || lacks(DataLayer{}))
        return fail("each level of the game has a layer for its actors, and one for the column {}",
                    mfdb::objectTypeLayer);
    std::set<std::string> taken;
    for (const auto& [name, other] : edit.before.rooms)
        forEachObject(*other, [&](const Layer&, const Object& object) { taken.insert(object.name); });
    const Room proposed = room;
    return changeNewObjects(
        room, old, [&](const Layer&, Object& object) { return conformActor(edit, proposed, old, object, taken); });
}

Result<> checkOnlyOwnChanged(const Room* old, Room* room)
{
    const auto gamesPartOf = [](const Room& each) {
        Room part{.name = each.name, .size = each.size, .victory = each.victory, .properties = each.properties};
        for (const Shared<Layer>& layer : each.layers) {
            if (!isOwnLayer(*layer))
                part.layers.emplace_back(Layer{.content = layer->content});
        }
        return part;
    };
    if (old && room)
        RW_CHECK(changeNewLayers(*room, old, [](Layer& layer, const Layer* was) {
            if (!was)
                markAsOwn(layer);
            return Result<>();
        }));
    return !old || (room && gamesPartOf(*old) == gamesPartOf(*room))
               ? Result<>()
               : fail("'{}' is made from this game's tables, and can be changed only there", old->name);
}

Result<> followRenamedLevels(GameEdit& edit)
{
    const std::string name = mfdb::levelTableOf(edit.after);
    const Registry* before = edit.before.registry(name);
    const Table table = before ? edit.after.registry(name)->table : Table();
    for (std::size_t row = 0; before && before->table.rows.size() == table.rows.size() && row < table.rows.size();
         ++row) {
        const std::string was = before->table.cell(row, 0).text();
        const std::string now = table.cell(row, 0).text();
        if (was == now || !edit.after.room(was) || hasRow(edit.after, name, was))
            continue;
        RW_TRY(edit.after, rename(edit.after, {Subject::Kind::Room, was}, now));
        Room room = *edit.after.room(now);
        room.extras.edit(linkKeyName).set("part", now).set("name", now);
        edit.after = edit.after.with(std::move(room));
    }
    return {};
}

/// Reads the rooms from the tables again. All that only Roomwright knows of them stays.
Result<> followTables(GameEdit& edit, const std::string& manifest, bool readsSprites)
{
    RW_CHECK(followRenamedLevels(edit));
    Project own;
    Project rest = edit.after;
    const auto setAside = [&](auto things, const auto& partOf) {
        for (const auto& [name, thing] : edit.after.*things) {
            if (formatOf(*thing) != Format::Mfdb)
                continue;
            rest.*things = (rest.*things).without(name);
            if (auto part = partOf(*thing))
                own = own.with(std::move(*part));
        }
    };
    const auto partOf = [](const auto& thing) { return ownPartOf(thing); };
    setAside(&Project::rooms, [](const Room& room) { return ownPartOf(room, mfdbAliasesOf(room)); });
    setAside(&Project::sites, partOf);
    setAside(&Project::worlds, partOf);
    if (readsSprites)
        setAside(&Project::sprites, partOf);
    for (const auto& [name, asset] : readsSprites ? edit.after.assets : ByName<Asset>())
        rest.assets = name.starts_with(madeAssetsFolder) ? rest.assets.without(name) : rest.assets;
    for (const auto& [name, registry] : edit.after.registries)
        rest.registries = isGameAsset(registry->file) ? rest.registries.without(name) : rest.registries;

    GameReading reading{.folder = edit.state.folder, .own = own, .format = std::string(formatWords.of(Format::Mfdb))};
    ImportJob job(rest, {});
    job.game = &reading;
    RW_CHECK(readDatabaseGame(job, edit.state.pathOf(manifest), readsSprites));
    edit.after = withOwnParts(job.project(), own);
    return {};
}

Result<> followRenamedSprite(GameEdit& edit, SpriteSheet sprite)
{
    for (const auto& [name, registry] : ByName<Registry>(edit.after.registries)) {
        if (!holdsSprite(registry->table) || registry->table.rows.size() != 1
            || registry->table.cell(0, 0) != linkOf(sprite)["part"])
            continue;
        RW_TRY(edit.after, setCell(edit.after, name, 0, 0, sprite.name));
        sprite.extras.edit(linkKeyName).set("part", sprite.name).set("name", sprite.name);
        edit.after = edit.after.with(sprite);
        break;
    }
    return {};
}

} // namespace

Result<Room> adoptMfdbRoom(GameEdit& edit, Room room, const Room& model)
{
    room.extras.remove(linkKeyName);
    if (linkOf(model)["followsTables"].isTrue())
        return room;
    room.tileSize = model.tileSize;
    room.extras.set(linkKeyName, newLink(Format::Mfdb, fileOf(model), room.name, room.name));
    std::erase_if(room.layers, [](const Shared<Layer>& layer) {
        return layer->as<TileLayer>() && layer->as<TileLayer>()->cells.empty();
    });
    for (const auto& [name, site] : ByName<Site>(edit.after.sites)) {
        if (formatOf(*site) == Format::Mfdb && instanceCount(edit.after, room.name) == 0) {
            Rect bounds;
            for (const PlacedInstance& each : layOut(edit.after, *site))
                bounds = bounds.united(each.bounds);
            RW_TRY(edit.after, addInstance(edit.after, name, unusedInstanceId(*site, room.name), room.name,
                                           {bounds.right() + 4 * mfdb::tileSide, bounds.y}));
        }
    }
    return room;
}

Result<> conformToMfdb(GameEdit& edit)
{
    const std::vector<std::string>& files = edit.before.settings->game.files;
    const auto manifest =
        std::ranges::find_if(files, [](const std::string& file) { return file.ends_with(".bejson"); });
    if (manifest == files.end())
        return {};
    const bool followsAll = mfdb::levelTableOf(edit.before).empty();
    bool areLevelsEdited = false;
    bool areSpritesEdited = false;
    Result<> allowed;
    edit.before.registries.diff(edit.after.registries, [&](const std::string& name, const Shared<Registry>* old,
                                                           const Shared<Registry>* now) {
        const Registry& registry = **(now ? now : old);
        if (old && isGameAsset(registry.file))
            allowed = fail("{} is made from the game's own tables, and can be changed only there", name);
        areSpritesEdited = areSpritesEdited || followsAll || holdsSprite(registry.table);
        areLevelsEdited = areLevelsEdited || areSpritesEdited || registry.file.find("tile_chunk_") != std::string::npos
                          || name == mfdb::tableAt(edit.before, mfdb::levels)
                          || name == mfdb::tableAt(edit.before, mfdb::actors);
    });
    RW_CHECK(allowed);

    for (const auto& [old, now] : edit.changes(&Project::sprites, Format::Mfdb)) {
        if (old && now && old->name != now->name)
            RW_CHECK(followRenamedSprite(edit, *now));
    }
    for (const auto& [old, now] : edit.changes(&Project::rooms, Format::Mfdb)) {
        std::optional<Room> room = now ? std::optional(*now) : std::nullopt;
        if (room && !followsAll)
            RW_CHECK(conformLevel(edit, old, *room));
        RW_CHECK(followsAll ? checkOnlyOwnChanged(old, room ? &*room : nullptr)
                            : writeLevelTables(edit, old, room ? &*room : nullptr));
        if (room && *room != *now)
            edit.after = edit.after.with(std::move(*room));
    }
    return areLevelsEdited ? followTables(edit, *manifest, areSpritesEdited) : Result<>();
}

} // namespace rw::linked
