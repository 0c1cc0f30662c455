#include "core/base/text.h"
#include "core/terrain/collision_layers.h"
#include "importers/ldtk/ldtk_project.h"

#include <glm/common.hpp>

namespace rw::ldtk {
namespace {

bool mentions(const std::string& name, std::initializer_list<std::string_view> words)
{
    const std::string folded = foldCase(name);
    return std::ranges::any_of(words, [&](std::string_view word) { return folded.find(word) != std::string::npos; });
}

/// LDtk leaves the meaning of a value to the game, so it is guessed from its name.
TerrainShape shapeOf(const std::string& key, bool inCollisionLayer)
{
    return mentions(key, {"ladder"})                                               ? TerrainShape::Ladder
           : mentions(key, {"water"})                                              ? TerrainShape::Water
           : mentions(key, {"platform", "oneway", "one_way"})                      ? TerrainShape::OneWay
           : inCollisionLayer || mentions(key, {"wall", "solid", "block", "rock"}) ? TerrainShape::Solid
                                                                                   : TerrainShape::Open;
}

void readOpaqueTiles(const Json& definition, Tileset& tileset)
{
    const std::string& flags = definition["cachedPixelData"]["opaqueTiles"].text();
    const auto columns = static_cast<std::size_t>(numberOfKey(definition, {.row = 1}));
    Json rows = Json::array(Json::Layout::Block);
    for (std::size_t first = 0; first < flags.size(); first += columns)
        rows.push(flags.substr(first, columns));
    if (flags.find('1') != std::string::npos)
        tileset.extras.set(opaqueTilesKey, std::move(rows));
}

void readTileNotes(const Json& definition, Tileset& tileset)
{
    readOpaqueTiles(definition, tileset);
    for (const Json& data : definition["customData"].items())
        tileset.tiles[keyOfNumber(definition, data["tileId"].integer().value_or(0))].properties.push_back(
            {"data", "text", data["data"]});
    std::map<TileKey, Json> tags;
    for (const Json& tag : definition["enumTags"].items()) {
        for (const Json& number : tag["tileIds"].items())
            tags.try_emplace(keyOfNumber(definition, number.integer().value_or(0)), Json::array())
                .first->second.push(tag["enumValueId"]);
    }
    for (auto& [key, list] : tags)
        tileset.tiles[key].properties.push_back({"tags", "list", std::move(list)});
}

} // namespace

const Json& Definitions::named(std::string_view list, const Json& uid) const
{
    static const Json none;
    const std::span<const Json> items = root["defs"][list].items();
    const auto found = std::ranges::find_if(
        items, [&](const Json& each) { return uid.integer() && each["uid"].integer() == uid.integer(); });
    return found == items.end() ? none : *found;
}

const Tileset* Definitions::tileset(const Json& uid) const
{
    const auto found = tilesets.find(uid.integer().value_or(-1));
    return found == tilesets.end() ? nullptr : found->second.get();
}

TileKey keyAt(const Tileset& tileset, Point pixel)
{
    const Point cell = glm::clamp((pixel - tileset.margin) / (tileset.tileSize + tileset.spacing), Point(0),
                                  Point(limits::imageSide - 1));
    return {.row = cell.y, .column = cell.x};
}

long long numberOfKey(const Json& tileset, const TileKey& key)
{
    const auto field = [&](std::string_view name) {
        return std::clamp<long long>(tileset[name].integer().value_or(0), 0, limits::imageSide);
    };
    const long long step = std::max(field("tileGridSize") + field("spacing"), 1LL);
    return key.row * std::max((field("pxWid") - 2 * field("padding") + step - 1) / step, 1LL) + key.column;
}

Json tileEntry(const StackedTile& tile, const Json& tileset, Json place, bool hasAlpha)
{
    const auto field = [&](std::string_view name) { return static_cast<int>(tileset[name].integer().value_or(0)); };
    const TileKey& key = tile.tile.key;
    Json entry =
        Json()
            .add("px", tile.position)
            .add("src", field("padding") + Point(key.column, key.row) * (field("tileGridSize") + field("spacing")));
    entry.add("f", tile.tile.flips).add("t", numberOfKey(tileset, key)).add("d", std::move(place));
    return hasAlpha ? entry.add("a", tile.alpha) : entry;
}

TileKey keyOfNumber(const Json& definition, long long number)
{
    const long long columns = numberOfKey(definition, {.row = 1});
    number = std::clamp(number, 0LL, columns * limits::imageSide - 1);
    return {.row = static_cast<int>(number / columns), .column = static_cast<int>(number % columns)};
}

std::string keyOfValue(const Json& layer, long long value)
{
    long long place = 0;
    for (const Json& each : layer["intGridValues"].items()) {
        if (each["value"].integer().value_or(++place) == value && !each["identifier"].text().empty())
            return each["identifier"].text();
    }
    return fmt::format("{}_{}", layer["identifier"].text(), value);
}

Result<> readTilesets(Definitions& project)
{
    for (const Json& json : JsonFields(project.root["defs"], project.faults).list("tilesets")) {
        JsonFields fields(json, project.faults);
        const IntRange withinImage{0, limits::imageSide};
        const int uid = fields.integer("uid", anyInteger);
        Tileset tileset{.name = fields.text("identifier"),
                        .tileSize = Size(fields.integer("tileGridSize", gridRange)),
                        .margin = fields.integer("padding", withinImage, 0),
                        .spacing = fields.integer("spacing", withinImage, 0)};
        const Size recorded(fields.integer("pxWid", withinImage, 0), fields.integer("pxHei", withinImage, 0));
        const std::string path = fields.text("relPath", "");
        RW_CHECK(project.faults.orValue(0));
        if (path.empty()) {
            project.warn(fmt::format("the tileset '{}' has no image file, as LDtk's own icons have none; what uses it "
                                     "is drawn in plain colours",
                                     tileset.name));
            continue;
        }
        const ImportedImage image = project.job.addImage(followPath(project.file, path), {{}, project.file.string()});
        tileset.file = image.asset;
        tileset.imageSize = image.size.value_or(recorded);
        if (tileset.imageSize != recorded)
            project.warn(
                fmt::format("the image of '{}' is not the size that was recorded; each tile keeps its column and row",
                            tileset.name));
        // LDtk counts what is left at the end of a sheet as tiles.
        Tileset generous = tileset;
        generous.extras.set("partialTiles", true);
        if (const Size more = generous.gridSize() - tileset.gridSize(); std::min(more.x, more.y) >= 0 && more != Size{})
            tileset = std::move(generous);
        readTileNotes(json, tileset);
        const auto build = [tileset](const std::string& name, Id id) mutable {
            tileset.name = name;
            tileset.id = id;
            return Result<Tileset>(tileset);
        };
        RW_TRY(const std::string name, project.job.place(&Project::tilesets, "tileset", tileset.name,
                                                         project.job.partOf(project.file, std::to_string(uid)), build));
        project.tilesets[uid] = *project.job.project().tilesets.find(name);
    }
    return {};
}

void readTerrainTypes(Definitions& project)
{
    const std::span<const Json> layers = project.root["defs"]["layers"].items();
    const std::string chosen = foldCase(project.job.options.collisionLayer);
    const auto collides = [&](const Json& layer) {
        const std::string name = foldCase(layer["identifier"].text());
        return name == chosen ? 2 : isCollisionName(name) ? 1 : 0;
    };
    Json noted;
    for (const auto& [name, site] : project.job.game ? project.job.game->own.sites : ByName<Site>())
        noted = linkOf(*site)["file"] == project.job.game->keyOf(project.file) ? site->extras[terrainLayerKey] : noted;
    const auto rank = [&](const Json& layer) {
        const auto reads = [&](const Json& each) {
            return !each["autoRuleGroups"].empty()
                   && (&each == &layer || each["autoSourceLayerDefUid"] == layer["uid"]);
        };
        return std::pair(collides(layer), std::ranges::count_if(layers, reads));
    };
    for (const Json& layer : layers) {
        const bool isAllowed = noted.isNull() || noted.text() == layer["uid"].text() || collides(layer) == 2;
        if (layer["__type"].text() == "IntGrid" && isAllowed
            && (!project.terrain || rank(layer) > rank(*project.terrain)))
            project.terrain = &layer;
    }
    if (!project.terrain)
        return;
    const Json& layer = *project.terrain;
    project.job.sawCollisionLayer = project.job.sawCollisionLayer || collides(layer) == 2;
    const std::string& name = layer["identifier"].text();
    const std::span<const Json> values = layer["intGridValues"].items();
    // A new IntGrid layer has one such value, and it is nearly always the walls.
    const bool isUnnamed = values.size() == 1 && values[0]["identifier"].text().empty() && collides(layer) == 0
                           && shapeOf(name, false) == TerrainShape::Open;
    bool hasWalls = false;
    long long place = 0;
    for (const Json& value : values) {
        const std::string key = keyOfValue(layer, value["value"].integer().value_or(++place));
        const TerrainShape shape = shapeOf(key, collides(layer) > 0 || isUnnamed);
        project.job.addTerrainType(key, Color::parse(value["color"].text()).value_or(missingColor), shape,
                                   "From the layer " + name);
        hasWalls = hasWalls || TerrainTypes(project.job.project())[key].isSolid();
        if (isUnnamed && (!project.job.game || project.job.startedEmpty))
            project.warn(fmt::format("the only value of '{}' has no name, and is taken for walls; if it is not, untick "
                                     "is_solid of '{}' in ObjectRules",
                                     name, key));
    }
    if (!hasWalls && !values.empty())
        project.warn(fmt::format("no value of '{}' is named like a wall, so nothing is solid; tick is_solid in "
                                 "ObjectRules, or name the layer with --collision-layer",
                                 name));
}

} // namespace rw::ldtk
