#include "runtime-preview/presentation/poses.h"

#include <algorithm>

namespace rw::runtime {

namespace {

std::uint8_t posesOf(const Game& game, const Entity& actor)
{
    const State& state = game.state;
    const bool isPlayer = actor.id == state.playerId;
    const bool inTheAir = game.rules.movement == Movement::Platformer && !actor.body.grounded;
    const bool poses[] = {std::ranges::count(state.swings, actor.id, &Swing::attacker) > 0,
                          isPlayer && state.agility.dashLeft > 0,
                          isPlayer && inTheAir && state.agility.slidesDownWall,
                          actor.walker->climbing,
                          actor.walker->swimming,
                          inTheAir && actor.body.velocity.y > 0,
                          inTheAir,
                          actor.intent.move != Vec()};
    static_assert(std::size(poses) == poseWords.size());
    unsigned bits = 0;
    for (std::size_t bit = 0; bit < std::size(poses); ++bit)
        bits |= static_cast<unsigned>(poses[bit]) << bit;
    return static_cast<std::uint8_t>(bits);
}

} // namespace

void updatePoses(const Game& game)
{
    if (game.stage.project().sprites.empty())
        return;
    for (Entity& actor : game.state.entities) {
        if (!actor.walker || !actor.isAwake())
            continue;
        const std::uint8_t before = std::exchange(actor.poses, posesOf(game, actor));
        const SpriteSheet* sprite =
            before == actor.poses ? nullptr : game.stage.project().sprite(spriteNameOf(game, actor));
        if (sprite
            && animationFor(*sprite, before, wayOf(game, actor.body))
                   != animationFor(*sprite, actor.poses, wayOf(game, actor.body)))
            actor.poseSince = game.state.frame + 1;
    }
}

std::string_view wayOf(const Game& game, const Body& body)
{
    const Vec facing = slanted(body.facing, body.room < 0 ? 0 : game.level->scene().rooms[body.room].grid.slant());
    return std::abs(facing.y) > std::abs(facing.x) ? (facing.y < 0 ? "up" : "down") : facing.x < 0 ? "left" : "right";
}

std::string spriteNameOf(const Game& game, const Entity& entity)
{
    if (const Scripted* record = game.state.scripts.find(entity.id); record && !record->sprite.empty())
        return record->sprite;
    const Marker* marker = game.markerOf(entity);
    if (marker && !marker->sprite.empty())
        return marker->sprite;
    if (!marker || !entity.isObject)
        return game.kindOf(entity).sprite;
    const std::string& className = marker->source->className;
    const ObjectClass* kind = game.stage.project().settings->classNamed(className);
    return kind && !kind->sprite.empty() ? kind->sprite : className;
}

const Animation* animationNamed(const SpriteSheet& sprite, std::string_view name, std::string_view way)
{
    const Animation* found = nullptr;
    for (const Animation& animation : sprite.animations) {
        const std::string_view own = animation.name;
        if (own.starts_with(name) && own.size() == name.size() + 1 + way.size() && own[name.size()] == '_'
            && own.ends_with(way))
            return &animation;
        found = !found && own == name ? &animation : found;
    }
    return found;
}

const Animation* animationFor(const SpriteSheet& sprite, unsigned poses, std::string_view way)
{
    for (std::size_t bit = 0; bit < poseWords.size(); ++bit) {
        if (const Animation* animation =
                (poses >> bit & 1) != 0 ? animationNamed(sprite, poseWords[bit], way) : nullptr)
            return animation;
    }
    const Animation* idle = animationNamed(sprite, "idle", way);
    return idle || sprite.animations.empty() ? idle : sprite.animations.data();
}

} // namespace rw::runtime
