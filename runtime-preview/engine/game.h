#pragma once

#include "core/navigation/path_finder.h"
#include "runtime-preview/engine/stage.h"
#include "runtime-preview/engine/state.h"
#include "runtime-preview/physics/spatial_grid.h"

namespace rw::runtime {

/// Something that happened in a step, as an object with `type` and `frame`.
using Event = Json;

/// Where to send the player: a cell of a room, or an object there, or else that room's start.
struct Destination {
    Place place;
    std::string room;
    std::optional<Point> cell;
    std::string object;

    bool operator==(const Destination&) const = default;
};

/// What is heard of a step that has no event for it, as bits.
inline constexpr std::array<std::string_view, 6> moveCues{"jump", "double_jump", "wall_jump", "dash", "land", "swing"};
enum class MoveCue { Jump, DoubleJump, WallJump, Dash, Land, Swing };

/// Told after each system and each hook of a script has run, with a name for it.
using Observer = std::function<void(const State&, const std::string& cause)>;

/// Memory that systems reuse, so that a steady step takes none. Nothing in it outlasts a step, or else it is a cache.
struct Scratch {
    struct Platform {
        std::uint64_t id;
        Box box;
        Vec moved;
        int depth;
        std::uint32_t entity = 0; ///< If it is a solid one, which is a wall from every side.
    };
    struct Hurt {
        std::uint32_t target;
        std::uint32_t attacker;
        double amount;
    };
    struct Signal {
        std::string name;
        Value value;
    };
    struct Field {
        const Level* level = nullptr;
        NavCell from;
        std::set<int> roomsOff;
        PathFinder finder;
        int revision = 0;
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
    std::vector<Platform> solids;
    // For the scripts, once what is running has ended.
    std::vector<Hurt> hurts;
    std::vector<Signal> emitted;
    std::optional<Destination> travel;
    bool hasRespawned = false;
    long long instructions = 0; ///< That all hooks have used in this step.
    unsigned cues = 0;
    Observer observer;

    void sound(MoveCue cue) { cues |= 1U << static_cast<unsigned>(cue); }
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
    /// That, or the object with a script that an entity is.
    const Marker* markerOf(const Entity& entity) const;
    /// An instance of that id or else of that room, in the player's site instance if it has one; -1 if there is none.
    int findRoom(std::string_view name) const;
};

} // namespace rw::runtime
