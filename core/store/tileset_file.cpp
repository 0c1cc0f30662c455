#include "core/store/common_fields.h"
#include "core/store/object_json.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

Json writeDetails(const TileKey& key, const TileDetails& tile)
{
    Json line = Json::object();
    addTileKey(line, key);
    line.addUnless("", "file", tile.file).addUnless(Point{}, "from", tile.region.origin());
    line.addUnless(Size{}, "size", tile.region.size())
        .addUnless(false, "cropped", tile.cropped)
        .addUnless("", "class", tile.className);
    line.addUnless("", "terrain", tile.terrain).addUnless(1, "weight", tile.weight);
    Json frames = Json::array();
    for (const AnimationFrame& frame : tile.frames) {
        Json json = Json::object();
        addTileKey(json, frame.tile);
        frames.push(json.add("ms", frame.milliseconds).addMissing(frame.extras));
    }
    line.addUnless(Json::array(), "frames", std::move(frames));
    Json shapes = Json::array();
    for (const Object& shape : tile.shapes) {
        Json json = writeObject(shape);
        json.remove("id");
        shapes.push(std::move(json));
    }
    line.addUnless(Json::array(), "shapes", std::move(shapes));
    return withProperties(std::move(line), tile.properties, tile.extras);
}

TileDetails readDetails(JsonFields& line)
{
    TileDetails tile{.file = line.text("file", ""),
                     .region =
                         Rect::at(line.point("from", withinImage, Point{}), line.point("size", withinImage, Size{})),
                     .cropped = line.flag("cropped", false),
                     .className = line.text("class", ""),
                     .terrain = line.text("terrain", ""),
                     .weight = line.number("weight", 1),
                     .properties = readProperties(line)};
    for (const Json& json : line.list("frames")) {
        JsonFields frame(json, line.faults());
        tile.frames.push_back({readTileKey(frame), frame.integer("ms", {0, anyInteger.high}), frame.rest()});
    }
    for (const Json& json : line.list("shapes"))
        tile.shapes.emplace_back(readObject(json.isObject() ? Json(json).set("id", Id{1}.text()) : json, line.faults()))
            .id = {};
    tile.extras = line.rest();
    return tile;
}

} // namespace

std::string fileText(const Tileset& tileset)
{
    Json file = fileHeader("tileset");
    file.add("id", tileset.id.text()).addUnless("", "class", tileset.className).add("tileSize", tileset.tileSize);
    file.addUnless("", "file", tileset.file).addUnless(Size{}, "imageSize", tileset.imageSize);
    file.addUnless(0, "margin", tileset.margin).addUnless(0, "spacing", tileset.spacing);
    file.addUnless({}, "transparent", writeColor(tileset.transparent)).addUnless(Point{}, "offset", tileset.offset);
    Json tiles = Json::array(Json::Layout::Block);
    for (const auto& [key, tile] : tileset.tiles)
        tiles.push(writeDetails(key, tile));
    return toFileText(
        withProperties(std::move(file), tileset.properties, tileset.extras).add("tiles", std::move(tiles)));
}

Result<Tileset> readTileset(std::string_view text, const std::string& name)
{
    return readProjectFile(text, "tileset", [&](JsonFields& file) {
        Tileset tileset{.id = readId(file),
                        .name = name,
                        .className = file.text("class", ""),
                        .tileSize = file.point("tileSize", pixelSizeRange),
                        .file = file.text("file", ""),
                        .imageSize = file.point("imageSize", withinImage, Size{}),
                        .margin = file.integer("margin", withinImage, 0),
                        .spacing = file.integer("spacing", withinImage, 0),
                        .transparent = readColor(file, "transparent"),
                        .offset = file.point("offset", {-limits::imageSide, limits::imageSide}, Point{}),
                        .properties = readProperties(file)};
        for (const Json& json : file.list("tiles")) {
            JsonFields line(json, file.faults());
            const TileKey key = readTileKey(line);
            if (!tileset.tiles.emplace(key, readDetails(line)).second)
                file.faults().reject(json, "this tile is listed twice");
        }
        tileset.extras = file.rest();
        return tileset;
    });
}

} // namespace rw
