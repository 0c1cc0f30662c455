#include "core/edit/grid_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/rewriting.h"
#include "core/foreign/tiled_conventions.h"
#include "core/terrain/biome_sampler.h"

namespace rw {

GridGeometry usualGrid(Orientation orientation, Size groundTile)
{
    const int side = groundTile.y;
    if (orientation == Orientation::Hexagonal)
        return {{.orientation = orientation, .sideLength = side}, {std::max(side * 7 / 8, 1) * 2, 2 * side}};
    return {{orientation}, orientation == Orientation::Orthogonal ? groundTile : Size(2 * side, side)};
}

Project withPlaytestsCarried(const Project& project, const Room& before, Point firstCell)
{
    const GridGeometry old = before.geometry();
    const GridGeometry grid = project.room(before.name)->geometry();
    return withEach(project, &Project::playtests, [&](Playtest& playtest) {
        if (playtest.room != before.name || !playtest.position)
            return;
        const Point cell = old.cellOnGround(floored(*playtest.position));
        const Vec centre = old.groundOf(cell).centre();
        // As a move, so that a start whose cell stays where it was keeps every bit.
        *playtest.position += grid.groundOf(cell - firstCell).centre() - centre
                              + (*playtest.position - centre) * (Vec(grid.groundTile()) / Vec(old.groundTile()) - 1.0);
    });
}

Result<Project> setGrid(const Project& project, const std::string& room, const GridStyle& style, Size tileSize)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    RW_CHECK(checkRoomSize(old->size, tileSize));
    if (style.isHexagonal() && (style.sideLength < 0 || style.sideLength > tileSize[static_cast<int>(style.axis)]))
        return fail("a hexagon's side is from 0 to {} pixels here", tileSize[static_cast<int>(style.axis)]);
    Room changed = *old;
    std::tie(changed.grid, changed.tileSize) = std::tie(style, tileSize);
    if (changed.extras[tiled::notesKey].find("renderorder"))
        changed.extras.edit(tiled::notesKey).set("renderorder", renderOrderWords.of(style.order));
    const GridGeometry before = old->geometry();
    const GridGeometry after = changed.geometry();
    if (before.fits(after) && before.tile == after.tile && before.style.index == style.index)
        return project.with(std::move(changed));
    changed.trim = {};
    for (const Shared<Layer>& layer : old->layers) {
        const auto* tiles = layer->as<TileLayer>();
        if (old->cellSizeOf(*layer) != old->tileSize || (tiles && !tiles->loose.empty()))
            return fail("layer '{}' has tiles that are not on the room's own grid, and would lose their places",
                        layer->name);
    }
    bool hasPrefab = false;
    forEachObject(*old, [&](const Layer&, const Object& object) { hasPrefab = hasPrefab || !object.prefab.empty(); });
    if (hasPrefab && !style.isOrthogonal())
        return fail("'{}' holds a prefab, which needs an orthogonal room", room);
    const Vec scale = Vec(after.groundTile()) / Vec(before.groundTile());
    const auto carry = [&](Object& object) {
        const Vec foot = old->footOf(object);
        const Point cell = before.cellAt(foot);
        const Vec wanted = after.toPicture(after.groundOf(cell).centre()
                                           + (before.toGround(foot) - before.groundOf(cell).centre()) * scale);
        for (Vec& point : object.points)
            point *= scale;
        object.size *= object.hasPicture() ? Vec(1) : scale;
        object.slant = style.isIsometric() && !object.hasPicture() ? after.slant() : 0;
        object.position = Vec(rounded((object.position + wanted - changed.footOf(object)) * 64.0)) / 64.0;
    };
    return withPlaytestsCarried(project.with(*withEachObject(Project().with(changed), carry).room(room)), *old);
}

Result<Project> sculpt(const Project& project, const std::string& room, const CellSet& cells, Sculpt how, int level)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    const Grid<std::uint8_t>& heights = old->heights.cells;
    const GridGeometry grid = old->geometry();
    const auto meanAround = [&](Point cell) {
        int sum = heights.at(cell);
        int count = 1;
        for (int side = 0; side < grid.sideCount(); ++side) {
            sum += heights.at(grid.neighbour(cell, side));
            count += grid.cells().contains(grid.neighbour(cell, side)) ? 1 : 0;
        }
        return (sum + count / 2) / count;
    };
    Grid<std::uint8_t>::Draft draft(heights);
    cells.intersected(CellSet::rectangle(grid.cells().intersected(cells.bounds()))).forEach([&](Point cell) {
        const int height = how == Sculpt::Flatten  ? level
                           : how == Sculpt::Smooth ? meanAround(cell)
                                                   : heights.at(cell) + (how == Sculpt::Raise ? 1 : -1);
        draft.set(cell, static_cast<std::uint8_t>(std::clamp(height, 0, mostHeight)));
    });
    Room changed = *old;
    changed.heights.cells = draft.finish();
    return project.with(std::move(changed));
}

Result<Project> growHeights(const Project& project, const std::string& room, int highest)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    const std::optional<Biome> biome = findBiome(project, old->biome);
    if (!biome || biome->clusters.empty())
        return fail("'{}' has no biome with a cluster, whose noise would give the heights; choose one first", room);
    if (highest < 1 || highest > mostHeight)
        return fail("the highest cell is from 1 to {}, not {}", mostHeight, highest);
    const Array2D<float> noise =
        BiomeSampler(*biome, BiomeSeed::of(*old), knownTypes(project)).field(0, old->cells().moved(old->biomeOffset));
    Room changed = *old;
    changed.heights.cells = Grid<std::uint8_t>::fromRows(old->size, [&](int y, std::span<std::uint8_t> row) {
        for (int x = 0; x < std::ssize(row); ++x)
            row[x] = static_cast<std::uint8_t>(std::clamp(
                static_cast<int>((1 - noise[old->biomeOffset + Point(x, y)]) * static_cast<float>(highest + 1)), 0,
                highest));
    });
    return project.with(std::move(changed));
}

} // namespace rw
