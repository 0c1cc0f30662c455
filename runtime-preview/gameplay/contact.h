#pragma once

#include "runtime-preview/engine/game.h"

/// What the player touches in a step. Play acts on it, and the solver notes it.
namespace rw::runtime {

/// All that a body has passed through in its last step, so that no speed skips a key.
inline Box sweptBox(const Body& body)
{
    return body.box().united(body.box().moved(body.previous - body.position));
}

/// Calls `visit(room, marker)` for each marker of these kinds that the player has touched. A door counts from
/// `doorReach` away, since a closed one is never overlapped.
template <class Visit>
void forEachTouched(const Level& level, const Rules& rules, Body body, std::span<const Marker::Kind> kinds,
                    double doorReach, Visit visit)
{
    const Vec pointSize = rules.tile / 2.0;
    const auto inRoom = [&, swept = sweptBox(body)](int room) {
        for (const Marker::Kind kind : kinds) {
            const Box area = swept.grown(kind == Marker::Kind::Door ? doorReach : 0);
            level.forEachMarkerNear(room, kind, area, pointSize, [&](const Marker& marker) {
                if (marker.touches(area, pointSize))
                    visit(room, marker);
            });
        }
    };
    if (const Box near = body.box().grown(rules.actors[0].roomPad + 1); level.holds(body.room, near))
        inRoom(body.room);
    else
        level.forEachRoom(near, body.depth, inRoom);
}

inline constexpr Marker::Kind touchedKinds[] = {Marker::Kind::Spawn, Marker::Kind::Key,     Marker::Kind::Pickup,
                                                Marker::Kind::Door,  Marker::Kind::Trigger, Marker::Kind::Goal};

template <class Visit>
void forEachPortalUnder(const Level& level, const Body& body, Visit visit)
{
    level.forEachMarkerNear(body.room, Marker::Kind::Portal, Box::at(body.position, {}), {}, [&](const Marker& portal) {
        if (portal.box.contains(body.position))
            visit(portal);
    });
}

/// The triggers that a body stands in. Stairs have one at each depth, and arriving on the other must not lead back.
template <class Visit>
void forEachTriggerUnder(const Level& level, const Rules& rules, const Body& body, Visit visit)
{
    for (const Marker& trigger : level.markers(body.room, Marker::Kind::Trigger)) {
        if (trigger.touches(body.box(), rules.tile / 2.0))
            visit(trigger);
    }
}

/// The box of an object with a script.
inline Box boxOfObject(const Marker& marker, const Rules& rules)
{
    const Vec size(marker.box.width > 0 ? marker.box.width : rules.tile.x / 2,
                   marker.box.height > 0 ? marker.box.height : rules.tile.y / 2);
    return Box::at(marker.box.centre() - size / 2.0, size);
}

/// Where an object must be for the use key to reach it.
inline Box reachOfUse(const Body& player, const Rules& rules)
{
    return player.box().grown(rules.tile.x / 2);
}

/// What comes of the player's touching a marker, for the game's progress.
void applyTouch(const Game& game, const Marker& marker);

} // namespace rw::runtime
