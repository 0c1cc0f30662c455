#include "runtime-preview/gameplay/combat.h"
#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/plans/plan.h"

namespace rw::runtime {
namespace {

using Progress = ActionHandler::Progress;

Result<> checkReach(const Entity& actor, Vec target, double reach)
{
    const double distance = glm::distance(actor.body.position, target);
    return distance <= reach ? Result<>() : fail("it is {:.4g} away, and the reach is {:.4g}", distance, reach);
}

Result<> startAttack(const Game& game, Entity& actor, const Json& payload)
{
    const Entity* target = game.entity(payload["targetId"].text());
    if (!actor.fighter && !game.kindOf(actor).traits.find("combat"))
        return fail("'{}' cannot fight", actor.name);
    if (!target || !target->health || target->health->current <= 0)
        return fail("there is no '{}' that can be hurt", payload["targetId"].text());
    return {};
}

Result<Progress> stepAttack(const Game& game, Entity& actor, const Json& payload)
{
    Entity& target = *game.entity(payload["targetId"].text());
    const Json& combat = game.kindOf(actor).traits["combat"];
    if (!actor.placed || !target.placed)
        return fail("both need a position");
    RW_CHECK(checkReach(actor, target.body.position,
                        actor.fighter ? swingReach(game.rules) + target.body.size.x / 2
                                      : combat["range"].number().value_or(0)));
    if (actor.fighter)
        strike(game, actor, target, actor.body.position);
    else
        hurt(game, &actor, target, combat["damage"].number().value_or(0));
    return Progress::Done;
}

Result<> startPickUp(const Game& game, Entity& actor, const Json& payload)
{
    const std::string& name = payload["targetId"].text();
    const Marker* marker = game.player() ? game.findMarker(name, actor).first : nullptr;
    const Entity* item = game.entity(name);
    if (marker ? marker->kind == Marker::Kind::Key || marker->kind == Marker::Kind::Pickup
               : item && game.kindOf(*item).traits.find("collectible") && !item->collected)
        return {};
    return fail("there is no '{}' that can be picked up", name);
}

Result<Progress> stepPickUp(const Game& game, Entity& actor, const Json& payload)
{
    const std::string& name = payload["targetId"].text();
    if (game.player()) {
        // Walking up to it may have taken it already.
        if (const Marker& marker = *game.findMarker(name, actor).first; !game.state.spent.contains(marker.id)) {
            RW_CHECK(checkReach(actor, marker.box.centre(), game.rules.tile.x));
            collect(game, marker);
        }
        return Progress::Done;
    }
    Entity& item = *game.entity(name);
    if (!actor.placed || !item.placed)
        return fail("both need a position");
    RW_CHECK(checkReach(actor, item.body.position, 1));
    item.collected = true;
    ++game.state.inventories[actor.id][game.kindOf(item).traits["collectible"]["kind"].text()];
    game.report("pickup").add("actorId", actor.name).add("targetId", name);
    return Progress::Done;
}

} // namespace

ActionHandler attackAction()
{
    return {startAttack, stepAttack};
}

ActionHandler pickUpAction()
{
    return {startPickUp, stepPickUp};
}

} // namespace rw::runtime
