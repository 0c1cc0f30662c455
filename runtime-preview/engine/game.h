#pragma once

#include "core/navigation/path_finder.h"
#include "runtime-preview/engine/stage.h"
#include "runtime-preview/engine/state.h"
#include "runtime-preview/physics/spatial_grid.h"

namespace rw::runtime {

/// Something that happened in a step, as an object with `type` and `frame`.
using Event = Json;

/// Memory that systems reuse, so that a steady step takes none. Nothing in it outlasts a step, or else it is a cache.
struct Scratch {
    struct Platform {
        std::uint64_t id;
        Box box;
        Vec moved;
        int depth;
    };
    struct Field {
        const Level* level = nullptr;
        NavCell from;
        std::set<int> roomsOff;
        PathFinder finder;
    };

    SpatialGrid grid; ///< Of the entities that are awake, by their place in the state.
    std::vector<Platform> platforms;
    std::vector<Entity> born;
    std::vector<int> near;
    std::vector<int> open;
    std::vector<int> scope;
    std::vector<std::uint64_t> touching;
    std::array<Field, 4> fields;
    std::size_t lastField = 0;
};

/// Which rooms to look for an object in.
enum class Scope { Owner, Overlapped, Live, World };

/// What a system works on in one step.
struct Game {
    Stage& stage;
    const Rules& rules;
    Level* level;
    State& state;
    Input input;
    Scratch& scratch;
    std::vector<Event>& events;

    /// Null in a scenario.
    Entity* player() const { return state.playerId == 0 ? nullptr : &state.entities.front(); }
    const ActorKind& kindOf(const Entity& entity) const { return rules.actors[entity.kind]; }
    /// By id or by name; null if there is none.
    Entity* entity(const auto& known) const { return const_cast<Entity*>(state.entity(known)); }
    /// For events: its name, else its kind's.
    const std::string& nameOf(const Entity& entity) const
    {
        return entity.name.empty() ? kindOf(entity).name : entity.name;
    }
    bool isLive(int room) const { return std::ranges::count(state.liveRooms, room) > 0; }

    /// Returns the event, for its other fields to be added.
    Event& report(std::string_view type) const
    {
        return events.emplace_back(Json::object().add("type", type).add("frame", state.frame));
    }

    /// Good until the next call.
    std::span<const int> roomsIn(Scope scope, const Entity& entity) const;
    /// The nearest in scope of the objects of that name, and its room; null if there is none.
    std::pair<const Marker*, int> findMarker(std::string_view name, const Entity& entity) const;
    /// Where an actor came from; null if that is gone.
    const Marker* spawnOf(const Entity& entity) const;
    /// An instance of that id or else of that room, in the player's site instance if it has one; -1 if there is none.
    int findRoom(std::string_view name) const;
};

} // namespace rw::runtime
