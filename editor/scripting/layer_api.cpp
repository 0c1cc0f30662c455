#include "core/edit/layer_edits.h"
#include "core/edit/paint_edits.h"
#include "core/mesh/textures.h"
#include "core/model/layer_groups.h"
#include "core/resolve/auto_tiles.h"
#include "editor/scripting/bindings.h"

#include <bit>

namespace rw::tools {
namespace {

/// In the order of the bits of Flips.
constexpr std::string_view flipLetters = "hvdt";

struct OwnLayer {
    const Room& room;
    const Layer& layer;

    Rect cells() const { return room.cellsOf(layer); }
};

OwnLayer ownLayer(const Call& call)
{
    const Room& room = call.find(call.project().rooms, "room");
    const Layer* layer = room.layer(call.self.partId);
    if (!layer)
        runtime::refuse(call.lua, "this layer of '{}' is no longer there", room.name);
    return {room, *layer};
}

OwnLayer layerOfCells(const Call& call)
{
    const OwnLayer own = ownLayer(call);
    if (!own.layer.as<TileLayer>() && !keyGridOf(own.layer))
        runtime::refuse(call.lua, "the layer '{}' holds {}, and has no cells", own.layer.name, own.layer.kind());
    return own;
}

Reply changeOwnLayer(const Call& call, const std::function<void(Layer&)>& change)
{
    return call.edit(changeLayer(call.project(), ownLayer(call).room.name, call.self.partId, [&change](Layer& layer) {
        change(layer);
        return Result<>();
    }));
}

std::string wordOf(const std::vector<TileSource>& legend, TileCell cell)
{
    if (cell.source == 0)
        return {};
    const TileSource& source = legend[cell.source - 1];
    std::string word =
        textureNameOf({source.tileset, {source.image, cell.row, cell.column}}) + (cell.flips != 0 ? "|" : "");
    for (std::size_t bit = 0; bit < flipLetters.size(); ++bit)
        word.append(cell.flips >> bit & 1, flipLetters[bit]);
    return word;
}

std::string wordOf(const std::vector<std::string>& legend, std::uint16_t cell)
{
    return cell == 0 ? "" : legend[cell - 1];
}

BrushCell brushOf(const Call& call, const Layer& layer, std::string_view word)
{
    if (const auto* terrain = layer.as<TerrainLayer>();
        terrain && !word.empty() && std::ranges::count(terrain->legend, word) == 0
        && !call.session.resolver().terrainTypes().contains(std::string(word)))
        runtime::refuse(
            call.lua,
            "there is no terrain type '{}'; project.terrain_types() lists them, and a row of ObjectRules adds one",
            word);
    if (word.empty() || !layer.as<TileLayer>())
        return {{}, std::string(word)};
    const std::size_t bar = std::min(word.rfind('|'), word.size());
    std::optional<Tile> tile = tileNamed(word.substr(0, bar));
    if (!tile || word.find_first_not_of(flipLetters, bar + 1) != std::string_view::npos)
        runtime::refuse(call.lua, "'{}' is no tile; one is written as tileset:column,row, and perhaps |hvd", word);
    if (!materialNamed({call.project().tilesets, {}, {}}, textureNameOf(*tile)))
        runtime::refuse(call.lua, "'{}' is no tile of this project's; tileset:tiles() lists them", word);
    for (const char letter : word.substr(std::min(bar + 1, word.size())))
        tile->flips |= 1U << flipLetters.find(letter);
    return {tile};
}

/// Each different word is made once, and kept in a table under the list.
template <class Cell, class Legend>
void pushCells(lua_State* lua, const Legend& legend, const Rect& area, const auto& forEachRow)
{
    using Bits = std::conditional_t<sizeof(Cell) == 2, std::uint16_t, lua_Integer>;
    lua_newtable(lua);
    const int words = lua_gettop(lua);
    lua_createtable(lua, area.width * area.height, 0);
    lua_Integer place = 0;
    forEachRow([&](int, std::span<const Cell> row) {
        for (const Cell cell : row) {
            if (lua_rawgeti(lua, words, std::bit_cast<Bits>(cell)) == LUA_TNIL) {
                lua_pop(lua, 1);
                runtime::push(lua, {wordOf(legend, cell)});
                lua_pushvalue(lua, -1);
                lua_rawseti(lua, words, std::bit_cast<Bits>(cell));
            }
            lua_rawseti(lua, words + 1, ++place);
        }
    });
}

template <class Cell, class Legend>
Reply listCells(const Call& call, const Legend& legend, const Grid<Cell>& cells, const Rect& area)
{
    pushCells<Cell>(call.lua, legend, area, [&](const auto& visit) { cells.forEachRow(area, visit); });
    return Reply::OnStack{};
}

Reply paintedCells(Call& call)
{
    const OwnLayer own = layerOfCells(call);
    const Rect area = call.area(1, own.cells());
    const auto* tiles = own.layer.as<TileLayer>();
    return tiles ? listCells(call, tiles->legend, tiles->cells, area)
                 : listCells(call, keyGridOf(own.layer)->legend, keyGridOf(own.layer)->cells, area);
}

Reply shownCells(Call& call)
{
    const OwnLayer own = layerOfCells(call);
    const Rect area = call.area(1, own.cells());
    const std::shared_ptr<const ResolvedRoom> room = call.session.resolver().room(own.room.name);
    if (own.layer.as<TerrainLayer>())
        return listCells(call, room->terrainKeys().legend, room->terrain, area);
    const auto layer =
        std::ranges::find(room->layers, own.layer.id, [](const ResolvedLayer& each) { return each.layer->id; });
    if (!own.layer.as<TileLayer>() || layer == room->layers.end())
        return paintedCells(call);
    const ShownTiles shown = shownTiles(*room, *layer, area);
    pushCells<TileCell>(call.lua, shown.legend, area, [&shown](const auto& visit) { visit(0, shown.tiles.cells); });
    return Reply::OnStack{};
}

Reply oneCell(Call& call)
{
    const OwnLayer own = layerOfCells(call);
    const Point cell = call.point(1);
    const auto* tiles = own.layer.as<TileLayer>();
    return !own.cells().contains(cell) ? Reply()
           : tiles                     ? Reply(wordOf(tiles->legend, tiles->cells.at(cell)))
                                       : Reply(keyGridOf(own.layer)->at(cell));
}

Reply fillArea(const Call& call, const std::string& word, const Rect& area)
{
    const OwnLayer own = layerOfCells(call);
    return call.edit(paint(call.project(), own.room.name, own.layer.id, CellSet::rectangle(area),
                           {{brushOf(call, own.layer, word)}, [](Point) { return 1; }}));
}

Reply paintOneCell(Call& call)
{
    const Rect all = layerOfCells(call).cells();
    if (!all.contains(call.point(1)))
        runtime::refuse(call.lua, "{},{} is outside the layer, which is {}x{}; cells count from 0", call.whole(1),
                        call.whole(2), all.width, all.height);
    return fillArea(call, call.text(3), Rect::at(call.point(1), {1, 1}));
}

Reply paintCells(Call& call)
{
    const OwnLayer own = layerOfCells(call);
    const int list = call.indexOf(1);
    luaL_checktype(call.lua, list, LUA_TTABLE);
    Array2D<std::uint32_t> places(call.area(2, own.cells()));
    if (lua_rawlen(call.lua, list) > places.cells.size())
        runtime::refuse(call.lua, "the list has {} cells, and the rectangle only {}", lua_rawlen(call.lua, list),
                        places.cells.size());
    std::vector<BrushCell> legend;
    lua_newtable(call.lua);
    const int known = lua_gettop(call.lua);
    for (lua_Integer index = 0; std::uint32_t& place : places.cells) {
        const int type = lua_rawgeti(call.lua, list, ++index);
        if (type != LUA_TSTRING && type != LUA_TNIL)
            runtime::refuse(call.lua, "cell {} of the list is a {}, and must be text", index,
                            lua_typename(call.lua, type));
        lua_pushvalue(call.lua, -1);
        if (type == LUA_TSTRING && lua_rawget(call.lua, known) == LUA_TNIL) {
            legend.push_back(brushOf(call, own.layer, Call(call.lua, call.self, known + 1).text(1)));
            lua_pushvalue(call.lua, known + 1);
            lua_pushinteger(call.lua, std::ssize(legend));
            lua_rawset(call.lua, known);
            lua_pushinteger(call.lua, std::ssize(legend));
        }
        place = static_cast<std::uint32_t>(lua_tointeger(call.lua, -1));
        lua_settop(call.lua, known);
    }
    return call.edit(
        paint(call.project(), own.room.name, own.layer.id, CellSet::rectangle(places.area),
              {std::move(legend), [&places](Point cell) { return places.area.contains(cell) ? places[cell] : 0; }}));
}

} // namespace

Members layerMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return ownLayer(call).layer.name; },
         [](Call& call) { return changeOwnLayer(call, [&call](Layer& layer) { layer.name = call.text(1); }); }},
        {"kind", field, [](Call& call) -> Reply { return ownLayer(call).layer.kind(); }},
        {"columns", field, [](Call& call) -> Reply { return ownLayer(call).cells().width; }},
        {"rows", field, [](Call& call) -> Reply { return ownLayer(call).cells().height; }},
        {"visible", field, [](Call& call) -> Reply { return ownLayer(call).layer.look.visible; },
         [](Call& call) { return changeOwnLayer(call, [&call](Layer& layer) { layer.look.visible = call.flag(1); }); }},
        {"locked", field, [](Call& call) -> Reply { return ownLayer(call).layer.locked; },
         [](Call& call) { return changeOwnLayer(call, [&call](Layer& layer) { layer.locked = call.flag(1); }); }},
        {"opacity", field, [](Call& call) -> Reply { return ownLayer(call).layer.look.opacity; },
         [](Call& call) {
             if (call.number(1) < 0 || call.number(1) > 1)
                 runtime::refuse(call.lua, "an opacity must be from 0 to 1");
             return changeOwnLayer(call, [&call](Layer& layer) { layer.look.opacity = call.number(1); });
         }},
        {"properties", field, [](Call& call) { return readOnly(call, jsonOf(ownLayer(call).layer.properties)); }},
        {"get", method, [](Call& call) -> Reply { return jsonOf(ownLayer(call).layer.properties)[call.text(1)]; }},
        {"set", method,
         [](Call& call) {
             return changeOwnLayer(call, [&call](Layer& layer) {
                 layer.properties = call.must(withProperty(layer.properties, call.text(1), call.json(2)));
             });
         }},
        {"cell", method, oneCell},
        {"set_cell", method, paintOneCell},
        {"cells", method, paintedCells},
        {"shown_cells", method, shownCells},
        {"set_cells", method, paintCells},
        {"fill", method,
         [](Call& call) { return fillArea(call, call.text(1), call.area(2, layerOfCells(call).cells())); }},
        {"remove", method, [](Call& call) {
             return call.edit(removeLayer(call.project(), ownLayer(call).room.name, call.self.partId));
         }}};
    return members;
}

} // namespace rw::tools
