#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/contact.h"
#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/scripting/declarations.h"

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
    if (sendPlayer(game, game.stage.arrivalOf(portal, game.state.subject, room)))
        game.report("portal").add("portalId", portal.id);
    else
        game.report("log").add("message", fmt::format("the portal '{}' leads nowhere", portal.id));
}

/// Notes that the player is in it. True if that is new.
bool enters(const Game& game, const Marker& marker)
{
    game.scratch.touching.push_back(marker.id);
    return std::ranges::count(game.state.touching, marker.id) == 0;
}

void touchAsPlayer(const Game& game, const Marker& marker)
{
    const bool repeats = marker.kind == Kind::Trigger || marker.kind == Kind::Spawn;
    if (game.state.spent.contains(marker.id) || (repeats && !enters(game, marker)))
        return;
    if (marker.kind == Kind::Trigger && marker.depth)
        changeDepth(game, *game.player(), *marker.depth);
    applyTouch(game, marker);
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
    // Nobody is there to choose, so the first answer is taken.
    const auto asks = [](const Speech& speech) { return !speech.choices.empty(); };
    for (int lines = 0; lines < 64 && std::ranges::any_of(game.state.speeches, asks); ++lines)
        dismissLine(game);
    if (const std::optional<Declaration> declared =
            game.rules.hasScripts ? declarationOf(game.stage, spawn) : std::nullopt)
        applyDeclared(game, *declared);
}

void applyTouch(const Game& game, const Marker& marker)
{
    if (marker.kind == Kind::Key || marker.kind == Kind::Pickup) {
        collect(game, marker);
    } else if (marker.kind == Kind::Door
               && (game.state.keys.contains(marker.subject)
                   || (marker.subject.empty() && game.rules.isFirstPerson()))) {
        game.state.spent.insert(marker.id);
        if (game.rules.isFirstPerson())
            game.state.opening.emplace_back(marker.id, game.state.frame);
        game.report("door_opened").add("key", marker.subject);
    } else if (marker.kind == Kind::Goal) {
        win(game, "a goal");
    } else if (marker.kind == Kind::Spawn) {
        meet(game, marker);
    } else if (marker.kind == Kind::Trigger) {
        if (marker.once)
            game.state.spent.insert(marker.id);
        if (marker.declared)
            applyDeclared(game, *marker.declared);
        if (!marker.event.empty())
            runEvent(game, marker.event);
    }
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
        .add("targetId", marker.kind == Kind::Key ? "key " + marker.subject
                         : marker.subject.empty() ? marker.ability
                                                  : marker.subject);
    if (marker.kind == Kind::Key)
        return void(game.state.keys.insert(marker.subject));
    if (!marker.ability.empty())
        giveAbility(game, marker.ability);
    if (!marker.subject.empty() || (marker.ability.empty() && marker.event.empty()))
        giveItem(game, marker.subject);
    if (marker.subject.empty() && !marker.event.empty())
        runEvent(game, marker.event);
}

void touchMarkers(Game& game)
{
    Entity& player = *game.player();
    for (Entity& entity : std::span(game.state.entities).subspan(1)) {
        if (entity.isAwake() && !entity.isObject)
            touchAsActor(game, entity);
    }
    if (player.intent.use && game.state.dialogue.empty())
        talk(game, player);
    game.scratch.touching.clear();
    const int depth = player.body.depth;
    // Only in a peaceful run does reaching a spawn count for anything.
    forEachTouched(*game.level, game.rules, player.body, std::span(touchedKinds).subspan(game.state.peaceful ? 0 : 1),
                   0.5, [&](int, const Marker& marker) { touchAsPlayer(game, marker); });
    if (player.body.depth != depth)
        forEachTriggerUnder(*game.level, game.rules, player.body,
                            [&](const Marker& trigger) { enters(game, trigger); });
    const Marker* entered = nullptr;
    forEachPortalUnder(*game.level, player.body,
                       [&](const Marker& portal) { entered = enters(game, portal) && !entered ? &portal : entered; });
    game.state.touching = game.scratch.touching;
    if (entered)
        takePortal(game, *entered, player.body.room);
}

} // namespace rw::runtime
