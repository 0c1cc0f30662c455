#include "runtime-preview/gameplay/systems.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/ai.h"
#include "runtime-preview/gameplay/combat.h"
#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/plans/motion.h"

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
}

void readKeys(Game& game)
{
    Entity* player = game.player();
    if (!player)
        return;
    const Intent intent = intentOf(game.input, game.state.held, game.rules.movement);
    player->intent = intent;
    player->intent.spin = intent.spin && game.state.abilities.contains("spin");
    if (game.state.outcome == State::Outcome::Lost && intent.use)
        tryAgain(game);
}

void move(const Game& game)
{
    placePlatforms(game);
    for (Entity& entity : game.state.entities) {
        if (entity.isAwake())
            moveEntity(game, entity);
    }
}

void thinkAll(const Game& game)
{
    for (Entity& entity : game.state.entities) {
        if (entity.mind && entity.isAwake())
            think(game, entity);
    }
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
            .potion = input.potion && !before.potion};
}

std::vector<System> standardSystems()
{
    // Entities are added and removed last, so that the grid's places hold for the whole of a step.
    return {{"keys", 100, readKeys},
            {"motion", 150, carryOutMotions},
            {"movement", 200, inPlay(move)},
            {"index", 250, inPlay(indexEntities)},
            {"bodies", 300, inPlay(collideEntities)},
            {"combat", 400, inPlay(fight)},
            {"minds", 500, inPlay(thinkAll)},
            {"touch", 600, inPlay(touchMarkers)},
            {"story", 700, inPlay(updateQuests)},
            {"rooms", 800, inPlay(updateRooms), inPlay(updateRooms)}};
}

} // namespace rw::runtime
