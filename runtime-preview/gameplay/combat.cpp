#include "runtime-preview/gameplay/combat.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/physics/movement.h"

#include <numbers>

namespace rw::runtime {
namespace {

constexpr int highestLevel = 99;

double gearOf(const Game& game, const Entity& entity, double Item::* bonus)
{
    double sum = 0;
    for (const auto& [slot, id] : game.state.equipped) {
        if (const auto item = game.rules.items.find(id);
            item != game.rules.items.end() && entity.id == game.state.playerId)
            sum += item->second.*bonus;
    }
    return sum;
}

int levelsGained(const Game& game, const Entity& entity)
{
    return entity.fighter ? std::max(entity.fighter->level - game.kindOf(entity).level, 0) : 0;
}

void gainXp(const Game& game, Entity& entity, double xp)
{
    Fighter& fighter = *entity.fighter;
    for (fighter.xp += xp; fighter.level < highestLevel && fighter.xp >= xpNeededAt(fighter.level);) {
        fighter.xp -= xpNeededAt(fighter.level++);
        if (entity.health)
            entity.health->current = entity.health->most = mostHealth(game.kindOf(entity), fighter);
        game.report("level_up").add("actorId", game.nameOf(entity)).add("level", fighter.level);
    }
}

void die(const Game& game, Entity* attacker, Entity& target, std::string_view cause)
{
    if (target.id == game.state.playerId)
        return lose(game, cause);
    // In a scenario the body stays.
    target.gone = game.player() != nullptr;
    if (const Scripted* record = target.isObject ? game.state.scripts.find(target.id) : nullptr;
        record && record->marker != 0)
        game.state.spent.insert(record->marker);
    if (!attacker || !attacker->fighter || target.isObject)
        return;
    gainXp(game, *attacker, game.kindOf(target).xpReward);
    if (attacker->id != game.state.playerId)
        return;
    ++game.state.metrics["defeated"];
    ++game.state.metrics["defeated." + game.kindOf(target).name];
    if (target.tenancy)
        game.state.spawnLocks[target.tenancy->spawn] = true;
}

bool canBeHurt(const Entity& entity)
{
    return entity.isAwake() && entity.health && entity.health->current > 0;
}

void beginSwing(const Game& game, const Entity& entity, bool spin)
{
    Random& random = game.state.random;
    const bool heavy = random.real() < 0.15;
    double seconds = (spin ? 0.30 : 0.15) * random.real(0.95, 1.05);
    seconds *= heavy ? random.real(1.15, 1.25) : 1;
    game.state.swingsFromLeft = !game.state.swingsFromLeft;
    game.scratch.sound(MoveCue::Swing);
    const double half = std::numbers::pi * (spin ? 1 : 75.0 / 180) * (game.state.swingsFromLeft ? 1 : -1);
    const double skew = random.real(-0.1, 0.1);
    const double reach = (28 + random.real(-6, 6)) * game.rules.scale();
    game.state.swings.push_back(
        {entity.id, 0, stepsIn(seconds), heavy, entity.body.facing, skew - half, skew + half, reach});
}

/// One stands higher than the other by more than a climb for each cell between them.
bool areCliffApart(const Game& game, const Body& one, const Body& other)
{
    if (one.room < 0 || other.room < 0)
        return false;
    const NavGrid::Room& own = game.level->room(one.room);
    const NavGrid::Room& its = game.level->room(other.room);
    if (own.content->room->heights.cells.empty() && its.content->room->heights.cells.empty())
        return false;
    const int rise =
        own.heightOf(own.cellAt(floored(one.position))) - its.heightOf(its.cellAt(floored(other.position)));
    if (rise == 0 || game.rules.movement != Movement::TopDown)
        return false;
    const Vec cells = (one.position - other.position) / Vec(own.tile());
    return std::abs(rise)
           > own.content->room->heights.climb * std::max(std::round(std::abs(cells.x) + std::abs(cells.y)), 1.0);
}

void swing(const Game& game)
{
    for (Swing& swing : game.state.swings) {
        Entity* attacker = game.entity(swing.attacker);
        if (++swing.step > swing.steps || !attacker)
            continue;
        game.scratch.grid.forEachIn(bladeOf(game, swing, *attacker), attacker->body.depth, [&](std::uint32_t index) {
            Entity& target = game.state.entities[index];
            const int group = game.kindOf(target).group;
            const bool isFoe = canBeHurt(target) && group != neutralGroup && group != game.kindOf(*attacker).group;
            if (std::ranges::count(swing.hurt, target.id) > 0 || areCliffApart(game, attacker->body, target.body)
                || (!isFoe && (target.walker || target.shot || (target.isObject && !canBeHurt(target)))))
                return;
            swing.hurt.push_back(target.id);
            strike(game, *attacker, target, attacker->body.position, swing.heavy ? 1.5 : 1);
        });
    }
    std::erase_if(game.state.swings, [](const Swing& each) { return each.step > each.steps; });
}

void touch(const Game& game, Entity& toucher, Entity& target)
{
    if (game.kindOf(toucher).hostilityTo(game.kindOf(target).group) <= 0 || !toucher.isAwake() || !canBeHurt(target)
        || !(toucher.shot || toucher.fighter) || target.isObject || areCliffApart(game, toucher.body, target.body))
        return;
    Entity* attacker = toucher.shot ? game.entity(toucher.shot->shooter) : &toucher;
    if (attacker == &target)
        return;
    toucher.gone = toucher.shot.has_value();
    if (target.health->immune > 0 || game.kindOf(toucher).attack <= 0)
        return;
    target.health->immune = stepsPerSecond;
    strike(game, attacker ? *attacker : toucher, target, toucher.body.previous);
}

void actAlone(const Game& game, Entity& entity)
{
    if (entity.id == game.state.playerId && hasFallenOut(game, entity.body))
        return lose(game, "a fall");
    if ((entity.intent.attack || entity.intent.spin)
        && std::ranges::count(game.state.swings, entity.id, &Swing::attacker) == 0)
        beginSwing(game, entity, entity.intent.spin);
    if (!canBeHurt(entity))
        return;
    Health& health = *entity.health;
    if (entity.intent.potion && entity.fighter->potions > 0 && health.current < health.most) {
        --entity.fighter->potions;
        health.current = std::min(health.most, health.current + game.kindOf(entity).potionHeals);
        game.report("heal").add("actorId", game.nameOf(entity)).add("currentAfter", health.current);
    }
    health.immune = std::max(health.immune - 1, 0);
    if (const TerrainType* terrain = game.level->specialAt(entity.body.position, entity.body.depth, entity.body.room);
        terrain && terrain->damage > 0 && health.immune == 0) {
        health.immune = stepsPerSecond;
        hurt(game, nullptr, entity, terrain->damage, terrain->key);
    }
}

} // namespace

double attackOf(const Game& game, const Entity& entity)
{
    const ActorKind& kind = game.kindOf(entity);
    return kind.attack + levelsGained(game, entity) * kind.attackPerLevel + (entity.fighter ? entity.fighter->bonus : 0)
           + gearOf(game, entity, &Item::attack);
}

double defenceOf(const Game& game, const Entity& entity)
{
    const ActorKind& kind = game.kindOf(entity);
    return kind.defence + levelsGained(game, entity) * kind.defencePerLevel
           + (entity.fighter ? entity.fighter->guard : 0) + gearOf(game, entity, &Item::defence);
}

double xpNeededAt(int level)
{
    double xp = 100;
    for (int power = 0; power < level && level > 1; ++power)
        xp *= 1.5;
    return std::floor(xp);
}

void strike(const Game& game, Entity& attacker, Entity& target, Vec from, double times)
{
    if (const double mass = game.kindOf(target).mass; mass > 0) {
        const Vec away = target.body.position - from;
        const Vec direction =
            game.rules.movement == Movement::TopDown ? directionOf(away) : Vec(away.x < 0 ? -1 : 1, -0.7);
        target.body.velocity += direction * (game.kindOf(attacker).knockback / mass);
    }
    if (!canBeHurt(target))
        return;
    double damage = std::max(1.0, std::floor(attackOf(game, attacker) - 0.6 * defenceOf(game, target)));
    if (game.state.random.below(10) == 0)
        damage = std::floor(damage * 1.75);
    const auto levelOf = [&](const Entity& entity) { return game.kindOf(entity).level + levelsGained(game, entity); };
    damage += std::floor(1.5 * std::max(levelOf(attacker) - levelOf(target), 0));
    hurt(game, &attacker, target, std::floor(damage * times));
}

void hurt(const Game& game, Entity* attacker, Entity& target, double damage, std::string_view cause)
{
    cause = attacker ? game.nameOf(*attacker) : cause;
    const double before = std::exchange(target.health->current, std::max(target.health->current - damage, 0.0));
    Event& event =
        game.report("damage").add("actorId", cause).add("targetId", game.nameOf(target)).add("damage", damage);
    event.add("currentBefore", before).add("currentAfter", target.health->current);
    if (game.player())
        event.add("at", target.body.position);
    if (game.rules.hasScripts)
        game.scratch.hurts.push_back({target.id, attacker ? attacker->id : 0, damage});
    if (target.health->current > 0)
        return;
    game.report("death").add("actorId", cause).add("targetId", game.nameOf(target));
    die(game, attacker, target, cause);
}

void lose(const Game& game, std::string_view cause)
{
    game.state.outcome = State::Outcome::Lost;
    ++game.state.metrics["deaths"];
    game.report("lost").add("cause", cause);
}

Box bladeOf(const Game& game, const Swing& swing, const Entity& attacker)
{
    const double angle =
        swing.from + (swing.to - swing.from) * std::max(swing.step - 1, 0) / std::max(swing.steps - 1, 1);
    return Box::at(attacker.body.position + turned(swing.facing, angle) * swing.reach - game.rules.blade / 2.0,
                   game.rules.blade);
}

double swingReach(const Rules& rules)
{
    return 28 * rules.scale() + rules.blade.x / 2;
}

void fight(const Game& game)
{
    std::vector<Entity>& entities = game.state.entities;
    for (Entity& entity : entities) {
        if (entity.isAwake())
            actAlone(game, entity);
    }
    swing(game);
    game.scratch.grid.forEachPair([&](std::uint32_t a, std::uint32_t b) {
        touch(game, entities[a], entities[b]);
        touch(game, entities[b], entities[a]);
    });
}

} // namespace rw::runtime
