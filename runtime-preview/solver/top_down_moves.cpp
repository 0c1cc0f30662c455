#include "runtime-preview/physics/sweep.h"
#include "runtime-preview/solver/move_generator.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw::runtime {

/// Along x and then y to the detour, along the way that it is mostly going, and then across. False if it is stopped.
bool MoveGenerator::walk(const NavNode& from, Vec to, Vec aside)
{
    begin(from, {.aside = aside});
    Body& body = player().body;
    const Vec start = body.position;
    const int along = firstAxisOf(*m_level, from.room, to - start);
    const std::pair<int, double> legs[] = {
        {0, start.x + aside.x}, {1, start.y + aside.y}, {along, to[along]}, {1 - along, to[1 - along]}};
    bool stopped = false;
    for (const auto& [axis, end] : legs) {
        if (m_carried || m_dead || end == body.position[axis])
            continue;
        body.previous = body.position;
        stopped = slide(game(), body, axis, end - body.position[axis]);
        if (const int room = m_level->roomAt(body.position, body.depth, body.room); room >= 0)
            body.room = room;
        sense(true);
    }
    const bool arrived = m_carried || m_dead || (!stopped && glm::distance(body.position, to) < 0.01);
    m_passage.move.goal = to - start;
    // One that is stopped may have touched something, and can come back.
    if (!arrived)
        body.position = body.previous = start;
    body.room = arrived ? body.room : from.room;
    if (arrived || !m_passage.touches.empty())
        finish();
    else
        noteRooms();
    return arrived;
}

void MoveGenerator::surveyFromAbove(const NavNode& from)
{
    const Vec start = from.position();
    const int depth = m_level->room(from.room).depth;
    const Vec step = latticeOf(game(), from.room);
    if (const TerrainType* terrain = m_level->specialAt(start, depth, from.room);
        m_stage->rules().actors[0].speed <= 0 || (terrain && terrain->speed <= 0)) {
        walk(from, start, {});
        return;
    }
    const GridGeometry grid = m_level->room(from.room).grid();
    // To a hexagon of another line, by the middle of the stretch that the two share.
    for (int side = 0; side < grid.sideCount() && grid.style.isHexagonal(); ++side) {
        if (from.level != m_levelIndex)
            enter(from.level);
        const Vec way = grid.centreOf(grid.neighbour({}, side)) - grid.centreOf({});
        walk(from, start + way, way * (grid.style.axis == StaggerAxis::Y ? Vec(0.5, 0) : Vec(0, 0.5)));
    }
    for (const Side side : std::span(allSides).first(grid.style.isHexagonal() ? 0 : allSides.size())) {
        if (from.level != m_levelIndex)
            enter(from.level);
        const int across = axisAlong(side);
        const Vec ahead = start + Vec(stepTo(side)) * step;
        const int index = m_level->roomAt(ahead, depth, from.room);
        const NavGrid::Room& room = m_level->room(index >= 0 ? index : from.room);
        const Vec theirs = latticeOf(game(), index >= 0 ? index : from.room);
        const Vec first = Vec(room.bounds.origin()) + Vec(room.tile()) / 2.0;
        const Vec nearest = first + glm::round((ahead - first) / theirs) * theirs;
        if (walk(from, nearest, {}) && nearest[across] == start[across])
            continue;
        // Where two grids meet, an opening may have to be entered off the middle of a cell, or lead to several.
        const double slack = std::max(step[across] - player().body.size[across], 0.0) / 2;
        for (int shift = -2; shift <= 2 && (nearest[across] != start[across] || theirs != step); ++shift) {
            Vec to = nearest;
            to[across] += shift * theirs[across];
            for (const double detour : {to[across] - start[across], slack, -slack, 0.0}) {
                Vec aside{};
                aside[across] = detour;
                if (std::abs(to[across] - start[across]) >= std::max(step[across], theirs[across])
                    || walk(from, to, aside))
                    break;
            }
        }
    }
    if (m_stage->rules().steering == Movement::GridSteps)
        return;
    // A small thing may lie between the ways from one node to the next.
    if (from.level != m_levelIndex)
        enter(from.level);
    const Box cell = Box::at(start - step / 2.0, step);
    const Level& own = *m_level;
    for (const Marker::Kind kind :
         {Marker::Kind::Key, Marker::Kind::Pickup, Marker::Kind::Goal, Marker::Kind::Trigger}) {
        own.forEachMarkerNear(from.room, kind, cell, {}, [&](const Marker& marker) {
            if (!marker.box.empty() && cell.overlaps(marker.box)
                && !marker.box.overlaps(Box::at(start - player().body.size / 2.0, player().body.size)))
                walk(from, start, glm::clamp(marker.box.centre(), cell.origin(), cell.end()) - start);
        });
    }
}

} // namespace rw::runtime
