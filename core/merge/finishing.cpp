#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/edit/room_origin.h"
#include "core/edit/site_edits.h"
#include "core/edit/subject_edits.h"
#include "core/edit/world_edits.h"
#include "core/merge/merging.h"
#include "core/registry/game_tables.h"
#include "core/registry/manifest.h"

#include <glm/common.hpp>

namespace rw {
namespace {

// A rename rewrites every use of a name. Done backwards and then again, it takes in the uses of the old name too.

void followRenamedInstances(Project& merged, const Project& base, const Project& side)
{
    const auto follow = [&](Subject::Kind kind, auto things, auto rename) {
        const Subject::Kind part = kind == Subject::Kind::Site ? Subject::Kind::Room : Subject::Kind::Site;
        const auto wasRenamed = [&](const std::string& name, const std::string& newName) {
            const Id id = idOf(base, {part, name});
            return id && id == idOf(side, {part, newName});
        };
        for (const auto& [name, old] : base.*things) {
            const auto* now = (side.*things).find(name);
            const std::optional<Subject> inSide = now ? Subject{kind, name} : findById(side, kind, old->id);
            if (!inSide || (now && now->isSame(old)))
                continue;
            for (const auto& ids : renamedInstances(*old, **(side.*things).find(inSide->name), wasRenamed)) {
                const std::string holder = findById(merged, kind, old->id).value_or(*inSide).name;
                merged = rename(merged, holder, ids.second, ids.first)
                             .and_then([&](const Project& back) { return rename(back, holder, ids.first, ids.second); })
                             .value_or(merged);
            }
        }
    };
    follow(Subject::Kind::Site, &Project::sites, renameInstance);
    follow(Subject::Kind::World, &Project::worlds, renameSiteInstance);
}

void followRenamedSubjects(Project& merged, const Project& base, const Project& side)
{
    for (const auto& renamed : renamedSubjects(base, side)) {
        const Subject& old = renamed.first;
        merged = rename(merged, {old.kind, renamed.second}, old.name)
                     .and_then([&](const Project& back) { return rename(back, old, renamed.second); })
                     .value_or(merged);
    }
}

/// A cell of a room, counted from where the room's top left first was.
struct RoomCell {
    Id room;
    Vec cell{};
    Vec origin{}; ///< Where it is now.

    bool operator==(const RoomCell& other) const { return room == other.room && cell == other.cell; }
};

/// Nothing if there is no such room.
std::optional<RoomCell> spotIn(const Project& project, const std::string& room, Vec cell)
{
    const Room* found = project.room(room);
    return found ? std::optional(RoomCell{found->id, cell + Vec(movedOrigin(*found)), movedOrigin(*found)})
                 : std::nullopt;
}

/// The cell that the merged project should have. One that no side has was chosen by the designer, and stays.
Vec mergedCell(const std::optional<RoomCell>& merged, const std::array<std::optional<RoomCell>, 3>& sides, Vec cell)
{
    const std::optional<bool> taken = takesTheirs(sides[0], sides[1], sides[2]);
    const std::optional<RoomCell> meant = taken ? sides[*taken ? 2 : 1] : std::nullopt;
    if (!merged || !meant || meant->room != merged->room)
        return cell;
    for (const int axis : {0, 1}) {
        if (std::ranges::any_of(
                sides, [&](const auto& side) { return side && (side->cell - side->origin)[axis] == cell[axis]; }))
            cell[axis] = (meant->cell - merged->origin)[axis];
    }
    return cell;
}

using Sides = std::array<const Project*, 3>;

Result<Project> withPortalsInPlace(Project merged, const Sides& sides)
{
    std::array<std::multimap<std::string, Portal>, 3> known;
    for (std::size_t side = 0; side < 3; ++side) {
        for (const Portal& portal : sides[side]->portals())
            known[side].emplace(portal.id, portal);
    }
    const std::vector<Portal> portals = merged.portals();
    for (std::size_t row = 0; row < portals.size(); ++row) {
        Portal portal = portals[row];
        const auto isSame = [&](const auto& each) {
            return each.second.cell == portal.cell && each.second.targetCell == portal.targetCell;
        };
        // Two that the sides each added under one id have been numbered apart, and are known by their cells.
        std::array<const Portal*, 3> versions{};
        for (std::size_t side = 0; side < 3; ++side) {
            const auto found = known[side].find(portal.id);
            if (known[0].contains(portal.id) ? found != known[side].end()
                                             : found != known[side].end() && isSame(*found))
                versions[side] = &found->second;
        }
        if (const auto theirs =
                versions[0] || versions[1] || versions[2] ? known[2].end() : std::ranges::find_if(known[2], isSame);
            theirs != known[2].end())
            versions[2] = &theirs->second;
        for (const auto& [room, cell] :
             {std::pair(&Portal::room, &Portal::cell), std::pair(&Portal::targetRoom, &Portal::targetCell)}) {
            std::array<std::optional<RoomCell>, 3> spots;
            for (std::size_t side = 0; side < 3; ++side)
                spots[side] =
                    versions[side] ? spotIn(*sides[side], versions[side]->*room, versions[side]->*cell) : std::nullopt;
            portal.*cell = rounded(mergedCell(spotIn(merged, portal.*room, portal.*cell), spots, portal.*cell));
        }
        if (portal != portals[row]) {
            RW_TRY(Table table, withPortal(merged.registry(portalTable)->table, row, portal));
            RW_TRY(merged, withTable(merged, portalTable, std::move(table)));
        }
    }
    return merged;
}

Project withPlaytestsInPlace(const Project& merged, const Sides& sides)
{
    return withEach(merged, &Project::playtests, [&](Playtest& playtest) {
        const Room* room = merged.room(playtest.room);
        if (!room || !playtest.position)
            return;
        std::array<std::optional<RoomCell>, 3> spots;
        // The position is one side's, and so is on that side's grid.
        GridGeometry grid = room->geometry();
        for (std::size_t side = 0; side < 3; ++side) {
            const Shared<Playtest>* version = sides[side]->playtests.find(playtest.name);
            if (!version || !(*version)->position)
                continue;
            const Room* own = sides[side]->room((*version)->room);
            const GridGeometry its = (own && !own->grid.isOrthogonal() ? own : room)->geometry();
            spots[side] = spotIn(*sides[side], (*version)->room, its.cellOnGround(floored(*(*version)->position)));
            grid = (*version)->position == playtest.position ? its : grid;
        }
        const Point cell = grid.cellOnGround(floored(*playtest.position));
        const Point now = rounded(mergedCell(spotIn(merged, playtest.room, cell), spots, cell));
        *playtest.position += room->geometry().groundOf(now).origin() - grid.groundOf(cell).origin();
    });
}

} // namespace

Result<Project> withMergeFinished(Project merged, const Project& base, const Project& ours, const Project& theirs)
{
    for (const Project* side : {&ours, &theirs}) {
        followRenamedSubjects(merged, base, *side);
        followRenamedInstances(merged, base, *side);
    }
    const Sides sides{&base, &ours, &theirs};
    RW_TRY(merged, withPortalsInPlace(withPlaytestsInPlace(merged, sides), sides));
    for (const auto& entry : merged.manifest ? merged.registries : ByName<Registry>()) {
        const auto isChanged = [&](const Project& side) {
            return !side.registry(entry.first) || !base.registry(entry.first)
                   || *side.registry(entry.first) != *base.registry(entry.first);
        };
        if (isChanged(ours) && isChanged(theirs) && ours.registry(entry.first) && theirs.registry(entry.first)) {
            RW_TRY(merged.manifest,
                   withManifestCell(*merged.manifest, entry.first, "record_count", entry.second->table.rows.size()));
        }
    }
    return merged;
}

} // namespace rw
