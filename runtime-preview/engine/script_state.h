#pragma once

#include "core/model/color.h"
#include "core/model/world.h"
#include "core/resolve/live_room.h"
#include "runtime-preview/engine/value.h"

namespace rw::runtime {

template <class Item>
using Named = std::map<std::string, Item, std::less<>>;

struct Timer {
    int frame = 0;
    std::string name;
    Value value;

    bool operator==(const Timer&) const = default;
    void each(auto visit) const { visit("frame", frame, "name", name, "value", value); }
};

/// What scripts keep for one entity, or for the game.
struct Scripted {
    std::uint32_t entity = 0; ///< 0 for the game.
    bool started = false;
    bool spawned = false;     ///< By a script. It goes when its room is no longer live.
    int room = -1;            ///< Of the object that it is,
    std::uint64_t marker = 0; ///< and that object.
    Value state;
    std::vector<Timer> timers;
    std::vector<std::uint32_t> touching;
    std::string sprite;
    std::string animation;
    int animationSince = 0;
    std::optional<Vec> placedAt; ///< Where a solid one was, when those who stand on it were last carried along.

    bool operator==(const Scripted&) const = default;
    void each(auto visit) const
    {
        visit("entity", entity, "started", started, "marker", marker, "state", state, "timers", timers, "touching",
              touching, "sprite", sprite, "animation", animation, "animationSince", animationSince, "placedAt",
              placedAt);
    }
};

/// A line of text, or a bar, that a script has put on the HUD.
struct HudItem {
    std::string text;
    std::optional<double> share;
    Color color = white;

    bool operator==(const HudItem&) const = default;
    void each(auto visit) const { visit("text", text, "share", share, "color", color.text()); }
};

/// By a room's instance and its name, since two sites may have instances of one name.
using EditedTerrain = std::map<std::pair<RoomKey, std::string>, TerrainEdits>;

struct ScriptState {
    std::vector<Scripted> records;           ///< In the order of their entities.
    std::map<std::uint64_t, Value> memories; ///< The `self.state` of objects whose rooms are not live.
    EditedTerrain terrain;
    Named<HudItem> hud;
    std::optional<Vec> focus; ///< What the camera looks at, in place of the player.
    int shakeUntil = 0;
    double shakeBy = 0;
    bool inputLocked = false;
    int steeredAt = -1; ///< The frame in which a script last said what the player is to do.
    int usedAt = -1;    ///< The same, for the use key.
    int arrivedAt = -1; ///< The frame in which the player was last sent somewhere.

    /// Null if it has none.
    const Scripted* find(std::uint32_t entity) const;
    Scripted* find(std::uint32_t entity);
    /// Adds one if need be, which moves the others.
    Scripted& recordOf(std::uint32_t entity);

    bool operator==(const ScriptState&) const = default;
    void each(auto visit) const
    {
        visit("records", records, "memories", memories, "terrain", terrain, "hud", hud, "focus", focus, "shakeUntil",
              shakeUntil, "shakeBy", shakeBy, "inputLocked", inputLocked, "steeredAt", steeredAt, "usedAt", usedAt,
              "arrivedAt", arrivedAt);
    }
};

/// A system, or a script, that failed the last time that it ran.
struct Failures {
    static constexpr int quarantinedAt = 3;

    int inARow = 0;
    std::string last;
    std::uint64_t call = 0; ///< Of a script: which hook of which entity, since only that going well ends the row.

    bool operator==(const Failures&) const = default;
    void each(auto visit) const { visit("inARow", inARow, "call", call); }
};

} // namespace rw::runtime
