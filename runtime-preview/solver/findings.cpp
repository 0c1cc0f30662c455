#include "runtime-preview/solver/findings.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/physics/sweep.h"

#include <glm/common.hpp>
#include <numeric>
#include <tuple>

namespace rw::runtime {
namespace {

using Keys = std::set<std::string>;

Location locationOf(const Level& level, int room, Vec point)
{
    const SceneRoom& placed = level.scene().rooms[room];
    return {placed.room, placed.key,
            level.room(room).content
                ? glm::clamp(level.room(room).cellAt(floored(point)), Point(0), level.room(room).cells().size() - 1)
                : Point{}};
}

/// From the side, the cell that its feet are in.
Vec pointOf(const Route& route, const Footing& footing)
{
    const Rules& rules = route.scout.stage()->rules();
    const Level& level = route.scout.level(footing.level);
    const int frame =
        footing.kind == Footing::Kind::Riding
            ? Round(level.markers(footing.room, Marker::Kind::Platform)[footing.platform], rules).frameOf(footing.phase)
            : 0;
    return positionOn(level, footing, frame)
           + Vec(0, rules.movement == Movement::Platformer ? rules.actors[0].size.y / 2 - 0.5 : 0);
}

/// For each state, the first of those that are trapped together with it.
std::vector<int> groupsOf(const Search& search, const std::vector<bool>& trapped)
{
    std::vector<int> firsts(trapped.size());
    std::iota(firsts.begin(), firsts.end(), 0);
    const auto firstOf = [&](int state) {
        while (firsts[state] != state)
            state = firsts[state] = firsts[firsts[state]];
        return state;
    };
    const auto join = [&](int a, int b) {
        if (!trapped[a] || !trapped[b])
            return;
        const int one = firstOf(a);
        const int other = firstOf(b);
        firsts[std::max(one, other)] = std::min(one, other);
    };
    search.forEachWay(join);
    std::map<int, int> byNode;
    for (int state = 0; state < std::ssize(trapped); ++state) {
        if (trapped[state])
            join(state, byNode.emplace(search.places()[state].node, state).first->second);
    }
    for (int state = 0; state < std::ssize(trapped); ++state)
        firsts[state] = firstOf(state);
    return firsts;
}

void narrow(std::optional<Keys>& common, const Keys& keys)
{
    if (common)
        std::erase_if(*common, [&](const std::string& key) { return !keys.contains(key); });
    else
        common = keys;
}

/// Whether the player could be in a cell, if it could get there.
bool isPlaceToBe(const Level& level, const Rules& rules, int room, Point cell)
{
    const TerrainShape shape = level.cell(room, cell).shape();
    if (shape == TerrainShape::Solid)
        return false;
    const Box area = toBox(level.room(room).areaOf(cell));
    const Vec size = rules.actors[0].size;
    const int depth = level.room(room).depth;
    const TerrainShape below = rules.movement == Movement::TopDown
                                   ? TerrainShape::Solid
                                   : level.cellAt({area.centre().x, area.bottom() + 0.5}, depth, room).shape();
    const bool supported = shape == TerrainShape::Ladder || shape == TerrainShape::Water || below == TerrainShape::Solid
                           || below == TerrainShape::OneWay || below == TerrainShape::Ladder;
    return supported
           && isClear(level, depth, Box::at(standingIn(area, size, rules.movement) - size / 2.0, size), rules.movement);
}

} // namespace

std::string Softlock::text() const
{
    return fmt::format("A player can get stuck in '{}' at {},{}", place.key.instance, place.cell.x, place.cell.y);
}

std::string Unreached::text() const
{
    return kind == "room"
               ? fmt::format("The room '{}' cannot be reached", name)
               : fmt::format("The {} {}in '{}' at {},{} cannot be reached", kind, name.empty() ? "" : "'" + name + "' ",
                             place.key.instance, place.cell.x, place.cell.y);
}

std::vector<Softlock> softlocksOf(const Route& route, const Playtest& start, const std::vector<bool>& trapped)
{
    constexpr std::size_t mostRuns = 32;
    std::map<int, std::vector<int>> groups;
    const std::vector<int> firsts =
        std::ranges::count(trapped, true) > 0 ? groupsOf(route.search, trapped) : std::vector<int>();
    for (int state = 0; state < std::ssize(firsts); ++state) {
        if (trapped[state])
            groups[firsts[state]].push_back(state);
    }
    std::vector<Softlock> softlocks;
    for (const auto& [first, states] : groups) {
        const auto [node, progress] = route.search.places()[first];
        const Footing& footing = route.chart.footing(node);
        std::set<int> nodes;
        for (const int state : states)
            nodes.insert(route.search.places()[state].node);
        const Keys& keys = route.progresses.access(progress).keys;
        softlocks.push_back({locationOf(route.scout.level(footing.level), footing.room, pointOf(route, footing)),
                             nodes.size(),
                             {keys.begin(), keys.end()},
                             softlocks.size() < mostRuns ? playTo(route, start, states) : std::nullopt});
    }
    return softlocks;
}

std::vector<Unreached> unreachedOf(const Route& route, int level)
{
    std::vector<Unreached> all;
    const Level& own = route.scout.level(level);
    for (int room = 0; room < std::ssize(own.scene().rooms); ++room) {
        const SceneRoom& placed = own.scene().rooms[room];
        if (!route.search.entered.contains({level, room}))
            all.push_back({"room", placed.key.instance, locationOf(own, room, placed.bounds.centre())});
        for (const auto& [kind, word] :
             {std::pair(Marker::Kind::Key, "key"), {Marker::Kind::Pickup, "pickup"}, {Marker::Kind::Goal, "goal"}}) {
            const std::vector<Marker>& markers = own.markers(room, kind);
            for (int index = 0; index < std::ssize(markers); ++index) {
                if (const Marker& marker = markers[index]; !route.search.touched.contains({level, room, kind, index}))
                    all.push_back({word, marker.subject.empty() ? marker.name : marker.subject,
                                   locationOf(own, room, marker.box.centre())});
            }
        }
    }
    return all;
}

std::vector<Milestone> milestonesOf(const Route& route)
{
    std::map<std::optional<std::string>, std::optional<Keys>> before;
    for (const auto& [from, to] : route.search.gains) {
        const Keys& held = route.progresses.access(from).keys;
        if (to == Progresses::won)
            narrow(before[std::nullopt], held);
        for (const std::string& key : to == Progresses::won ? Keys() : route.progresses.access(to).keys) {
            if (!held.contains(key))
                narrow(before[key], held);
        }
    }
    const auto latestOf = [&](Keys keys) {
        for (const std::string& key : Keys(keys)) {
            for (const std::string& earlier : before.contains(key) ? *before[key] : Keys())
                keys.erase(earlier);
        }
        return keys;
    };
    std::set<std::tuple<int, int, int>> visits;
    for (const Search::Place& place : std::span(route.search.places()).subspan(1))
        visits.emplace(route.chart.footing(place.node).level, route.chart.footing(place.node).room, place.progress);
    std::map<std::pair<int, int>, std::optional<Keys>> byRoom;
    for (const auto& [level, room, progress] : visits)
        narrow(byRoom[{level, room}], route.progresses.access(progress).keys);

    std::vector<Milestone> milestones;
    for (const auto& [key, held] : before) {
        const Keys needs = latestOf(*held);
        Milestone& milestone = milestones.emplace_back(Milestone{key, {needs.begin(), needs.end()}});
        for (const auto& [room, keys] : byRoom) {
            if (key && latestOf(*keys).contains(*key))
                milestone.opens.push_back(route.scout.level(room.first).scene().rooms[room.second].key.instance);
        }
    }
    std::ranges::stable_sort(milestones, {},
                             [&](const Milestone& each) { return std::pair(!each.key, before[each.key]->size()); });
    return milestones;
}

std::map<RoomKey, Window<Reach>> cellsOf(const Route& route, int level, const std::vector<bool>& trapped, bool whole)
{
    const Level& own = route.scout.level(level);
    const Rules& rules = route.scout.stage()->rules();
    std::vector<Window<Reach>> rooms;
    for (int room = 0; room < std::ssize(own.scene().rooms); ++room) {
        Window<Reach>& cells = rooms.emplace_back(own.room(room).closed ? Rect{} : own.room(room).cells());
        for (int index = 0; whole && index < std::ssize(cells.cells); ++index)
            cells.cells[index] = isPlaceToBe(own, rules, room, {index % cells.area.width, index / cells.area.width})
                                     ? Reach::Unreachable
                                     : Reach::None;
    }
    std::vector<Reach> byNode(route.chart.size());
    for (std::size_t state = 1; state < trapped.size(); ++state) {
        Reach& reach = byNode[route.search.places()[state].node];
        reach = std::max(reach, trapped[state] ? Reach::Trap : Reach::Reachable);
    }
    for (int node = 0; node < std::ssize(byNode); ++node) {
        const Footing& footing = route.chart.footing(node);
        if (byNode[node] == Reach::None || footing.level != level)
            continue;
        const Vec point = pointOf(route, footing);
        if (const int room = own.roomAt(point, own.room(footing.room).depth, footing.room); room >= 0) {
            Reach& reach = rooms[room][own.room(room).cellAt(floored(point))];
            reach = reach == Reach::Trap ? reach : byNode[node];
        }
    }
    // Nobody rests on a goal, since the game ends at a touch.
    for (const Touch& touch : route.search.touched) {
        if (touch.level != level || touch.kind != Marker::Kind::Goal)
            continue;
        Window<Reach>& tints = rooms[touch.room];
        const Box goal = own.markers(touch.room, touch.kind)[touch.index].box;
        const Rect under =
            own.room(touch.room).cellsIn(goal.empty() ? Rect::at(floored(goal.origin()), {1, 1}) : enclosing(goal));
        for (int index = 0; !under.empty() && !tints.area.empty() && index < under.width * under.height; ++index) {
            Reach& reach = tints[under.origin() + Point(index % under.width, index / under.width)];
            reach = reach == Reach::Unreachable ? Reach::Reachable : reach;
        }
    }
    std::map<RoomKey, Window<Reach>> cells;
    for (std::size_t room = 0; room < rooms.size(); ++room)
        cells.emplace(own.scene().rooms[room].key, std::move(rooms[room]));
    return cells;
}

} // namespace rw::runtime
