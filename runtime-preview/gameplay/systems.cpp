#include "runtime-preview/gameplay/systems.h"

#include "runtime-preview/gameplay/first_person.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/ai.h"
#include "runtime-preview/gameplay/combat.h"
#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/plans/motion.h"
#include "runtime-preview/presentation/poses.h"
#include "runtime-preview/scripting/hooks.h"

namespace rw::runtime {
namespace {

/// The player keeps what it has found, and every actor is back.
void tryAgain(Game& game)
{
    State& state = game.state;
    state.outcome = State::Outcome::Playing;
    state.entities.resize(1);
    state.spawnLocks.clear();
    state.swings.clear();
    state.roomsOff.erase(state.home.room);
    game.level->switchOff(state.roomsOff);
    if (std::optional<Health>& health = game.player()->health)
        health = {health->most, health->most, stepsPerSecond};
    movePlayer(game, state.subject, state.home);
    state.scripts.inputLocked = false;
    state.scripts.focus.reset();
    playMusicOfRoom(game, state.home.room);
    game.scratch.hasRespawned = true;
}

/// A plan's scripted action steers the player in place of the keys.
bool isDrivenByScript(const Game& game)
{
    return game.rules.hasScripts && game.state.plan.steps > 0 && game.state.plan.waypoints.empty();
}

void readKeys(Game& game)
{
    Entity* player = game.player();
    if (!player)
        return;
    Intent intent = intentOf(game.input, game.state.held, game.rules.movement);
    // The keys are the screen's ways, which among diamonds lie between the ground's.
    if (game.level->scene().rooms[game.state.player().body.room].grid.style.hasDiamonds())
        intent.move = directionOf(unslanted(intent.move, 1));
    const auto wasLastFrame = [&game](int frame) { return frame >= 0 && frame == game.state.frame - 1; };
    if (!game.state.isChoosing() && !game.state.scripts.inputLocked && !isDrivenByScript(game)) {
        player->intent = intent;
        player->intent.spin = intent.spin && game.state.abilities.contains("spin");
        if (game.rules.isFirstPerson() && game.state.outcome == State::Outcome::Playing && game.state.plan.steps == 0)
            steerInFirstPerson(game, *player);
    } else if (!wasLastFrame(game.state.scripts.steeredAt)) {
        player->intent = {};
    }
    player->intent.use = intent.use || wasLastFrame(game.state.scripts.usedAt);
    if (game.state.outcome == State::Outcome::Lost && intent.use)
        tryAgain(game);
}

void move(const Game& game)
{
    placePlatforms(game);
    // The solid ones go first, since the others stand on them.
    if (game.rules.hasScripts) {
        for (Entity& entity : game.state.entities) {
            if (entity.solid && entity.isAwake())
                moveEntity(game, entity);
        }
        placeSolids(game, true);
    }
    for (Entity& entity : game.state.entities) {
        if (entity.isAwake() && !entity.solid)
            moveEntity(game, entity);
    }
}

void findSolids(const Game& game)
{
    if (game.rules.hasScripts)
        placeSolids(game, false);
}

void thinkAll(const Game& game)
{
    for (Entity& entity : game.state.entities) {
        if (entity.mind && entity.isAwake())
            think(game, entity);
    }
}

void updateLooks(const Game& game)
{
    updatePoses(game);
    updateGaze(game);
}

std::function<void(Game&)> inPlay(auto step)
{
    return [step](Game& game) {
        if (game.player() && game.state.outcome == State::Outcome::Playing)
            step(game);
    };
}

} // namespace

Intent intentOf(const Input& input, const Input& before, Movement movement)
{
    const Vec heading((input.right ? 1 : 0) - (input.left ? 1 : 0), (input.down ? 1 : 0) - (input.up ? 1 : 0));
    const bool fromAbove = movement == Movement::TopDown;
    return {.move = fromAbove ? directionOf(heading) : heading,
            .jump = input.jump && !fromAbove,
            .attack = (input.attack && !before.attack) || (fromAbove && input.jump && !before.jump),
            .spin = input.spin && !before.spin,
            .use = input.use && !before.use,
            .potion = input.potion && !before.potion,
            .dash = input.dash && !before.dash};
}

std::vector<System> standardSystems()
{
    // Entities are added and removed last, so that the grid's places hold for the whole of a step.
    return {{"keys", 100, readKeys},
            {"solids", 120, inPlay(findSolids)},
            {"motion", 150, carryOutMotions},
            {"movement", 200, inPlay(move)},
            {"index", 250, inPlay(indexEntities)},
            {"bodies", 300, inPlay(collideEntities)},
            {"combat", 400, inPlay(fight)},
            {"minds", 500, inPlay(thinkAll)},
            {"touch", 600, inPlay(touchMarkers)},
            {"scripts", 650, inPlay(runHooks)},
            {"story", 700, inPlay(updateQuests)},
            {"rooms", 800, inPlay(updateRooms), inPlay(updateRooms)},
            {"objects", 850, inPlay(startScripts), inPlay(startScripts)},
            {"poses", 900, inPlay(updateLooks), inPlay(updateLooks)}};
}

} // namespace rw::runtime
