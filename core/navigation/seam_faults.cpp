#include "core/navigation/seam_faults.h"

#include "core/edit/paint_edits.h"
#include "core/edit/room_edits.h"
#include "core/layout/seams.h"
#include "core/terrain/biome.h"

namespace rw {
namespace {

using Kind = SeamFault::Kind;

template <class Visit>
void forEachCell(const Rect& cells, Visit visit)
{
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x)
            visit(Point(x, y));
    }
}

void checkEdge(const Navmask& mask, const SceneRoom& room, Side side, std::vector<SeamFault>& faults)
{
    const Ground& ground = mask.ground();
    const bool open = mask.modeOf(side) == EdgeMode::Open;
    const std::size_t earlier = faults.size();
    forEachCell(stripBeyond(ground.cells(), side).moved(-stepTo(side)), [&](Point cell) {
        if (!fillsSide(ground.content->shapeAt(cell), side)
            || mask.beyond(cell, side) != (open ? Navmask::Beyond::Solid : Navmask::Beyond::Open))
            return;
        const Rect area = stripBeyond(ground.areaOf(cell), side);
        if (faults.size() > earlier && faults.back().area.grown(1).overlaps(area)) {
            faults.back().area = faults.back().area.united(area);
            return;
        }
        SeamFault& fault = faults.emplace_back(SeamFault{open ? Kind::PhantomWall : Kind::Leak, &room, side, area});
        fault.message = fmt::format("{} on the {} of '{}', from the cell {}, {}", open ? "A phantom wall" : "A leak",
                                    sideWords.of(side), room.key.instance, cell.x, cell.y);
        if (ground.content->room->edges[static_cast<std::size_t>(side)] == EdgeMode::Neighbor)
            return;
        fault.remedy = fmt::format("Set the {} edge of {} to neighbor", sideWords.of(side), room.room);
        fault.fix = [name = room.room, side](const Project& project) {
            return setEdgeMode(project, name, side, EdgeMode::Neighbor);
        };
    });
}

/// The cells to clear, from a side of a room to open ground, and the type of that ground.
struct Tunnel {
    std::vector<Point> cells;
    std::string type;
};

/// `mouth` is the stretch just outside the room's side. Nothing if there is no open ground near.
std::optional<Tunnel> tunnelFrom(const Ground& ground, Side side, const Rect& mouth)
{
    constexpr int longest = 6;
    Tunnel tunnel;
    Rect slice = ground.cellsIn(mouth.moved(-stepTo(side)));
    for (int depth = 0; depth <= longest && ground.cells().overlaps(slice);
         ++depth, slice = slice.moved(-stepTo(side))) {
        const std::size_t before = tunnel.cells.size();
        forEachCell(slice, [&](Point cell) {
            if (fillsSide(ground.content->shapeAt(cell), side))
                tunnel.cells.push_back(cell);
        });
        // Painting terrain takes no tile's shape away.
        if (std::ranges::any_of(tunnel.cells,
                                [&ground](Point cell) { return ground.content->tileWalls.at(cell) != 0; }))
            return std::nullopt;
        if (tunnel.cells.size() == before) {
            const TerrainType* type = ground.content->terrainAt(slice.origin());
            tunnel.type = type && type->shape == TerrainShape::Open ? type->key : "";
            return tunnel;
        }
    }
    return std::nullopt;
}

/// A biome would grow back over its own base, or over nothing.
Result<Project> dig(const Project& project, const std::string& room, const Tunnel& tunnel)
{
    std::string type = tunnel.type;
    if (const std::optional<Biome> biome = findBiome(project, project.room(room)->biome);
        biome && (type.empty() || type == biome->base)) {
        const TerrainTypes types(project);
        const auto other = std::ranges::find_if(types.all(), [&](const TerrainType& each) {
            return each.shape == TerrainShape::Open && each.damage == 0 && each.key != biome->base;
        });
        if (other == types.all().end())
            return fail("the biome of '{}' would grow back; ObjectRules needs an open type besides its base", room);
        type = other->key;
    }
    return paintTerrain(project, room, tunnel.cells, type);
}

/// The doorway that takes the least digging, and of those the one nearest the middle; or from the side, the floor.
void offerDoorway(SeamFault& fault, const Ground& ours, const Ground& theirs, Movement movement)
{
    const int along = axisAlong(fault.side);
    const bool standing = movement == Movement::Platformer && along == 1;
    const int width = std::max(ours.tile()[along], theirs.tile()[along]) * (standing ? 2 : 1);
    std::optional<std::pair<std::size_t, double>> best;
    forEachCell(ours.cellsIn(fault.area.moved(-stepTo(fault.side))), [&](Point cell) {
        Rect mouth = stripBeyond(ours.areaOf(cell), fault.side);
        (along == 0 ? mouth.width : mouth.height) = width;
        const auto near = mouth.intersected(fault.area) == mouth ? tunnelFrom(ours, fault.side, mouth) : std::nullopt;
        const auto far =
            near ? tunnelFrom(theirs, opposite(fault.side), mouth.moved(-stepTo(fault.side))) : std::nullopt;
        if (!far)
            return;
        const std::pair cost(near->cells.size() + far->cells.size(),
                             standing ? -mouth.y : std::abs(mouth.centre()[along] - fault.area.centre()[along]));
        if (best && *best <= cost)
            return;
        best = cost;
        fault.remedy = "Open a doorway";
        fault.fix = [near, far, a = ours.content->room->name, b = theirs.content->room->name](const Project& project) {
            return dig(project, a, *near).and_then([&](const Project& half) { return dig(half, b, *far); });
        };
    });
}

bool hasRaggedOpening(const Ground& ours, const Ground& theirs, Side side)
{
    bool opening = false;
    forEachCell(stripBeyond(ours.cells(), side).moved(-stepTo(side)), [&](Point cell) {
        for (int own = 0; own < ours.grid().sideCount() && ours.content->shapeAt(cell) != TerrainShape::Solid; ++own) {
            const Point beyond = floored(ours.wholeAreaOf(ours.grid().neighbour(cell, own)).centre());
            opening =
                opening
                || (theirs.covers(beyond) && theirs.content->shapeAt(theirs.cellAt(beyond)) != TerrainShape::Solid);
        }
    });
    return opening;
}

void checkLink(const Resolver& resolver, const SceneRoom& from, const SceneRoom& to, std::vector<SeamFault>& faults)
{
    const std::optional<Seam> seam =
        from.depth == to.depth ? seamBetween(from.footprint(), to.footprint()) : std::nullopt;
    const Ground ours{seam ? resolver.ground(from) : nullptr, from.ground()};
    const Ground theirs{seam ? resolver.ground(to) : nullptr, to.ground()};
    if (!ours.content || !theirs.content)
        return;
    const Side side = seam->side;
    const Rect shared = ours.isRagged() ? Rect::at(floored(from.toGround(Vec(seam->from + seam->to) / 2.0)), Size(1))
                                        : stripBeyond(ours.bounds, side).intersected(theirs.bounds);
    bool opening = ours.isRagged() && hasRaggedOpening(ours, theirs, side);
    forEachCell(ours.isRagged() ? Rect() : ours.cellsIn(shared.moved(-stepTo(side))), [&](Point cell) {
        if (!opening && !fillsSide(ours.content->shapeAt(cell), side))
            forEachCell(theirs.cellsIn(stripBeyond(ours.areaOf(cell), side)), [&](Point across) {
                opening = opening || !fillsSide(theirs.content->shapeAt(across), opposite(side));
            });
    });
    if (opening)
        return;
    faults.push_back({Kind::NoOpening, &from, side, shared,
                      fmt::format("'{}' is linked to '{}', but their shared edge has no opening", from.key.instance,
                                  to.key.instance)});
    if (!ours.isRagged())
        offerDoorway(faults.back(), ours, theirs, resolver.project().settings->movement);
}

} // namespace

std::vector<SeamFault> seamFaults(const Resolver& resolver, const Scene& scene, const Rect& area,
                                  std::optional<EdgeMode> mode)
{
    std::vector<SceneLink> links;
    std::ranges::copy_if(scene.links, std::back_inserter(links), [&](const SceneLink& link) {
        return scene.areas[link.from].overlaps(area) || scene.areas[link.to].overlaps(area);
    });
    return seamFaults(resolver, scene, scene.within(area), links, mode);
}

std::vector<SeamFault> seamFaults(const Resolver& resolver, const Scene& scene,
                                  const std::vector<const SceneRoom*>& rooms, const std::vector<SceneLink>& links,
                                  std::optional<EdgeMode> mode)
{
    std::vector<SeamFault> faults;
    for (const SceneRoom* placed : rooms) {
        const Room* room = resolver.project().room(placed->room);
        for (const Side side : allSides) {
            if (room && !room->grid.isRagged()
                && mode.value_or(room->edges[static_cast<std::size_t>(side)]) != EdgeMode::Neighbor)
                checkEdge(Navmask(resolver, scene, *placed, mode), *placed, side, faults);
        }
    }
    for (const SceneLink& link : links)
        checkLink(resolver, scene.rooms[link.from], scene.rooms[link.to], faults);
    return faults;
}

} // namespace rw
