#include "core/base/text.h"
#include "core/edit/room_origin.h"
#include "core/render/images.h"
#include "importers/linked/ldtk/ldtk_saver.h"

/// One level of an LDtk project, with the cells of its layers.
namespace rw::linked {
namespace {

int wholeAt(const Json& json, std::string_view key)
{
    return static_cast<int>(
        std::clamp<long long>(json[key].integer().value_or(0), -limits::coordinate, limits::coordinate));
}

Json describeLayer(LdtkSaver& saver, const LdtkSaver::Side& side, const Room& room, const LdtkLayer& layer)
{
    const Json& definition = itemWith(side.defs["layers"], "uid", layer.uid());
    const int gridSize = std::max(wholeAt(definition, "gridSize"), 1);
    const LayerLook& look = layer.shown().look;
    const Point total = rounded(look.offset);
    const Point offset = total - Point(wholeAt(definition, "pxOffsetX"), wholeAt(definition, "pxOffsetY"));
    const Size cells = glm::max(ceilDiv(room.pixelSize() - offset, Size(gridSize)), Size(0));
    const RuleInputs inputs = layer.tiles ? layer.tiles->as<TileLayer>()->inputs : RuleInputs();
    const Json& usual =
        itemWith(side.defs["tilesets"], "uid",
                 definition[definition["autoTilesetDefUid"].isNull() ? "tilesetDefUid" : "autoTilesetDefUid"]);
    const Json& sheet = inputs.tileset.empty() ? usual : saver.tilesetDefOf(side, inputs.tileset);
    Json groups = Json::array();
    for (const Id group : inputs.groups) {
        if (saver.groupUids.contains(group))
            groups.push(saver.groupUids[group]);
    }
    Json entities = Json::array();
    for (const Shared<Object>& object : objectsIn(layer.objects))
        entities.push(saver.describeEntity(side, room, layer, *object));

    Json json = Json()
                    .add("__identifier", definition["identifier"])
                    .add("__type", definition["__type"])
                    .add("__cWid", cells.x)
                    .add("__cHei", cells.y);
    json.add("__gridSize", gridSize)
        .add("__opacity", look.opacity)
        .add("__pxTotalOffsetX", total.x)
        .add("__pxTotalOffsetY", total.y);
    json.add("__tilesetDefUid", sheet["uid"])
        .add("__tilesetRelPath", sheet["relPath"])
        .add("iid", saver.layerIidOf(room, layer));
    json.add("levelId", saver.levelUidOf(room))
        .add("layerDefUid", layer.uid())
        .add("pxOffsetX", offset.x)
        .add("pxOffsetY", offset.y)
        .add("visible", look.visible);
    json.add("optionalRules", std::move(groups))
        .add("intGridCsv", Json::array())
        .add("autoLayerTiles", Json::array())
        .add("seed", inputs.seed);
    return json.add("overrideTilesetUid", &sheet == &usual ? Json() : sheet["uid"])
        .add("gridTiles", Json::array())
        .add("entityInstances", std::move(entities));
}

/// A layer of a level, before and after.
struct LayerChange {
    Json& json;
    const Json& old; ///< Null if it is new.
    const Json& definition;
    const Room& room;
    const LdtkLayer& layer;
    const LdtkLayer* was;
    Point shift; ///< Of the room's top left, in this layer's cells.

    Size size() const { return {wholeAt(json, "__cWid"), wholeAt(json, "__cHei")}; }
    Size oldSize() const { return {wholeAt(old, "__cWid"), wholeAt(old, "__cHei")}; }
    bool isInPlace() const { return was && shift == Point{} && size() == oldSize(); }
};

void writeGrid(const LayerChange& change)
{
    const KeyGrid& keys = change.layer.keys();
    const KeyGrid* oldKeys = change.was && change.was->grid ? &change.was->keys() : nullptr;
    if (change.isInPlace() && oldKeys && keys == *oldKeys)
        return;
    std::vector<long long> values{0};
    for (const std::string& key : keys.legend)
        values.push_back(valueOfKey(change.definition, key));
    const std::span<const Json> stored = change.old["intGridCsv"].items();
    const Size size = change.size();
    std::vector<Json> cells;
    Json sparse = Json::array();
    for (int index = 0; index < size.x * size.y; ++index) {
        const Point cell(index % size.x, index / size.x);
        const Point from = cell + change.shift;
        const bool isKept = oldKeys && !stored.empty() && Rect::at({}, change.oldSize()).contains(from)
                            && oldKeys->at(from) == keys.at(cell);
        cells.push_back(isKept ? stored[from.y * change.oldSize().x + from.x] : Json(values[keys.cells.at(cell)]));
        if (const long long value = cells.back().integer().value_or(0); value != 0)
            sparse.push(Json().add("coordId", index).add("v", value - 1));
    }
    change.json.edit("intGridCsv").setItems(std::move(cells));
    if (change.json.find("intGrid"))
        change.json.set("intGrid", std::move(sparse));
}

/// By row and column, each from the bottom up.
using Stacks = std::map<std::pair<int, int>, std::vector<Tile>>;

Stacks stacksOf(const Project& project, const Room& room, const Layer& layer, const Json& definition)
{
    const TileLayer& tiles = *layer.as<TileLayer>();
    const Size cellSize = room.cellSizeOf(layer);
    const Vec pivot(definition["tilePivotX"].number().value_or(0), definition["tilePivotY"].number().value_or(0));
    Stacks stacks;
    const auto add = [&](Point position, TileCell cell) {
        const Tile tile = tiles.tileOf(cell);
        const Size size = project.tileset(tile.tileset) ? project.tileset(tile.tileset)->tileSize : cellSize;
        const Point at =
            floorDiv(position - Point(0, size.y - cellSize.y) - rounded(pivot * Vec(cellSize - size)), cellSize);
        stacks[{at.y, at.x}].push_back(tile);
    };
    tiles.cells.forEachIn(room.cellsOf(layer), [&](Point cell, TileCell tile) { add(cell * cellSize, tile); });
    for (const LooseTile& each : tiles.loose)
        add(each.position, each.tile);
    return stacks;
}

void writeTiles(LdtkSaver& saver, const LayerChange& change, const Room* oldRoom)
{
    const Stacks stacks = stacksOf(saver.save.now, change.room, *change.layer.tiles, change.definition);
    const Json& sheet = saver.tilesetDefOf(saver.after, stacks.empty() ? "" : stacks.begin()->second.front().tileset);
    const Json& oldSheet = itemWith(saver.before.defs["tilesets"], "uid", change.old["__tilesetDefUid"]);
    const bool isAlike = change.isInPlace()
                         && std::ranges::all_of(std::array{"uid", "pxWid", "tileGridSize", "spacing", "padding"},
                                                [&](const char* key) { return sheet[key] == oldSheet[key]; });
    const Stacks oldStacks = isAlike && change.was->tiles
                                 ? stacksOf(saver.save.held, *oldRoom, *change.was->tiles, change.definition)
                                 : Stacks();
    const Size size = change.size();
    const auto isKept = [&](const std::pair<int, int>& cell) {
        return oldStacks.contains(cell) && stacks.contains(cell) && oldStacks.at(cell) == stacks.at(cell);
    };

    // What stays keeps its order, which need not be that of the cells.
    std::vector<Json> entries;
    auto next = stacks.begin();
    const auto addNewUpTo = [&](const std::pair<int, int>& end) {
        for (; next != stacks.end() && next->first <= end; ++next) {
            const Point cell(next->first.second, next->first.first);
            for (const Tile& tile :
                 isKept(next->first) || !Rect::at({}, size).contains(cell) ? std::span<const Tile>() : next->second)
                entries.push_back(ldtk::tileEntry({tile, cell * wholeAt(change.definition, "gridSize")}, sheet,
                                                  Json::array().push(cell.y * size.x + cell.x),
                                                  saver.isAtLeast("1.3.2")));
        }
    };
    for (const Json& entry : isAlike ? change.old["gridTiles"].items() : std::span<const Json>()) {
        const int place = entry["d"].empty() ? 0 : static_cast<int>(entry["d"].items().front().integer().value_or(0));
        const std::pair cell(place / std::max(size.x, 1), place % std::max(size.x, 1));
        addNewUpTo(cell);
        if (isKept(cell))
            entries.push_back(entry);
    }
    addNewUpTo({size.y, 0});
    change.json.set("gridTiles", Json::array(Json::Layout::Block).setItems(std::move(entries)));

    if (sheet.isNull() || sheet["uid"] == change.json["__tilesetDefUid"])
        return;
    Json& definition = *editItemWith(saver.out.edit("defs").edit("layers"), "uid", change.layer.uid());
    if (definition["tilesetDefUid"].isNull())
        definition.set("tilesetDefUid", sheet["uid"]);
    change.json.set("__tilesetDefUid", sheet["uid"])
        .set("__tilesetRelPath", sheet["relPath"])
        .set("overrideTilesetUid", definition["tilesetDefUid"] == sheet["uid"] ? Json() : sheet["uid"]);
}

void writeRuleTiles(const LdtkSaver& saver, const LayerChange& change)
{
    const Project& project = saver.save.now;
    const Json& sheet = itemWith(saver.after.defs["tilesets"], "uid", change.json["__tilesetDefUid"]);
    std::vector<Json> entries;
    for (const StackedTile& tile : stackedTiles(project, change.room, *change.layer.tiles, change.room.terrain()))
        entries.push_back(ldtk::tileEntry(
            tile, sheet, Json::array().push(tile.rule).push(tile.cell.x + tile.cell.y * change.size().x),
            saver.isAtLeast("1.3.2")));
    change.json.set("autoLayerTiles", Json::array(Json::Layout::Block).setItems(std::move(entries)));
}

/// Where LDtk says that it draws the background, for a level of another size.
void refitBackground(const LdtkSaver& saver, Json& level)
{
    const std::string path =
        (Path(saver.file).parent_path() / level["bgRelPath"].text()).lexically_normal().generic_string();
    const Shared<Asset>* asset = saver.save.now.assets.find(assetOfGameFile(path));
    const Result<Size> image = asset ? (*asset)->read().and_then(measureImage) : fail("");
    if (!image || !level["__bgPos"].isObject())
        return;
    const Vec size(wholeAt(level, "pxWid"), wholeAt(level, "pxHei"));
    const Vec pivot(level["bgPivotX"].number().value_or(0), level["bgPivotY"].number().value_or(0));
    const Vec fit = size / Vec(*image);
    const std::string& mode = level["bgPos"].text();
    const Vec scale = mode == "CoverDirty" ? fit
                                           : Vec(mode == "Contain" ? std::min(fit.x, fit.y)
                                                 : mode == "Cover" ? std::max(fit.x, fit.y)
                                                                   : 1);
    const Vec shown = glm::min(Vec(*image), size / scale);
    const Vec crop = pivot * (Vec(*image) - shown);
    level.set("__bgPos", Json()
                             .add("topLeftPx", Point(pivot * (size - shown * scale)))
                             .add("scale", scale)
                             .add("cropRect", Json(crop).push(shown.x).push(shown.y)));
}

} // namespace

Json LdtkSaver::levelUidOf(const Room& room)
{
    const std::string& key = linkOf(room)["part"].text();
    if (levels.contains(key))
        return levels[key]["uid"];
    // Without iids, its uid is its key.
    if (!isAtLeast("1") && !newUids.contains("level " + key)) {
        newUids["level " + key] = Json::verbatim(key);
        nextUid = std::max(nextUid, parseInteger(key).value_or(0) + 1);
    }
    return newUid("level " + key);
}

std::string LdtkSaver::layerIidOf(const Room& room, const LdtkLayer& layer) const
{
    const auto level = levels.find(linkOf(room)["part"].text());
    const Json& known = level == levels.end()
                            ? linkOf(layer.main())["iid"]
                            : itemWith(level->second["layerInstances"], "layerDefUid", layer.uid())["iid"];
    return known.isString() ? known.text()
                            : ldtk::iidOf(Id{}.derive(linkOf(room)["part"].text()).derive(layer.uid().text()));
}

Json LdtkSaver::describeLevel(const Side& side, const Room& room)
{
    const std::string& key = linkOf(room)["part"].text();
    const Json& placing = side.placings.contains(key) ? side.placings.at(key) : source[""];
    const Point at = rounded(toVec(placing["at"]).value_or(Vec{}));
    const Color usual = Color::parse(source["defaultLevelBgColor"].text()).value_or(Color{105, 106, 121});
    const Color color = room.background.value_or(usual);
    const auto paler = [](std::uint8_t channel) {
        return static_cast<std::uint8_t>(std::lround(channel + (255 - channel) * 0.45));
    };
    Json layers = Json::array();
    for (const LdtkLayer& layer : ldtkLayersOf(room))
        layers.push(describeLayer(*this, side, room, layer));

    Json json = Json()
                    .add("identifier", linkOf(room)["name"])
                    .addUnless("", "iid", isAtLeast("1") ? key : "")
                    .add("uid", levelUidOf(room));
    json.add("worldX", at.x)
        .add("worldY", at.y)
        .add("worldDepth", wholeAt(placing, "depth"))
        .add("pxWid", room.pixelSize().x)
        .add("pxHei", room.pixelSize().y);
    json.add("__bgColor", ldtkColor(color))
        .add("bgColor", color == usual ? Json() : Json(ldtkColor(color)))
        .add("useAutoIdentifier", false);
    json.add("bgRelPath", {})
        .add("bgPos", {})
        .add("bgPivotX", 0.5)
        .add("bgPivotY", 0.5)
        .add("__smartColor", ldtkColor({paler(color.red), paler(color.green), paler(color.blue)}));
    json.add("__bgPos", {})
        .add("externalRelPath", {})
        .add("fieldInstances", describeFields(side, side.defs["levelFields"], room.properties, {}, room.tileSize.x));
    const Json& background = linkOf(room)["background"];
    for (const std::string& each : background.keys())
        json.set(each, background[each]);
    return json.add("layerInstances", std::move(layers)).add("__neighbours", placing["neighbours"]);
}

void LdtkSaver::writeCells(Json& level, const Room* old, const Room& room)
{
    const Json& stored = old ? levels.at(linkOf(room)["part"].text()) : source[""];
    const std::vector<LdtkLayer> oldLayers = old ? ldtkLayersOf(*old) : std::vector<LdtkLayer>();
    const bool isArtChanged = save.held.tilesets != save.now.tilesets;
    for (const LdtkLayer& layer : old == &room && !isArtChanged && save.held.ruleSets == save.now.ruleSets
                                      ? std::vector<LdtkLayer>()
                                      : ldtkLayersOf(room)) {
        Json* json = editItemWith(level.edit("layerInstances"), "layerDefUid", layer.uid());
        if (!json)
            continue;
        const auto was = std::ranges::find(oldLayers, layer.uid(), &LdtkLayer::uid);
        const Point moved =
            old ? floorDiv((movedOrigin(room) - movedOrigin(*old)) * room.tileSize, room.cellSizeOf(layer.main()))
                : Point{};
        const LayerChange change{*json,
                                 itemWith(stored["layerInstances"], "layerDefUid", layer.uid()),
                                 itemWith(after.defs["layers"], "uid", layer.uid()),
                                 room,
                                 layer,
                                 was == oldLayers.end() ? nullptr : &*was,
                                 moved};
        if (layer.grid)
            writeGrid(change);
        const bool hadTiles = change.was && change.was->tiles;
        if (!layer.tiles && hadTiles)
            json->set("autoLayerTiles", Json::array());
        if (layer.tiles && stackedRulesOf(save.now, *layer.tiles) && layer.tiles->as<TileLayer>()->kept.empty())
            writeRuleTiles(*this, change);
        else if (layer.tiles && linkOf(*layer.tiles).find("keptTiles")
                 && !(hadTiles && change.was->tiles->content == layer.tiles->content))
            json->set("autoLayerTiles", jsonOf(linkOf(*layer.tiles)["keptTiles"].text()));
        if (layer.tiles && !linkOf(*layer.tiles)["isAuto"].isTrue()
            && (isArtChanged || !change.isInPlace() || !hadTiles || change.was->tiles->content != layer.tiles->content))
            writeTiles(*this, change, old);
    }
    if (old && old->pixelSize() != room.pixelSize())
        refitBackground(*this, level);

    for (const Shared<Layer>& layer : room.layers) {
        if (const Json& link = linkOf(*layer); link.find("key"))
            save.aliases[room.id][room.id.derive(link["key"].text()).derive(link["part"].text())] = layer->id;
        // Without iids, an entity is known by its place.
        std::size_t place = 0;
        for (const Shared<Object>& object : objectsIn(isAtLeast("1") ? nullptr : layer.get())) {
            const Json& entities = itemWith(level["layerInstances"], "layerDefUid",
                                            Json::verbatim(linkOf(*layer)["key"].text()))["entityInstances"];
            if (place < entities.items().size() && !entities.items()[place].find("iid"))
                save.aliases[room.id][room.id.derive(linkOf(*layer)["key"].text()).derive(std::to_string(place))] =
                    object->id;
            ++place;
        }
    }
}

} // namespace rw::linked
