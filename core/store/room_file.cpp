#include "core/store/cell_rows.h"
#include "core/store/common_fields.h"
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

} // namespace

std::string fileText(const Room& room)
{
    Json file = fileHeader("room");
    file.add("id", room.id.text()).addUnless("", "class", room.className);
    file.add("size", room.size).add("tileSize", room.tileSize).addUnless(Size{}, "trim", room.trim);
    file.addUnless({}, "background", writeColor(room.background));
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
    return toFileText(withProperties(std::move(file), room.properties, room.extras).add("layers", writeLayers(room)));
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
            readLayers(file, room);
            room.extras = file.rest();
            return room;
        },
        parseLeavingRows);
}

} // namespace rw
