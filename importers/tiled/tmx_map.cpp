#include "importers/tiled/tmx_map.h"

#include "core/base/limits.h"
#include "core/edit/room_origin.h"
#include "core/foreign/tiled_conventions.h"
#include "core/store/height_rows.h"
#include "importers/formats.h"
#include "importers/tiled/tmx_properties.h"

namespace rw::tiled {
namespace {

/// An infinite map has no size. It is as large as its chunks, unless the project has kept another for it.
Rect extentOfInfiniteMap(MapReading& map)
{
    const Room* part = map.job.game ? map.job.game->own.room(map.room.name) : nullptr;
    return part && part->extras[ownExtentKey].isTrue()
               ? Rect::at(movedOrigin(*part), part->size).united(tileBounds(map.file))
               : chunkBounds(map.file);
}

template <class Enum, std::size_t Count>
Enum readWord(MapReading& map, XmlFields& fields, const char* name, const EnumNames<Enum, Count>& words, Enum usual)
{
    const std::string word = fields.text(name, std::string(words.of(usual)));
    if (!words.parse(word))
        map.file.reject(fields.element(),
                        fmt::format("this map's {} is '{}', and only {} can be read", name, word, words.choices()));
    return words.parse(word).value_or(usual);
}

GridStyle readGridStyle(MapReading& map, XmlFields& fields)
{
    GridStyle grid{readWord(map, fields, "orientation", orientationWords, Orientation::Orthogonal)};
    grid.order = renderOrderWords.parse(fields.element().attribute("renderorder").value()).value_or(grid.order);
    if (grid.isRagged()) {
        grid.axis = readWord(map, fields, "staggeraxis", staggerAxisWords, grid.axis);
        grid.index = readWord(map, fields, "staggerindex", staggerIndexWords, grid.index);
    }
    grid.sideLength = grid.isHexagonal() ? fields.integer("hexsidelength", {0, limits::imageSide}, 0) : 0;
    return grid;
}

/// As an export wrote them.
void readHeights(MapReading& map)
{
    Properties others = map.room.properties;
    const std::string text = takeProperty(others, heightsProperty).text();
    if (map.job.game && !text.empty())
        map.job.warn(
            map.file.at(map.file.root(), "the heights that an export put in this map are read only by a plain import"));
    if (map.job.game)
        return;
    map.room.properties = std::move(others);
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n'))
        lines.emplace_back(trimmed(line));
    const auto numberOn = [&lines](std::size_t line, int most) {
        return static_cast<int>(std::clamp<long long>(parseInteger(lines[line]).value_or(1), 0, most));
    };
    if (lines.size() < 2)
        return;
    if (const Result<Grid<std::uint8_t>> cells = readHeightRows(std::span(lines).subspan(2), map.room.size))
        map.room.heights = {*cells, numberOn(0, mostHeightStep), numberOn(1, mostHeight)};
    else
        map.job.warn(map.file.at(map.file.root(), "the heights are left out, since " + cells.error().cause));
}

void readSize(MapReading& map, XmlFields& fields)
{
    Room& room = map.room;
    room.grid = readGridStyle(map, fields);
    room.tileSize = {fields.integer("tilewidth", {1, limits::imageSide}),
                     fields.integer("tileheight", {1, limits::imageSide})};
    const Rect chunks = fields.flag("infinite", false) ? extentOfInfiniteMap(map) : Rect{};
    if (chunks.empty()) {
        room.size = {fields.integer("width", {1, limits::roomSide}), fields.integer("height", {1, limits::roomSide})};
        return;
    }
    fields.ignore({"width", "height"});
    room.size = chunks.size();
    map.firstCell = chunks.origin();
    if (room.grid.isRagged())
        room.grid.index = room.geometry().isShifted(map.firstCell) ? StaggerIndex::Even : StaggerIndex::Odd;
    if (const Result<> fits = checkRoomSize(room.size, room.tileSize); !fits)
        map.file.reject(fields.element(), fits.error().cause);
    if (std::max(std::abs(map.origin().x), std::abs(map.origin().y)) * 2 > limits::coordinate)
        map.file.reject(fields.element(),
                        fmt::format("its chunks lie past the limit of {} pixels", limits::coordinate / 2));
    if (!map.job.game)
        map.job.warn(map.file.at(fields.element(),
                                 fmt::format("the infinite map became a room of {}x{} tiles, from its tile {},{}",
                                             chunks.width, chunks.height, chunks.x, chunks.y)));
}

/// Its walls come from its layers as they change, so the terrain holds only what the designer adds.
void finishLinkedRoom(MapReading& map)
{
    Room& room = map.room;
    room.layers.emplace_back(blankTerrainOf(room.id));
    if (map.file.root().attribute("infinite").as_bool()) {
        room.extras.add(linkKeyName,
                        Json().add("infinite", true).add("rows", map.file.root().attribute("height").as_int()));
        moveOrigin(room, map.firstCell);
    }
    GameFile& file = map.job.game->files[map.job.game->keyOf(map.file.path())];
    file.summary = map.file.root().attribute("version").value();
    file.tilesets.clear();
    for (const std::string& name : map.gids.listed())
        file.tilesets.push_back(map.job.project().tileset(name)->id);
}

Result<> readRoom(MapReading& map)
{
    XmlFields fields(map.file, map.file.root());
    fields.ignore({"version", "tiledversion", "compressionlevel"});
    readSize(map, fields);
    RW_CHECK(map.file.status());

    Room& room = map.room;
    room.className = fields.text("class");
    room.background = fields.color("backgroundcolor");
    room.properties = readProperties(fields, room.id);
    readHeights(map);
    map.gids = map.tilesets.readAll(fields, room.tileSize);
    room.tilesets = map.gids.tilesets();
    readLayers(map, fields, 0);
    room.extras = extrasWith(fields.notes());
    RW_CHECK(map.file.status());

    const bool hasTerrain =
        std::ranges::any_of(room.layers, [](const Shared<Layer>& layer) { return layer->as<TerrainLayer>(); });
    if (map.job.game) {
        finishLinkedRoom(map);
    } else {
        if (!hasTerrain)
            room.layers.emplace_back(Layer{.id = room.id.derive("terrain"),
                                           .name = "Terrain",
                                           .content = TerrainLayer{},
                                           .look = {.visible = false}});
        markWallLayers(map, hasTerrain);
    }
    if (room.layers.size() > limits::layers)
        map.file.reject(fields.element(),
                        fmt::format("with its terrain, the map is past the limit of {} layers", limits::layers));
    for (const auto& [what, found] : map.repeated)
        map.job.warn(map.file.at(found.first, fmt::format("{} ({} in this map)", what, found.second)));
    return map.file.status();
}

} // namespace

Point pictureOriginOf(const GridGeometry& grid, Point firstCell, int rowsInFile)
{
    const int rows = std::clamp(rowsInFile, 0, limits::roomSide);
    return grid.style.isIsometric()
               ? Point(firstCell.x - firstCell.y + rows - grid.size.y, firstCell.x + firstCell.y) * grid.tile / 2
               : firstCell * grid.pitch();
}

Point pictureOriginOf(const Room& room)
{
    return linkOf(room)["infinite"].isTrue()
               ? pictureOriginOf(room.geometry(), movedOrigin(room),
                                 static_cast<int>(linkOf(room)["rows"].number().value_or(0)))
               : Point{};
}

Result<ImportedMap> importMap(ImportJob& job, TilesetReader& tilesets, XmlFile& file)
{
    file.expectRoot("map");
    RW_CHECK(file.status());
    job.gameFolder = file.path().parent_path();
    importTiledProjectAround(job, file.path());
    addNamedFiles(job, file);
    ImportedMap imported;
    const auto build = [&](const std::string& name, Id id) -> Result<Room> {
        MapReading map{.job = job, .tilesets = tilesets, .file = file, .room = {.id = id, .name = name}};
        RW_CHECK(readRoom(map));
        imported.origin = map.pictureOrigin();
        return std::move(map.room);
    };
    const std::string wanted = file.path().stem().string();
    RW_TRY(imported.room, job.place(&Project::rooms, "room", wanted, file.path(), build));
    job.noteRoom(imported.room, wanted, file.path());
    return imported;
}

} // namespace rw::tiled

namespace rw {

Result<> importTiled(ImportJob& job, const Path& file, std::string text)
{
    tiled::XmlFile xml(file, std::move(text));
    if (!job.tiledTilesets)
        job.tiledTilesets = std::make_shared<tiled::TilesetReader>(job);
    tiled::TilesetReader& tilesets = *job.tiledTilesets;
    if (job.game && xml.root().name() == std::string_view("template")) {
        tiled::MapReading map{.job = job, .tilesets = tilesets, .file = xml};
        readTemplateFile(map, xml);
        return xml.status();
    }
    if (xml.root().name() == std::string_view("tileset")) {
        tiled::addNamedFiles(job, xml);
        tilesets.read(xml, xml.root());
        return xml.status();
    }
    RW_CHECK(importMap(job, tilesets, xml));
    return {};
}

} // namespace rw
