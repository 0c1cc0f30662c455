#include "core/store/room_file.h"

#include "core/foreign/tiled_conventions.h"
#include "core/store/cell_rows.h"
#include "core/store/common_fields.h"
#include "core/store/height_rows.h"
#include "core/store/layer_json.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

std::array<EdgeMode, 4> readEdges(JsonFields& file)
{
    JsonFields fields(file.object("edges"), file.faults());
    std::array<EdgeMode, 4> edges{};
    for (const Side side : allSides)
        edges[static_cast<std::size_t>(side)] = fields.choice(sideWords.of(side), edgeModeWords, EdgeMode::Neighbor);
    if (!fields.rest().empty())
        file.reject("edges", "may only have the keys " + sideWords.choices());
    return edges;
}

/// Version 1 kept it only among what came from Tiled.
RenderOrder notedOrder(const Json& notes)
{
    return renderOrderWords.parse(notes["renderorder"].text()).value_or(RenderOrder::RightDown);
}

Json writeGrid(const Room& room)
{
    const GridStyle& grid = room.grid;
    return Json()
        .addUnless("orthogonal", "orientation", orientationWords.of(grid.orientation))
        .addUnless("y", "staggerAxis", staggerAxisWords.of(grid.axis))
        .addUnless("odd", "staggerIndex", staggerIndexWords.of(grid.index))
        .addUnless(0, "sideLength", grid.sideLength)
        .addUnless(renderOrderWords.of(notedOrder(room.extras[tiled::notesKey])), "renderOrder",
                   renderOrderWords.of(grid.order));
}

void readGrid(JsonFields& file, Room& room)
{
    JsonFields fields(file.object("grid"), file.faults());
    room.grid = {fields.choice("orientation", orientationWords, Orientation::Orthogonal),
                 fields.choice("staggerAxis", staggerAxisWords, StaggerAxis::Y),
                 fields.choice("staggerIndex", staggerIndexWords, StaggerIndex::Odd),
                 fields.integer("sideLength", {0, limits::imageSide}, 0),
                 fields.choice("renderOrder", renderOrderWords, notedOrder(file.rest()[tiled::notesKey]))};
    if (!fields.rest().empty())
        file.reject("grid",
                    "may only have the keys orientation, staggerAxis, staggerIndex, sideLength and renderOrder");
}

Json writeHeights(const Room& room)
{
    const Heights& heights = room.heights;
    return heights == Heights()
               ? Json()
               : Json::object(Json::Layout::Block)
                     .add("step", heights.step)
                     .add("climb", heights.climb)
                     .add("lines", writeTexts(heightRows(heights.cells, room.size), Json::Layout::Block));
}

void readHeights(JsonFields& file, Room& room)
{
    JsonFields fields(file.object("heights"), file.faults());
    const Result<Grid<std::uint8_t>> cells = readHeightRows(readTexts(fields, "lines"), room.size);
    room.heights = {cells.value_or(Grid<std::uint8_t>()), fields.integer("step", {0, mostHeightStep}, Heights().step),
                    fields.integer("climb", {0, mostHeight}, Heights().climb)};
    if (!cells)
        fields.reject("lines", "cannot be read: " + cells.error().cause);
    else if (!fields.rest().empty())
        file.reject("heights", "may only have the keys step, climb and lines");
}

} // namespace

void writeRoom(const Room& room, const std::function<void(std::string_view)>& sink)
{
    Json file = fileHeader("room");
    file.add("id", room.id.text()).addUnless("", "class", room.className);
    file.add("size", room.size).add("tileSize", room.tileSize).addUnless(Size{}, "trim", room.trim);
    file.addUnless({}, "grid", writeGrid(room)).addUnless({}, "background", writeColor(room.background));
    file.addUnless("", "biome", room.biome).addUnless("seeded", "noise", noiseWords.of(room.noise));
    file.addUnless(false, "biomeAcrossSite", room.biomeAcrossSite)
        .addUnless(Point{}, "biomeOffset", room.biomeOffset)
        .addUnless(0, "seed", room.seed);
    file.addUnless("none", "victory_condition", victoryWords.of(room.victory));
    Json edges;
    for (const Side side : allSides) {
        if (const EdgeMode mode = room.edges[static_cast<std::size_t>(side)]; mode != EdgeMode::Neighbor)
            edges.add(std::string(sideWords.of(side)), edgeModeWords.of(mode));
    }
    file.addUnless({}, "edges", std::move(edges))
        .addUnless(Json::array(), "tilesets", writeTexts(room.tilesets, Json::Layout::Block));
    file.addUnless({}, "heights", writeHeights(room));
    LateRows rows;
    rows.write(withProperties(std::move(file), room.properties, room.extras).add("layers", writeLayers(room, &rows)),
               sink);
}

std::string fileText(const Room& room)
{
    std::string text;
    writeRoom(room, [&text](std::string_view piece) { text += piece; });
    return text;
}

Result<Room> readRoom(std::string_view text, const std::string& name)
{
    return readProjectFile(
        text, "room",
        [&](JsonFields& file) {
            Room room{.id = readId(file),
                      .name = name,
                      .className = file.text("class", ""),
                      .size = file.point("size", {1, limits::roomSide}),
                      .tileSize = file.point("tileSize", pixelSizeRange),
                      .trim = file.point("trim", {0, limits::imageSide}, Size{}),
                      .background = readColor(file, "background"),
                      .biome = file.text("biome", ""),
                      .noise = file.choice("noise", noiseWords, Noise::Seeded),
                      .biomeAcrossSite = file.flag("biomeAcrossSite", false),
                      .biomeOffset = file.point("biomeOffset", coordinateRange, Point{}),
                      .seed = file.integer("seed", anyInteger, 0),
                      .victory = file.choice("victory_condition", victoryWords, Victory::None),
                      .edges = readEdges(file),
                      .properties = readProperties(file)};
            if (room.trim.x >= room.tileSize.x || room.trim.y >= room.tileSize.y)
                file.reject("trim", "must be less than one tile");
            room.tilesets = readTexts(file, "tilesets");
            readHeights(file, room);
            // What the layers take from the file is most of it, and is not to be copied.
            room.grid.orientation =
                orientationWords.parse(file.object("grid")["orientation"].text()).value_or(Orientation::Orthogonal);
            readLayers(file, room);
            readGrid(file, room);
            room.extras = file.rest();
            return room;
        },
        parseLeavingRows);
}

} // namespace rw
