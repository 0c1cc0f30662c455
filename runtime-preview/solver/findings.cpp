#include "runtime-preview/solver/findings.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/physics/sweep.h"

#include <glm/common.hpp>
#include <numeric>

namespace rw::runtime {
namespace {

Location locationOf(const Level& level, int room, Vec point)
{
    const SceneRoom& placed = level.scene().rooms[room];
    return {placed.room, placed.key,
            level.room(room).content
                ? glm::clamp(level.room(room).cellAt(floored(point)), Point(0), level.room(room).cells().size() - 1)
                : Point{}};
}

/// From the side, the cell that its feet are in.
Vec pointOf(const Route& route, const NavNode& navNode)
{
    const Rules& rules = route.generator.stage()->rules();
    const Level& level = route.generator.level(navNode.level);
    const int frame =
        navNode.kind == NavNode::Kind::Riding
            ? Round(level.markers(navNode.room, Marker::Kind::Platform)[navNode.platform], rules).frameOf(navNode.phase)
            : 0;
    return positionOn(level, navNode, frame)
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
    for (const StateGraph::Way& way : search.graph().ways)
        join(way.from, way.to);
    std::map<int, int> byNode;
    for (int state = 0; state < std::ssize(trapped); ++state) {
        if (trapped[state])
            join(state, byNode.emplace(search.places()[state].node, state).first->second);
    }
    for (int state = 0; state < std::ssize(trapped); ++state)
        firsts[state] = firstOf(state);
    return firsts;
}

std::vector<std::string> namesOf(const Route& route, const KeySet& keys)
{
    std::vector<std::string> names;
    for (const int key : keys.list())
        names.push_back(route.progressStates.nameOfKey(key));
    return names;
}

/// The keys of a player who goes straight into the trap at a state.
KeySet keysInTrap(const Route& route, int state)
{
    KeySet keys = route.keys.alwaysHeldAt(state);
    if (const std::optional<KeyPlan> plan = route.keys.planTo(state, Ways::Fatal)) {
        for (const int key : plan->fetched)
            keys.add(key);
    }
    return keys;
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

std::string AbilityGate::text() const
{
    std::string name = ability;
    std::ranges::replace(name, '_', ' ');
    return fmt::format("The ledge in '{}' at {},{} needs the {}", place.key.instance, place.cell.x, place.cell.y, name);
}

std::vector<AbilityGate> abilityGatesOf(const Route& route)
{
    std::vector<AbilityGate> gates;
    const std::vector<Search::Place>& places = route.search.places();
    if (route.generator.stage()->rules().movement != Movement::Platformer || route.progressStates.keyCount() == 0)
        return gates;
    for (const std::string_view word : movementAbilities) {
        const std::string ability(word);
        const auto has = [&](int state) {
            return route.progressStates.access(places[state].progress, Doors::Closed).abilities.contains(ability);
        };
        std::vector<bool> reachedWithout(route.navGraph.size());

        std::vector<StateGraph::Way> waysWith;
        for (const StateGraph::Way& way : route.search.graph().ways) {
            if (way.kind == Ways::Fatal || way.to == StateGraph::won || !route.keys.isReached(way.from))
                continue;
            if (has(way.from)) {
                waysWith.push_back(way);
            } else if (route.keys.isReached(way.to)) {
                reachedWithout[places[way.from].node] = reachedWithout[places[way.to].node] = true;
            }
        }

        std::set<std::pair<int, int>> tried;
        std::set<std::pair<int, int>> rooms;
        for (const StateGraph::Way& way : waysWith) {
            const NavNode& from = route.navGraph.navNode(places[way.from].node);
            const NavNode& to = route.navGraph.navNode(places[way.to].node);
            if (!reachedWithout[places[way.from].node] || reachedWithout[places[way.to].node]
                || to.kind != NavNode::Kind::Ground || rooms.contains({to.level, to.room}))
                continue;
            // It may be something else that opened the way, such as a key that comes after the ability.
            Access without = route.progressStates.access(places[way.from].progress, Doors::Open);
            without.abilities.erase(ability);
            const auto isAsGood = [&](const Passage& passage) {
                return passage.to && passage.to->room == to.room && passage.to->at.y == to.at.y
                       && !reachedWithout[route.navGraph.find(*passage.to).value_or(places[way.from].node)];
            };
            if (!tried.emplace(places[way.from].node, places[way.to].node).second
                || std::ranges::any_of(route.generator.survey(from, without).passages, isAsGood))
                continue;
            rooms.emplace(to.level, to.room);
            gates.push_back({ability, locationOf(route.generator.level(to.level), to.room, pointOf(route, to))});
        }
    }
    return gates;
}

std::vector<Softlock> softlocksOf(const Route& route, const Playtest& start)
{
    constexpr std::size_t mostRuns = 32;
    std::vector<bool> trapped(route.search.places().size());
    for (int state = 1; state < std::ssize(trapped); ++state)
        trapped[state] = route.keys.isTrap(state);
    std::map<int, std::vector<int>> groups;
    const std::vector<int> firsts =
        std::ranges::count(trapped, true) > 0 ? groupsOf(route.search, trapped) : std::vector<int>();
    for (int state = 0; state < std::ssize(firsts); ++state) {
        if (trapped[state])
            groups[firsts[state]].push_back(state);
    }
    std::vector<Softlock> softlocks;
    for (const auto& [first, states] : groups) {
        const NavNode& navNode = route.navGraph.navNode(route.search.places()[first].node);
        std::set<int> nodes;
        std::vector<int> targets; // Where the same player is stuck.
        for (const int state : states) {
            nodes.insert(route.search.places()[state].node);
            if (route.keys.missedAt(first).includes(route.keys.missedAt(state)))
                targets.push_back(state);
        }
        softlocks.push_back({locationOf(route.generator.level(navNode.level), navNode.room, pointOf(route, navNode)),
                             nodes.size(), namesOf(route, keysInTrap(route, first)),
                             softlocks.size() < mostRuns ? playTo(route, start, targets) : std::nullopt});
    }
    return softlocks;
}

std::vector<Unreached> unreachedOf(const Route& route, int level, const Search::Coverage& coverage)
{
    std::vector<Unreached> all;
    const Level& own = route.generator.level(level);
    for (int room = 0; room < std::ssize(own.scene().rooms); ++room) {
        const SceneRoom& placed = own.scene().rooms[room];
        if (!coverage.entered.contains({level, room}))
            all.push_back({"room", placed.key.instance, locationOf(own, room, placed.ground().centre())});
        for (const auto& [kind, word] :
             {std::pair(Marker::Kind::Key, "key"), {Marker::Kind::Pickup, "pickup"}, {Marker::Kind::Goal, "goal"}}) {
            const std::vector<Marker>& markers = own.markers(room, kind);
            for (int index = 0; index < std::ssize(markers); ++index) {
                if (const Marker& marker = markers[index]; !coverage.touched.contains({level, room, kind, index}))
                    all.push_back({word,
                                   !marker.subject.empty()  ? marker.subject
                                   : marker.ability.empty() ? marker.name
                                                            : marker.ability,
                                   locationOf(own, room, marker.box.centre())});
            }
        }
    }
    return all;
}

std::vector<Milestone> milestonesOf(const Route& route)
{
    const std::map<int, KeySet>& before = route.keys.alwaysHeldBefore();
    const auto latestOf = [&](KeySet keys) {
        for (const int key : keys.list())
            keys -= before.at(key);
        return keys;
    };
    std::map<std::pair<int, int>, KeySet> byRoom;
    for (int state = 1; !before.empty() && state < std::ssize(route.search.places()); ++state) {
        const NavNode& navNode = route.navGraph.navNode(route.search.places()[state].node);
        if (const KeySet& held = route.keys.alwaysHeldAt(state); route.keys.isReached(state))
            byRoom.try_emplace({navNode.level, navNode.room}, held).first->second &= held;
    }
    std::map<int, std::vector<std::string>> opened;
    for (const auto& [room, held] : byRoom) {
        for (const int key : latestOf(held).list())
            opened[key].push_back(route.generator.level(room.first).scene().rooms[room.second].key.instance);
    }
    std::vector<std::pair<int, int>> order;
    order.reserve(before.size());
    for (const auto& [key, held] : before)
        order.emplace_back(held.count(), key);
    std::ranges::sort(order);
    std::vector<Milestone> milestones;
    milestones.reserve(order.size() + 1);
    for (const auto& [count, key] : order)
        milestones.push_back(
            {route.progressStates.nameOfKey(key), namesOf(route, latestOf(before.at(key))), opened[key]});
    if (route.keys.isReached(StateGraph::won))
        milestones.push_back({std::nullopt, namesOf(route, latestOf(route.keys.alwaysHeldAt(StateGraph::won)))});
    return milestones;
}

std::map<RoomKey, Array2D<Reach>> cellsOf(const Route& route, int level,
                                          const std::optional<Search::Coverage>& coverage)
{
    const Level& own = route.generator.level(level);
    const Rules& rules = route.generator.stage()->rules();
    std::vector<Array2D<Reach>> rooms;
    for (int room = 0; room < std::ssize(own.scene().rooms); ++room) {
        Array2D<Reach>& cells = rooms.emplace_back(own.room(room).closed ? Rect{} : own.room(room).cells());
        for (int index = 0; coverage && index < std::ssize(cells.cells); ++index)
            cells.cells[index] = isPlaceToBe(own, rules, room, {index % cells.area.width, index / cells.area.width})
                                     ? Reach::Unreachable
                                     : Reach::None;
    }
    std::vector<Reach> byNode(route.navGraph.size());
    for (int state = 1; state < std::ssize(route.search.places()); ++state) {
        if (Reach& reach = byNode[route.search.places()[state].node]; route.keys.isReached(state))
            reach = std::max(reach, coverage && route.keys.isTrap(state) ? Reach::Trap : Reach::Reachable);
    }
    for (int node = 0; node < std::ssize(byNode); ++node) {
        const NavNode& navNode = route.navGraph.navNode(node);
        if (byNode[node] == Reach::None || navNode.level != level)
            continue;
        const Vec point = pointOf(route, navNode);
        if (const int room = own.roomAt(point, own.room(navNode.room).depth, navNode.room); room >= 0) {
            Reach& reach = rooms[room][own.room(room).cellAt(floored(point))];
            reach = reach == Reach::Trap ? reach : byNode[node];
        }
    }
    // Nobody rests on a goal, since the game ends at a touch.
    for (const Touch& touch : coverage ? coverage->touched : std::set<Touch>()) {
        if (touch.level != level || touch.kind != Marker::Kind::Goal)
            continue;
        Array2D<Reach>& tints = rooms[touch.room];
        const Box goal = own.markers(touch.room, touch.kind)[touch.index].box;
        const Rect under =
            own.room(touch.room).cellsIn(goal.empty() ? Rect::at(floored(goal.origin()), {1, 1}) : enclosing(goal));
        for (int index = 0; !under.empty() && !tints.area.empty() && index < under.width * under.height; ++index) {
            Reach& reach = tints[under.origin() + Point(index % under.width, index / under.width)];
            reach = reach == Reach::Unreachable ? Reach::Reachable : reach;
        }
    }
    std::map<RoomKey, Array2D<Reach>> cells;
    for (std::size_t room = 0; room < rooms.size(); ++room)
        cells.emplace(own.scene().rooms[room].key, std::move(rooms[room]));
    return cells;
}

} // namespace rw::runtime
