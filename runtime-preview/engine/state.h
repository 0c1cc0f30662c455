#pragma once

#include "core/base/random.h"
#include "core/layout/scene.h"
#include "runtime-preview/engine/components.h"

#include "runtime-preview/engine/script_state.h"
#include <map>
#include <set>

namespace rw::runtime {

/// The keys that are down during one step, in the order of `keyWords`.
struct Input {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    bool attack = false;
    bool spin = false;
    bool use = false;
    bool potion = false;
    bool dash = false;
    std::uint8_t own = 0; ///< The project's own actions, as bits.

    static Input of(std::uint16_t keys);
    std::uint16_t keys() const;
    bool operator==(const Input&) const = default;
};

/// Its fixed numbers are in the rules, so that an edit to those reaches it at once.
struct Entity {
    std::uint32_t id = 0;
    int kind = 0;       ///< A place in the rules' actors.
    bool placed = true; ///< A scenario may have things with no position.
    bool collected = false;
    bool hibernating = false; ///< Every system passes over it.
    bool gone = false;        ///< It is removed at the end of the step.
    Body body;
    Intent intent;
    std::optional<Walker> walker;
    std::optional<Health> health;
    std::optional<Fighter> fighter;
    std::optional<AiState> mind;
    std::optional<RoomOwnership> tenancy;
    std::optional<Shot> shot;
    std::optional<Motion> motion;
    std::string name; ///< What plans and objectives call it.
    Drive drive = Drive::Physics;
    bool isObject = false; ///< It is no actor, but an object with a script. Only scripts and swings take notice of it.
    bool solid = false;
    bool visible = true;
    std::uint8_t poses = 0; ///< What it is doing, as the bits of `poseWords`,
    int poseSince = 0;      ///< and the frame at which the first of those began.

    bool isAwake() const { return !hibernating && !gone; }
    bool operator==(const Entity&) const = default;
    void each(auto visit) const
    {
        visit("id", id, "name", name, "kind", kind, "collected", collected, "hibernating", hibernating, "body", body,
              "intent", intent, "walker", walker, "health", health, "fighter", fighter, "mind", mind, "tenancy",
              tenancy, "shot", shot, "motion", motion);
    }
};

struct Swing {
    std::uint32_t attacker = 0;
    int step = 0;
    int steps = 0;
    bool heavy = false;
    Vec facing{};
    double from = 0; ///< Angles from the facing.
    double to = 0;
    double reach = 0;
    std::vector<std::uint32_t> hurt;

    bool operator==(const Swing&) const = default;
    void each(auto visit) const
    {
        visit("attacker", attacker, "step", step, "steps", steps, "heavy", heavy, "facing", facing, "from", from, "to",
              to, "reach", reach, "hurt", hurt);
    }
};

struct Quest {
    enum class Status { Inactive, Active, Completed, Failed };

    Status status = Status::Inactive;
    int objective = 0;
    std::set<std::string> milestones;

    bool operator==(const Quest&) const = default;
    void each(auto visit) const { visit("status", status, "objective", objective, "milestones", milestones); }
};
inline constexpr EnumNames<Quest::Status, 4> questWords{{"inactive", "active", "completed", "failed"}};

/// How far a plan has got.
struct PlanProgress {
    enum class Status { Running, Finished, Failed };

    Status status = Status::Running;
    int action = 0;
    int steps = 0;              ///< That the action has had.
    std::vector<Vec> waypoints; ///< Still to go to, the next one last.
    std::optional<Vec> refused; ///< Where a move was going, if it is known to stop short.
    std::string failure;

    bool operator==(const PlanProgress&) const = default;
    void each(auto visit) const
    {
        visit("status", status, "action", action, "steps", steps, "waypoints", waypoints, "refused", refused);
    }
};

struct Choice {
    std::string text;
    std::string event;  ///< The row of Events that it runs,
    std::string signal; ///< or what it tells the scripts.

    bool operator==(const Choice&) const = default;
    void each(auto visit) const { visit("text", text, "event", event, "signal", signal); }
};

/// What a line of dialogue has besides its text.
struct Speech {
    std::string speaker;
    std::vector<Choice> choices;
    int chosen = 0;

    bool operator==(const Speech&) const = default;
    void each(auto visit) const { visit("speaker", speaker, "choices", choices, "chosen", chosen); }
};

struct Music {
    std::string cue; ///< Empty for silence.
    int since = 0;

    bool operator==(const Music&) const = default;
    void each(auto visit) const { visit("cue", cue, "since", since); }
};

/// All that changes in play, as a plain value. Objects of rooms are known by the ids of their markers.
struct State {
    enum class Outcome { Playing, Won, Lost };

    int frame = 0;
    Outcome outcome = Outcome::Playing;
    Random random;
    Subject subject;              ///< The world, site or room that is being played.
    std::vector<Entity> entities; ///< In the order of their ids.
    std::uint32_t lastId = 0;
    std::uint32_t playerId = 0; ///< 0 in a scenario. The player is the first entity.
    bool peaceful = false;      ///< No actor spawns, and reaching a spawn counts as defeating or talking to its actor.
    Input held;                 ///< In the step before.
    Body home;                  ///< Where the player starts again.

    int liveAround = -1; ///< The room whose links decided which are live.
    bool spawnsDue = true;
    std::vector<int> liveRooms;
    std::set<int> roomsOff;
    std::map<std::uint64_t, bool> spawnLocks; ///< True once the player has defeated its actor.
    std::set<std::uint64_t> spent;            ///< Keys and pickups taken, doors opened, triggers that fire once.
    std::vector<std::uint64_t> touching;      ///< Triggers and portals, which fire again only after being left.

    std::vector<Swing> swings;
    bool swingsFromLeft = false;
    std::map<std::uint32_t, Named<int>> inventories; ///< By entity.
    Named<std::string> equipped;                     ///< The player's, by slot.
    std::set<std::string> keys;
    std::set<std::string> abilities;
    Named<Json> flags;
    Named<double> metrics;
    Named<Quest> quests;
    std::vector<std::string> dialogue; ///< The first line is on show.
    int dialogueAge = 0;
    PlanProgress plan;

    std::vector<Speech> speeches; ///< By line of the dialogue, as far as the last that has one.
    Agility agility;
    bool hasAgility = true; ///< False for a run from before abilities changed how the player moves.
    Music music;
    ScriptState scripts;
    bool objectsDue = true;  ///< Other rooms are live, whose objects with scripts must be started.
    Named<Failures> failing; ///< By the id of a system, or the file of a script.
    Gait gait;
    std::vector<std::pair<std::uint64_t, int>> opening; ///< Doors that are seen to open, and the frame that each began.

    bool isChoosing() const { return !speeches.empty() && !speeches.front().choices.empty(); }

    const Entity& player() const { return entities.front(); }
    /// Null if there is none.
    const Entity* entity(std::uint32_t id) const;
    const Entity* entity(std::string_view name) const;
    /// The same on every machine and compiler.
    std::uint64_t hash() const;
    bool operator==(const State&) const = default;
};

/// Its components, for a person to read.
Json describe(const Entity& entity);

} // namespace rw::runtime
