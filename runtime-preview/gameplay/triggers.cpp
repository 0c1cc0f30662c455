#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/quests.h"

namespace rw::runtime {
namespace {

using Kind = Marker::Kind;

void changeDepth(const Game& game, Entity& entity, int depth)
{
    if (const int room = game.level->roomAt(entity.body.position, depth); room >= 0) {
        entity.body.depth = depth;
        entity.body.room = room;
    }
}

void talk(const Game& game, const Entity& player)
{
    const double reach = 60 * game.rules.scale();
    std::pair<double, std::string> nearest(reach, "");
    game.scratch.grid.forEachIn(
        Box::at(player.body.position, {}).grown(reach), player.body.depth, [&](std::uint32_t index) {
            const Entity& other = game.state.entities[index];
            const Marker* spawn = game.spawnOf(other);
            const std::string event = spawn ? talkOf(*spawn) : "";
            if (spawn && game.rules.events.contains(event))
                nearest = std::min(nearest, {glm::distance(player.body.position, other.body.position), event});
        });
    if (!nearest.second.empty())
        runEvent(game, nearest.second);
}

void takePortal(Game& game, const Marker& marker, int room)
{
    const Portal portal = game.level->portals()[marker.portal];
    const std::optional<Stage::Arrival> arrival = game.stage.arrivalOf(portal, game.state.subject, room);
    if (!arrival || (arrival->subject == game.state.subject && game.level->room(arrival->room).closed))
        return void(game.report("log").add("message", fmt::format("the portal '{}' leads nowhere", portal.id)));
    Body body = game.player()->body;
    body.position = standingIn(arrival->cell, body.size, game.rules.movement);
    body.velocity = {};
    body.room = arrival->room;
    body.depth = game.stage.level(arrival->subject).room(arrival->room).depth;
    movePlayer(game, arrival->subject, body);
    game.report("portal").add("portalId", portal.id);
    // The way back may start in the very cell that this one ends in.
    for (const Marker& other : game.level->markers(body.room, Kind::Portal)) {
        if (other.box.contains(body.position))
            game.state.touching.push_back(other.id);
    }
}

/// Notes that the player is in it. True if that is new.
bool enters(const Game& game, const Marker& marker)
{
    game.scratch.touching.push_back(marker.id);
    return std::ranges::count(game.state.touching, marker.id) == 0;
}

void touchThoseOf(const Game& game, int room)
{
    Entity& player = *game.player();
    State& state = game.state;
    // All that it passed through in this step, so that no speed skips a key.
    const Box swept = player.body.box().united(player.body.box().moved(player.body.previous - player.body.position));
    const auto touched = [&](const Marker& marker) {
        return marker.touches(swept.grown(marker.kind == Kind::Door ? 0.5 : 0), game.rules.tile / 2.0)
               && !state.spent.contains(marker.id);
    };
    for (const Marker& spawn :
         state.peaceful ? std::span(game.level->markers(room, Kind::Spawn)) : std::span<const Marker>()) {
        if (touched(spawn) && enters(game, spawn))
            meet(game, spawn);
    }
    for (const Kind kind : {Kind::Key, Kind::Pickup, Kind::Door, Kind::Trigger, Kind::Goal}) {
        game.level->forEachMarkerNear(room, kind, swept.grown(0.5), game.rules.tile / 2.0, [&](const Marker& marker) {
            if (!touched(marker))
                return;
            if (kind == Kind::Key || kind == Kind::Pickup) {
                collect(game, marker);
            } else if (kind == Kind::Door && state.keys.contains(marker.subject)) {
                state.spent.insert(marker.id);
                game.report("door_opened").add("key", marker.subject);
            } else if (kind == Kind::Goal) {
                win(game, "a goal");
            } else if (kind == Kind::Trigger && enters(game, marker)) {
                if (marker.once)
                    state.spent.insert(marker.id);
                if (marker.depth)
                    changeDepth(game, player, *marker.depth);
                if (!marker.event.empty())
                    runEvent(game, marker.event);
            }
        });
    }
}

/// Others only change depth, and only on the way in.
void touchAsActor(const Game& game, Entity& entity)
{
    for (const Marker& trigger : game.level->markers(entity.body.room, Kind::Trigger)) {
        const Box box = entity.body.box();
        if (trigger.depth && trigger.touches(box, game.rules.tile / 2.0)
            && !trigger.touches(box.moved(entity.body.previous - entity.body.position), game.rules.tile / 2.0))
            return changeDepth(game, entity, *trigger.depth);
    }
}

} // namespace

void meet(const Game& game, const Marker& spawn)
{
    const bool isFoe =
        countsFor(game.rules, spawn, Victory::EliminateAll) || countsFor(game.rules, spawn, Victory::EliminateBoss);
    if (isFoe && game.state.spawnLocks.emplace(spawn.id, true).second) {
        ++game.state.metrics["defeated"];
        ++game.state.metrics["defeated." + spawn.subject];
    }
    if (const std::string event = talkOf(spawn); game.rules.events.contains(event))
        runEvent(game, event);
}

std::string talkOf(const Marker& spawn)
{
    return !spawn.event.empty() ? spawn.event : (spawn.name.empty() ? spawn.subject : spawn.name) + "_talk";
}

void collect(const Game& game, const Marker& marker)
{
    game.state.spent.insert(marker.id);
    game.report("pickup")
        .add("actorId", game.nameOf(*game.player()))
        .add("targetId", marker.kind == Kind::Key ? "key " + marker.subject : marker.subject);
    if (marker.kind == Kind::Key)
        game.state.keys.insert(marker.subject);
    else
        giveItem(game, marker.subject);
}

void touchMarkers(Game& game)
{
    Entity& player = *game.player();
    for (Entity& entity : std::span(game.state.entities).subspan(1)) {
        if (entity.isAwake())
            touchAsActor(game, entity);
    }
    if (player.intent.use && game.state.dialogue.empty())
        talk(game, player);
    game.scratch.touching.clear();
    const int depth = player.body.depth;
    game.level->forEachRoom(player.body.box().grown(game.kindOf(player).roomPad + 1), depth,
                            [&](int room) { touchThoseOf(game, room); });
    // Stairs have a trigger at each depth, and arriving on the other one must not lead straight back.
    for (const Marker& trigger : game.level->markers(player.body.room, Kind::Trigger)) {
        if (player.body.depth != depth && trigger.touches(player.body.box(), game.rules.tile / 2.0))
            enters(game, trigger);
    }
    const Marker* entered = nullptr;
    for (const Marker& portal : game.level->markers(player.body.room, Kind::Portal))
        entered = portal.box.contains(player.body.position) && enters(game, portal) && !entered ? &portal : entered;
    game.state.touching = game.scratch.touching;
    if (entered)
        takePortal(game, *entered, player.body.room);
}

} // namespace rw::runtime
