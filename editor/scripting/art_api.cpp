#include "core/edit/art_edits.h"
#include "core/edit/asset_edits.h"
#include "core/json/json_fields.h"
#include "core/mesh/textures.h"
#include "core/render/image_edits.h"
#include "editor/scripting/bindings.h"

namespace rw::tools {
namespace {

const Tileset& ownTileset(const Call& call)
{
    return call.find(call.project().tilesets, "tileset");
}

const SpriteSheet& ownSprite(const Call& call)
{
    return call.find(call.project().sprites, "sprite");
}

TileKey tileGiven(const Call& call)
{
    const Tileset& tileset = ownTileset(call);
    const std::optional<Tile> tile = tileNamed(call.text(1));
    if (!tile || tile->tileset != tileset.name || !materialNamed({call.project().tilesets, {}, {}}, call.text(1)))
        runtime::refuse(call.lua, "'{}' is no tile of '{}'; one is written as {}:column,row", call.text(1),
                        tileset.name, tileset.name);
    return tile->key;
}

Reply listTiles(Call& call)
{
    const Tileset& tileset = ownTileset(call);
    const Size grid = tileset.isCollection() ? Size() : tileset.gridSize();
    call.charge(20.0 * grid.x * grid.y);
    Json list = Json::array();
    for (int index = 0; index < grid.x * grid.y; ++index)
        list.push(textureNameOf({tileset.name, {.row = index / grid.x, .column = index % grid.x}}));
    for (const auto& [key, tile] : tileset.isCollection() ? tileset.tiles : decltype(tileset.tiles)())
        list.push(textureNameOf({tileset.name, key}));
    return list;
}

Reply describeTile(Call& call)
{
    const TileDetails* own = ownTileset(call).details(tileGiven(call));
    const TileDetails tile = own ? *own : TileDetails();
    return Json()
        .add("class", tile.className)
        .add("terrain", tile.terrain)
        .add("weight", tile.weight)
        .add("properties", jsonOf(tile.properties));
}

Reply changeTile(Call& call)
{
    const Json given = call.options(2, "class terrain weight properties");
    Tileset tileset = ownTileset(call);
    TileDetails& tile = tileset.tiles[tileGiven(call)];
    tile.className = call.textIn(given, "class", tile.className);
    tile.terrain = call.textIn(given, "terrain", tile.terrain);
    tile.weight = call.numberIn(given, "weight", tile.weight);
    for (const std::string& name : given["properties"].keys())
        tile.properties = call.must(withProperty(tile.properties, name, given["properties"][name],
                                                 call.project().settings->classNamed(tile.className)));
    return call.edit(withArt(call.project(), std::move(tileset)));
}

Reply listAnimations(Call& call)
{
    Json list = Json::array();
    for (const Animation& animation : ownSprite(call).animations) {
        Json frames = Json::array();
        for (std::size_t index = 0; index < animation.frames.size(); ++index)
            frames.push(Json()
                            .add("column", animation.frames[index].x)
                            .add("row", animation.frames[index].y)
                            .add("milliseconds", animation.timeOf(index)));
        list.push(Json().add("name", animation.name).add("loops", animation.loops).add("frames", std::move(frames)));
    }
    return list;
}

Reply setAnimation(Call& call)
{
    SpriteSheet sprite = ownSprite(call);
    const std::string name = call.text(1);
    const auto found = std::ranges::find(sprite.animations, name, &Animation::name);
    Animation& animation = found == sprite.animations.end() ? sprite.animations.emplace_back(Animation{name}) : *found;
    const Json frames = call.json(2);
    std::vector<int> times;
    animation.frames.clear();
    for (const Json& frame : frames.items()) {
        if (!frame.isObject() || call.wholeIn(frame, "column", 0) < 0 || call.wholeIn(frame, "row", 0) < 0)
            runtime::refuse(call.lua, "a frame is a table with a column and a row, from 0, and perhaps milliseconds");
        animation.frames.emplace_back(call.wholeIn(frame, "column", 0), call.wholeIn(frame, "row", 0));
        if (const Result<Pixels> sheet = pixelsOf(call.project(), sprite.file);
            sheet && !sheet->area().contains(sprite.regionOf(animation.frames.back()).origin()))
            runtime::refuse(call.lua, "the frame at {},{} is outside the image", animation.frames.back().x,
                            animation.frames.back().y);
        times.push_back(call.wholeIn(frame, "milliseconds", animation.milliseconds));
    }
    animation.setTimes(std::move(times));
    animation.loops = call.has(3) ? call.flag(3) : animation.loops;
    std::erase_if(sprite.animations,
                  [&name](const Animation& each) { return each.name == name && each.frames.empty(); });
    return call.edit(withArt(call.project(), std::move(sprite)));
}

Pixels ownPixels(const Call& call)
{
    return call.must(pixelsOf(call.project(), call.self.name));
}

Reply readPixels(Call& call)
{
    const Pixels pixels = ownPixels(call);
    const Rect area = call.area(1, pixels.area());
    lua_createtable(call.lua, area.width * area.height, 0);
    lua_Integer place = 0;
    pixels.colors.forEachRow(area, [&](int, std::span<const Pixel> row) {
        for (const Pixel pixel : row) {
            lua_pushinteger(call.lua, pixel);
            lua_rawseti(call.lua, -2, ++place);
        }
    });
    return Reply::OnStack{};
}

Reply writePixels(Call& call)
{
    Pixels pixels = ownPixels(call);
    luaL_checktype(call.lua, call.indexOf(1), LUA_TTABLE);
    const Rect area = call.area(2, pixels.area());
    Grid<Pixel>::Draft draft(pixels.colors);
    for (int index = 0; index < area.width * area.height; ++index, lua_pop(call.lua, 1)) {
        if (lua_rawgeti(call.lua, call.indexOf(1), index + 1) == LUA_TNIL)
            continue;
        int isWhole = 0;
        const lua_Integer color = lua_tointegerx(call.lua, -1, &isWhole);
        if (isWhole == 0 || !std::in_range<Pixel>(color))
            runtime::refuse(call.lua, "pixel {} of the list is not a colour such as 0xFFRRGGBB", index + 1);
        draft.set(area.origin() + Point(index % area.width, index / area.width), seen(static_cast<Pixel>(color)));
    }
    pixels.colors = draft.finish();
    return call.edit(withPixels(call.project(), call.self.name, std::move(pixels)));
}

Reply imageNamed(const std::string& file)
{
    return file.empty() ? Reply() : Handle{Handle::Kind::Image, file};
}

} // namespace

Members tilesetMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return ownTileset(call).name; },
         [](Call& call) {
             return call.edit(renameArt(call.project(), ArtKind::Tileset, ownTileset(call).name, call.text(1)));
         }},
        {"image", field, [](Call& call) { return imageNamed(ownTileset(call).file); }},
        {"tile_width", field, [](Call& call) -> Reply { return ownTileset(call).tileSize.x; }},
        {"tile_height", field, [](Call& call) -> Reply { return ownTileset(call).tileSize.y; }},
        {"columns", field, [](Call& call) -> Reply { return ownTileset(call).gridSize().x; }},
        {"rows", field, [](Call& call) -> Reply { return ownTileset(call).gridSize().y; }},
        {"properties", field, [](Call& call) { return readOnly(call, jsonOf(ownTileset(call).properties)); }},
        {"tiles", method, listTiles},
        {"tile", method, describeTile},
        {"set_tile", method, changeTile},
        {"remove", method,
         [](Call& call) { return call.edit(withoutArt(call.project(), ArtKind::Tileset, ownTileset(call).name)); }}};
    return members;
}

Members spriteMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return ownSprite(call).name; },
         [](Call& call) {
             return call.edit(renameArt(call.project(), ArtKind::Sprite, ownSprite(call).name, call.text(1)));
         }},
        {"image", field, [](Call& call) { return imageNamed(ownSprite(call).file); }},
        {"frame_width", field, [](Call& call) -> Reply { return ownSprite(call).frameSize.x; }},
        {"frame_height", field, [](Call& call) -> Reply { return ownSprite(call).frameSize.y; }},
        {"animations", method, listAnimations},
        {"set_animation", method, setAnimation},
        {"remove", method,
         [](Call& call) { return call.edit(withoutArt(call.project(), ArtKind::Sprite, ownSprite(call).name)); }}};
    return members;
}

Members imageMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return call.self.name; }},
        {"width", field, [](Call& call) -> Reply { return ownPixels(call).size.x; }},
        {"height", field, [](Call& call) -> Reply { return ownPixels(call).size.y; }},
        {"pixels", method, readPixels},
        {"set_pixels", method, writePixels},
        {"remove", method, [](Call& call) { return call.edit(removeAsset(call.project(), call.self.name)); }}};
    return members;
}

} // namespace rw::tools
