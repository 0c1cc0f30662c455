#include "runtime-preview/gameplay/ai.h"

#include "runtime-preview/gameplay/perception.h"
#include "runtime-preview/physics/floors.h"
#include "runtime-preview/physics/sweep.h"

namespace rw::runtime {
namespace {

constexpr int searchCooldown = stepsIn(0.5);

/// One step of one actor's thinking.
struct Thought {
    const Game& game;
    Entity& self;
    AiState& mind;
    Body& body;
    const Entity* target;

    bool fromTheSide() const { return game.rules.movement == Movement::Platformer; }
    double distance() const { return target ? glm::distance(body.position, target->body.position) : HUGE_VAL; }
    Vec towardTarget() const
    {
        return distance() > 0 ? directionOf(target->body.position - body.position) : body.facing;
    }
    void enter(Phase phase, double seconds) const
    {
        mind.phase = phase;
        mind.timer = stepsIn(seconds);
    }
    void face(Vec heading) const { body.facing = !fromTheSide() ? heading : Vec(heading.x < 0 ? -1 : 1, 0); }

    bool isAtABrink() const
    {
        Body ahead = body;
        ahead.position.x += body.facing.x * body.size.x;
        return fromTheSide() && body.grounded && !wallAhead(game, body, 0, body.facing.x * body.size.x)
               && !floorUnder(game, ahead, {body.size.x + 1, game.rules.tile.y + 1});
    }

    bool isAtALowStep() const
    {
        Body raised = body;
        raised.position.y -= game.rules.tile.y;
        return fromTheSide() && !wallAhead(game, body, 1, -game.rules.tile.y)
               && !wallAhead(game, raised, 0, body.facing.x * 2);
    }

    void charge() const
    {
        if (mind.phase == Phase::Idle && distance() <= sightRange)
            enter(Phase::Alert, 0.5);
        else if (mind.phase == Phase::Alert && mind.timer == 0)
            enter(Phase::WindUp, 0.6);
        else if (mind.phase == Phase::WindUp && mind.timer == 0)
            enter(Phase::Charge, 0.8);
        else if (mind.phase == Phase::Charge && mind.timer == 0)
            enter(Phase::CoolDown, 0.5);
        else if (mind.phase == Phase::CoolDown && mind.timer == 0)
            enter(Phase::Idle, 0);
        if (target
            && (mind.phase == Phase::Alert || mind.phase == Phase::WindUp
                || (mind.phase == Phase::Charge && mind.timer == stepsIn(0.8))))
            face(towardTarget());
        if (mind.phase == Phase::Charge)
            self.intent.move = body.facing * 1.5;
    }

    /// False if it has none.
    bool followPath() const
    {
        const Marker* spawn = game.spawnOf(self);
        if (!spawn || spawn->path.size() < 2)
            return false;
        const int last = static_cast<int>(spawn->path.size()) - 1;
        const bool loops = spawn->path.front() == spawn->path.back();
        mind.leg %= loops ? last : 2 * last;
        Vec away = spawn->path[last - std::abs(mind.leg - last)] - body.position;
        away.y = fromTheSide() ? 0 : away.y;
        mind.leg += glm::length(away) <= 1 + game.kindOf(self).speed * stepSeconds ? 1 : 0;
        steer(game, self, directionOf(away));
        return true;
    }

    bool pounce() const
    {
        if (mind.phase == Phase::Idle && distance() <= 3 * game.rules.tile.x
            && hasInView(game, body, target->body.position))
            enter(Phase::Alert, 0.5);
        else if (mind.phase == Phase::Alert && mind.timer == 0)
            enter(Phase::Charge, 0.4);
        else if (mind.phase == Phase::Charge && mind.timer == 0)
            enter(Phase::CoolDown, 1);
        else if (mind.phase == Phase::CoolDown && mind.timer == 0)
            enter(Phase::Idle, 0);
        if (mind.phase == Phase::Charge) {
            self.intent.move = (fromTheSide() || !target ? body.facing : towardTarget()) * 2.5;
            self.intent.jump = mind.timer > stepsIn(0.3);
        }
        return mind.phase == Phase::Alert || mind.phase == Phase::Charge;
    }

    void patrol() const
    {
        if (pounce() || followPath())
            return;
        const bool hops = body.blocked && body.grounded && isAtALowStep();
        // It holds the jump for long enough to clear one cell.
        mind.leg = hops ? 6 : std::max(mind.leg - 1, 0);
        self.intent.jump = mind.leg > 0;
        if (body.jostled || (body.blocked && !hops && (body.grounded || !fromTheSide())) || isAtABrink())
            body.facing = -body.facing;
        self.intent.move = body.facing;
    }

    void wander() const
    {
        if (mind.timer == 0) {
            Random& random = game.state.random;
            mind.timer = random.between(stepsIn(0.5), stepsIn(1.5));
            const int way = random.between(0, 11);
            const Vec heading(way % 3 - 1, fromTheSide() || way > 8 ? 0 : way / 3 - 1);
            mind.aim = way > 8 ? Vec() : directionOf(heading);
        } else if (body.blocked || (mind.aim.x * body.facing.x > 0 && isAtABrink())) {
            mind.aim = -mind.aim;
        }
        self.intent.move = mind.aim * 0.6;
    }

    void goTo(Vec point, int room) const
    {
        const NavCell spot = game.level->ways().spotAt(room, point);
        const Vec away = point - body.position;
        if (glm::length(away) > 1 + game.kindOf(self).speed * stepSeconds)
            steer(game, self,
                  glm::length(away) < game.rules.tile.x ? directionOf(away)
                                                        : headingBy(game, body, spot, Approach::Toward));
    }

    void shoot() const
    {
        if (!target || !canSee(game, body, target->body.position))
            return enter(Phase::Idle, 0);
        face(towardTarget());
        if (mind.phase != Phase::WindUp && mind.timer == 0)
            return enter(Phase::WindUp, 0.4);
        if (mind.phase != Phase::WindUp || mind.timer > 0)
            return;
        enter(Phase::CoolDown, 1);
        game.scratch.born.push_back(
            {.kind = self.kind,
             .body = {body.position, body.position, game.rules.tile / 4.0, towardTarget() * 8.0 * game.rules.tile.x,
                      towardTarget(), body.depth, body.room},
             .shot = Shot{self.id, stepsIn(3)}});
    }

    void pursue(Behaviour behaviour) const
    {
        const Body& quarry = target->body;
        if (behaviour == Behaviour::Flee)
            return steer(game, self, headingBy(game, body, spotOf(game, quarry), Approach::Away));
        if (behaviour == Behaviour::Shadow && hasInView(game, quarry, body.position))
            return steer(game, self, headingBy(game, body, spotOf(game, quarry), Approach::Away), 0.6);
        if (behaviour != Behaviour::Ambush || distance() < 2 * game.rules.tile.x || fromTheSide())
            return goTo(quarry.position, quarry.room);
        const NavCell junction = junctionAhead(game, quarry);
        goTo(game.level->ways().centreOf(junction), static_cast<int>(junction.room));
    }

    void act(Behaviour behaviour) const
    {
        switch (behaviour) {
        case Behaviour::Idle:
        case Behaviour::Rigid:
            return;
        case Behaviour::Charger:
            return charge();
        case Behaviour::Patrol:
            return patrol();
        case Behaviour::Wander:
            return wander();
        case Behaviour::Guard:
            return goTo(mind.post, self.tenancy ? self.tenancy->spawnRoom : body.room);
        case Behaviour::Shoot:
            return shoot();
        default:
            return target ? pursue(behaviour) : void();
        }
    }
};

} // namespace

Behaviour behaviourOf(const Game& game, const Entity& entity)
{
    return entity.mind && entity.mind->roused ? game.kindOf(entity).active : game.kindOf(entity).passive;
}

void steer(const Game& game, Entity& entity, Vec heading, double pace)
{
    entity.intent.move = heading * pace;
    if (game.rules.movement == Movement::TopDown)
        return;
    entity.intent.move = Vec(std::abs(heading.x) < 0.1 ? 0 : std::copysign(pace, heading.x),
                             std::abs(heading.y) > 0.7 ? std::copysign(1, heading.y) : 0);
    entity.intent.jump =
        entity.walker->rising || (entity.body.blocked && entity.body.grounded && !entity.walker->jumpHeld);
}

void think(const Game& game, Entity& entity)
{
    AiState& mind = *entity.mind;
    mind.timer = std::max(mind.timer - 1, 0);
    if (mind.searchIn-- <= 0) {
        mind.target = chooseTarget(game, entity);
        mind.searchIn = searchCooldown;
    }
    const Entity* target = mind.target == 0 ? nullptr : game.entity(mind.target);
    const Thought thought{game, entity, mind, entity.body,
                          target && target->isAwake() && target->body.depth == entity.body.depth ? target : nullptr};
    const Behaviour before = behaviourOf(game, entity);
    mind.roused =
        mind.roused ? thought.distance() < 7 * game.rules.tile.x : thought.distance() <= 4 * game.rules.tile.x;
    if (behaviourOf(game, entity) != before)
        thought.enter(Phase::Idle, 0);
    entity.intent = {};
    thought.act(behaviourOf(game, entity));
}

} // namespace rw::runtime
