#include "core/edit/grid_edits.h"
#include "core/edit/room_origin.h"
#include "core/edit/room_resize.h"
#include "core/json/json_scanner.h"
#include "core/merge/merging.h"
#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

constexpr std::string_view digestKey = "#digest";

// A cell's value is JSON that means the same whatever its layer's legend is.

Json valueAt(const KeyGrid& grid, Point cell)
{
    return grid.at(cell).empty() ? Json() : Json(grid.at(cell));
}

Json valueAt(const TileLayer& tiles, Point cell)
{
    Json json;
    if (const TileCell tile = tiles.cells.at(cell); tile != TileCell{})
        addTile(json, tiles.tileOf(tile));
    return json;
}

std::uint16_t cellFor(KeyGrid& grid, const Json& value)
{
    return grid.cellFor(value.text()).value_or(0);
}

TileCell cellFor(TileLayer& tiles, const Json& value)
{
    JsonFaults faults({});
    JsonFields fields(value, faults);
    const Tile tile = readTile(fields);
    return faults.any() ? TileCell{} : tiles.cellFor(tile).value_or(TileCell{});
}

template <class Visit>
void withCells(Layer& layer, Visit visit)
{
    std::visit(
        [&](auto& content) {
            if constexpr (requires { content.cells; })
                visit(content);
        },
        layer.content);
}

/// Everything but the cells. A digest of those stays, so that a layer that was painted counts as changed.
Json outlineOf(Room room)
{
    room.heights.cells = {};
    for (Shared<Layer>& slot : room.layers) {
        Layer layer = *slot;
        withCells(layer, [&](auto& content) {
            Id digest;
            for (const auto& [key, chunk] : content.cells.chunks())
                digest = digest.derive(fmt::format("{} {}", key.row, key.column))
                             .derive({reinterpret_cast<const char*>(chunk->data()), sizeof *chunk});
            layer.extras.set(digestKey, digest.text());
            content.cells = {};
            if constexpr (requires { content.kept; })
                content.kept = {};
        });
        slot = std::move(layer);
    }
    return parseJson(fileText(room)).value();
}

/// Each edge goes where the side that moved it put it; if both did, to the further, so that nothing is cut off.
Rect mergedExtent(const Rect& base, const Rect& ours, const Rect& theirs)
{
    const Rect both = ours.united(theirs);
    Point low;
    Point high;
    for (const int axis : {0, 1}) {
        const auto choose = [](int old, int own, int other, int further) {
            return own == old ? other : other == old ? own : further;
        };
        low[axis] = choose(base.origin()[axis], ours.origin()[axis], theirs.origin()[axis], both.origin()[axis]);
        high[axis] = choose(base.end()[axis], ours.end()[axis], theirs.end()[axis], both.end()[axis]);
    }
    return Rect::between(low, high).empty() ? both : Rect::between(low, high);
}

Rect extentOf(const Room& room)
{
    return Rect::at(movedOrigin(room), room.size);
}

Result<Room> reframed(const Room& room, const Rect& extent)
{
    if (extentOf(room) == extent)
        return room;
    RW_TRY(const Project moved, moveRoomEdges(Project().with(room), room.name, extent.moved(-movedOrigin(room))));
    return *moved.room(room.name);
}

/// On the grid that the other side has changed to, if this one has kept the base's.
Result<Room> regridded(const Room& room, const Room& base, const Room& other)
{
    const bool follows = room.geometry().fits(base.geometry()) && !other.geometry().fits(base.geometry())
                         && !(room.grid.isOrthogonal() && other.grid.isOrthogonal());
    if (!follows)
        return room;
    RW_TRY(const Project changed, setGrid(Project().with(room), room.name, other.grid, other.tileSize));
    return *changed.room(room.name);
}

/// Whether a side has painted cells that lie outside `kept`. Both rooms have one extent.
bool paintsOutside(const Room& base, const Room& side, const Rect& kept)
{
    bool found = false;
    for (const Shared<Layer>& slot : side.layers) {
        Layer layer = *slot;
        const Vec scale = Vec(side.cellsOf(layer).size()) / Vec(side.size);
        const Rect cells = Rect::between(rounded(Vec(kept.origin()) * scale), rounded(Vec(kept.end()) * scale));
        withCells(layer, [&]<class Content>(const Content& content) {
            const Content* old = base.layer(layer.id) ? base.layer(layer.id)->template as<Content>() : nullptr;
            content.cells.forEachIn(side.cellsOf(layer), [&](Point cell, auto) {
                found = found
                        || (!cells.contains(cell) && !valueAt(content, cell).isNull()
                            && (!old || valueAt(*old, cell) != valueAt(content, cell)));
            });
        });
    }
    return found;
}

/// Each clash has `at`, `ours` and `theirs`. `layer` is a layer's id, or `heights`.
void addClashes(Json& conflicts, const Json& clashes, const std::string& title, const std::string& layer,
                const Room& room)
{
    if (clashes.empty())
        return;
    const Json& first = clashes.items().front();
    const Point cell = rounded(*toVec(first["at"]));
    const std::string more = clashes.items().size() > 1 ? fmt::format(" and {} more", clashes.items().size() - 1) : "";
    conflicts.push(Json()
                       .add("place", fmt::format("{}, cell {},{}{}", title, cell.x, cell.y, more))
                       .add("ours", first["ours"])
                       .add("theirs", first["theirs"])
                       .add("has", "ours")
                       .add("layer", layer)
                       .add("origin", movedOrigin(room))
                       .add("cells", clashes));
}

Grid<std::uint8_t> mergedHeights(const Room& base, const Room& ours, const Room& theirs, Json& conflicts)
{
    Grid<std::uint8_t>::Draft draft(ours.heights.cells);
    Json clashes = Json::array();
    for (const Rect& area : base.heights.cells.changedCells(theirs.heights.cells)) {
        CellSet::rectangle(area).forEach([&](Point cell) {
            const int own = ours.heights.cells.at(cell);
            const int other = theirs.heights.cells.at(cell);
            if (const std::optional<bool> taken = takesTheirs<int>(base.heights.cells.at(cell), own, other); !taken)
                clashes.push(Json().add("at", cell).add("ours", own).add("theirs", other));
            else if (*taken)
                draft.set(cell, theirs.heights.cells.at(cell));
        });
    }
    addClashes(conflicts, clashes, "heights", "heights", ours);
    return draft.finish();
}

template <class Content>
void mergeCells(Content& result, const Layer& layer, const std::array<const Room*, 3>& rooms, Json& conflicts)
{
    std::array<const Content*, 3> sides{};
    std::ranges::transform(rooms, sides.begin(), [&](const Room* room) {
        return room->layer(layer.id) ? room->layer(layer.id)->template as<Content>() : nullptr;
    });
    const Content blank;
    const Content& base = sides[0] ? *sides[0] : blank;
    const Content& ours = sides[1] ? *sides[1] : sides[2] ? *sides[2] : blank;
    const Content& theirs = sides[2] ? *sides[2] : ours;
    result.legend = ours.legend;
    if constexpr (requires { result.kept; }) {
        Grid<std::uint16_t>::Draft kept(ours.kept);
        for (const Rect& area : base.kept.changedCells(theirs.kept))
            base.kept.forEachIn(area, [&](Point cell, std::uint16_t) {
                kept.set(cell, std::min(ours.kept.at(cell), theirs.kept.at(cell)));
            });
        result.kept = kept.finish();
        // Loose tiles came with the outline, and count in its legend.
        const TileLayer outline = *layer.as<TileLayer>();
        std::vector<LooseTile> loose;
        for (const LooseTile& each : outline.loose)
            loose.emplace_back(each).tile = result.cellFor(outline.tileOf(each.tile)).value_or(TileCell{});
        result.loose = PersistentList(std::move(loose));
    }
    typename decltype(result.cells)::Draft draft(ours.cells);
    Json clashes = Json::array();
    // Unless their legend has only grown, a cell may mean something else though it holds the same.
    const bool agrees = std::ranges::mismatch(base.legend, theirs.legend).in1 == base.legend.end();
    for (const Rect& area : agrees ? base.cells.changedCells(theirs.cells) : std::vector{rooms[1]->cellsOf(layer)}) {
        for (int index = 0; index < area.width * area.height; ++index) {
            const Point cell = area.origin() + Point(index % area.width, index / area.width);
            if (const auto old = base.cells.at(cell);
                old == theirs.cells.at(cell) && (agrees || old == decltype(old){}))
                continue;
            const Json other = valueAt(theirs, cell);
            if (const std::optional<bool> taken = takesTheirs(valueAt(base, cell), valueAt(ours, cell), other); !taken)
                clashes.push(Json().add("at", cell).add("ours", valueAt(ours, cell)).add("theirs", other));
            else if (*taken)
                draft.set(cell, cellFor(result, other));
        }
    }
    result.cells = draft.finish();
    addClashes(conflicts, clashes, fmt::format("layer '{}'", layer.name), layer.id.text(), *rooms[1]);
}

Result<Room> mergeOnOneGrid(const Room& base, const Room& ours, const Room& theirs, Json& conflicts)
{
    const Rect extent = mergedExtent(extentOf(base), extentOf(ours), extentOf(theirs));
    for (const Room* side : {&ours, &theirs}) {
        if (extentOf(*side).intersected(extent) == extentOf(*side))
            continue;
        RW_TRY(const Room before, reframed(base, extentOf(*side)));
        if (paintsOutside(before, *side, extent.moved(-movedOrigin(*side))))
            return fail("one side made the room smaller, and the other painted the part that was cut off");
    }
    RW_TRY(const Room old, reframed(base, extent));
    RW_TRY(const Room own, reframed(ours, extent));
    RW_TRY(const Room other, reframed(theirs, extent));
    RW_TRY(Room room,
           readRoom(toText(mergeJson(outlineOf(old), outlineOf(own), outlineOf(other), conflicts)), ours.name));
    for (Shared<Layer>& slot : room.layers) {
        Layer layer = *slot;
        layer.extras.remove(digestKey);
        layer.extras = Json().addMissing(layer.extras);
        withCells(layer, [&](auto& content) { mergeCells(content, *slot, {&old, &own, &other}, conflicts); });
        slot = std::move(layer);
    }
    room.heights.cells = mergedHeights(old, own, other, conflicts);
    return room;
}

} // namespace

Result<Room> mergeRooms(const Room& base, const Room& ours, const Room& theirs, Json& conflicts)
{
    RW_TRY(const Room own, regridded(ours, base, theirs));
    RW_TRY(const Room other, regridded(theirs, base, ours));
    RW_TRY(const Room old, regridded(base, base, own.geometry().fits(other.geometry()) ? own : base));
    return mergeOnOneGrid(old, own, other, conflicts);
}

Room withTheirCells(Room room, const Json& conflict)
{
    const Point shift = rounded(toVec(conflict["origin"]).value_or(Vec{})) - movedOrigin(room);
    const auto take = [&]<typename Cell>(Grid<Cell>& cells, const Rect& bounds, const auto& read) {
        typename Grid<Cell>::Draft draft(cells);
        for (const Json& clash : conflict["cells"].items()) {
            if (const Point cell = rounded(toVec(clash["at"]).value_or(Vec{})) + shift; bounds.contains(cell))
                draft.set(cell, read(clash["theirs"]));
        }
        cells = draft.finish();
    };
    if (conflict["layer"] == "heights") {
        take(room.heights.cells, room.cells(), [](const Json& theirs) {
            return static_cast<std::uint8_t>(std::clamp<double>(theirs.number().value_or(0), 0, mostHeight));
        });
    }
    for (Shared<Layer>& slot : room.layers) {
        if (slot->id.text() != conflict["layer"].text())
            continue;
        Layer layer = *slot;
        withCells(layer, [&](auto& content) {
            take(content.cells, room.cellsOf(*slot), [&](const Json& theirs) { return cellFor(content, theirs); });
        });
        slot = std::move(layer);
    }
    return room;
}

} // namespace rw
