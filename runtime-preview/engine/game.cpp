#include "runtime-preview/engine/game.h"

namespace rw::runtime {

std::span<const int> Game::roomsIn(Scope scope, const Entity& entity) const
{
    std::vector<int>& rooms = scratch.scope;
    rooms.clear();
    if (scope == Scope::Live)
        return state.liveRooms;
    if (const int owner = entity.tenancy ? entity.tenancy->owner : entity.body.room;
        scope == Scope::Owner && owner >= 0)
        rooms.push_back(owner);
    if (scope == Scope::Overlapped)
        level->forEachRoom(entity.body.box().grown(kindOf(entity).roomPad), entity.body.depth,
                           [&](int room) { rooms.push_back(room); });
    for (int room = 0; scope == Scope::World && room < std::ssize(level->scene().rooms); ++room)
        rooms.push_back(room);
    return rooms;
}

std::pair<const Marker*, int> Game::findMarker(std::string_view name, const Entity& entity) const
{
    for (const Scope scope : {Scope::Owner, Scope::Overlapped, Scope::Live, Scope::World}) {
        for (const int room : name.empty() ? std::span<const int>() : roomsIn(scope, entity)) {
            for (std::size_t kind = 0; kind < Markers().size(); ++kind) {
                const std::vector<Marker>& markers = level->markers(room, static_cast<Marker::Kind>(kind));
                if (const auto found = std::ranges::find(markers, name, &Marker::name); found != markers.end())
                    return {&*found, room};
            }
        }
    }
    return {nullptr, -1};
}

const Marker* Game::spawnOf(const Entity& entity) const
{
    if (!entity.tenancy)
        return nullptr;
    const std::vector<Marker>& spawns = level->markers(entity.tenancy->spawnRoom, Marker::Kind::Spawn);
    const auto found = std::ranges::lower_bound(spawns, entity.tenancy->spawn, {}, &Marker::id);
    return found != spawns.end() && found->id == entity.tenancy->spawn ? &*found : nullptr;
}

const Marker* Game::markerOf(const Entity& entity) const
{
    const Scripted* record = entity.isObject ? state.scripts.find(entity.id) : nullptr;
    if (!record || record->room < 0)
        return spawnOf(entity);
    const std::vector<Marker>& all = level->markers(record->room, Marker::Kind::Scripted);
    const auto found = std::ranges::lower_bound(all, record->marker, {}, &Marker::id);
    return found != all.end() && found->id == record->marker ? &*found : nullptr;
}

int Game::findRoom(std::string_view name) const
{
    const std::vector<SceneRoom>& rooms = level->scene().rooms;
    std::pair best(0, -1);
    for (int index = 0; index < std::ssize(rooms); ++index) {
        const int match = rooms[index].key.instance == name ? 4 : rooms[index].room == name ? 2 : 0;
        const int rank = match > 0 && rooms[index].key.siteInstance == rooms[player()->body.room].key.siteInstance
                             ? match + 1
                             : match;
        best = rank > best.first ? std::pair(rank, index) : best;
    }
    return best.second;
}

} // namespace rw::runtime
