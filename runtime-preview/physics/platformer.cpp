#include "runtime-preview/physics/floors.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/physics/sweep.h"

namespace rw::runtime {
namespace {

/// One step of one body, seen from the side.
class SideStep {
public:
    SideStep(const Game& game, Entity& entity)
        : m_game(game),
          m_physics(game.rules.physics),
          m_tile(game.rules.tile.y),
          m_entity(entity),
          m_body(entity.body),
          m_walker(entity.walker.value_or(Walker())),
          m_isPlayer(entity.id == game.state.playerId),
          m_agility(game.state.agility)
    {
    }

    void run(double speed)
    {
        ride();
        const double before = m_entity.walker ? steer(speed) : drift();
        // Moving by the mean of the old and new speeds follows the true parabola, so a jump has its exact height.
        travel(Vec(m_body.velocity.x, (before + m_body.velocity.y) / 2) * stepSeconds);
        if (m_isPlayer && m_body.grounded && before > m_physics.fastestFall * m_tile / 4)
            m_game.scratch.sound(MoveCue::Land);
        if (m_entity.walker)
            m_entity.walker = m_walker;
    }

private:
    TerrainShape shapeAt(double y) const
    {
        return m_game.level->cellAt({m_body.position.x, y}, m_body.depth, m_body.room).shape();
    }

    void ride()
    {
        const auto platform = std::ranges::find(m_game.scratch.platforms, m_walker.riding, &Scratch::Platform::id);
        if (platform == m_game.scratch.platforms.end())
            return;
        slide(m_game, m_body, 0, platform->moved.x);
        if (platform->moved.y < 0)
            slide(m_game, m_body, 1, platform->moved.y);
        else
            m_sunk = platform->moved.y;
    }

    /// Returns its speed downwards before gravity.
    double fall()
    {
        return std::exchange(m_body.velocity.y, std::min(m_body.velocity.y + m_physics.gravity * m_tile * stepSeconds,
                                                         m_physics.fastestFall * m_tile));
    }

    double drift()
    {
        if (m_body.grounded)
            m_body.velocity.x *= std::max(0.0, 1 - 10 * m_game.kindOf(m_entity).friction * stepSeconds);
        return fall();
    }

    void takeOrLeaveLadder()
    {
        const double wish = m_entity.intent.move.y;
        if (wish == 0 && !m_walker.climbing)
            return;
        const double feet = m_body.box().bottom();
        const bool onOne =
            shapeAt(m_body.position.y) == TerrainShape::Ladder || shapeAt(feet - 0.5) == TerrainShape::Ladder;
        const bool canGo =
            wish > 0 ? shapeAt(feet + 0.5) == TerrainShape::Ladder || (onOne && !m_body.grounded) : onOne;
        const bool leaping = m_walker.rising && m_body.velocity.y < -m_physics.climbSpeed * m_tile;
        if (m_walker.climbing && !canGo)
            m_body.velocity.y = 0;
        m_walker.climbing = canGo && !leaping && (wish != 0 || !m_body.grounded);
    }

    bool has(const char* ability) const
    {
        return m_isPlayer && m_game.state.hasAgility && m_game.state.abilities.contains(ability);
    }

    /// -1 or 1 for a wall that it is against and can jump off; else 0.
    int wallSide() const
    {
        if (m_body.grounded || m_walker.swimming || m_walker.climbing || !has("wall_jump"))
            return 0;
        for (const int side : {1, -1}) {
            // Over and under the rooms, the edges of the world are no walls to climb.
            if (wallAhead(m_game, m_body, 0, side)
                && m_game.level->roomAt(m_body.position, m_body.depth, m_body.room) >= 0)
                return side;
        }
        return 0;
    }

    void leap(double height, MoveCue cue)
    {
        m_body.velocity.y = -std::sqrt(2 * m_physics.gravity * height) * m_tile;
        m_walker.buffer = m_walker.coyote = 0;
        m_walker.climbing = false;
        m_walker.rising = true;
        if (m_isPlayer)
            m_game.scratch.sound(cue);
    }

    void jump(double speed)
    {
        const Intent& intent = m_entity.intent;
        const bool pressed = !std::exchange(m_walker.jumpHeld, intent.jump) && intent.jump;
        const bool surfaced = m_walker.swimming && shapeAt(m_body.box().y + 1) != TerrainShape::Water;
        const bool supported = (m_body.grounded && !m_walker.swimming) || m_walker.climbing || surfaced;
        m_walker.coyote = supported ? stepsIn(m_physics.coyoteTime) + 1 : std::max(m_walker.coyote - 1, 0);
        m_walker.buffer = pressed || (surfaced && intent.jump && !m_walker.rising) ? stepsIn(m_physics.jumpBuffer) + 1
                                                                                   : std::max(m_walker.buffer - 1, 0);
        if (m_isPlayer && (supported || m_walker.swimming))
            m_agility.jumpedInAir = m_agility.dashedInAir = false;
        if (pressed && m_body.grounded && m_walker.onLedge && intent.move.y > 0) {
            m_dropping = true;
            m_walker.buffer = m_walker.coyote = 0;
        } else if (m_walker.buffer > 0 && m_walker.coyote > 0) {
            leap(m_physics.jumpHeight, MoveCue::Jump);
        } else if (const int side = m_walker.buffer > 0 ? wallSide() : 0; side != 0) {
            leap(m_physics.jumpHeight, MoveCue::WallJump);
            m_body.velocity.x = -side * speed;
            m_body.facing = {-side, 0};
            m_agility = {.dashWait = m_agility.dashWait, .pushedOffWall = stepsIn(0.14)};
        } else if (pressed && !m_walker.swimming && !m_agility.jumpedInAir && has("double_jump")) {
            leap(m_physics.doubleJumpHeight, MoveCue::DoubleJump);
            m_agility.jumpedInAir = true;
        } else if (m_walker.rising && (!intent.jump || m_body.velocity.y >= 0)) {
            m_body.velocity.y /= m_body.velocity.y < 0 ? 2 : 1;
            m_walker.rising = false;
        }
    }

    double steer(double speed)
    {
        const Intent& intent = m_entity.intent;
        Vec& velocity = m_body.velocity;
        m_walker.swimming = shapeAt(m_body.position.y) == TerrainShape::Water;
        if (m_isPlayer && dashes(m_game, m_entity)) {
            m_walker = {.riding = m_walker.riding, .jumpHeld = intent.jump};
            velocity = {m_body.facing.x * (m_agility.dashLeft > 0 ? m_physics.dashSpeed * m_tile : speed), 0};
            return 0;
        }
        takeOrLeaveLadder();
        jump(speed);
        if (m_isPlayer) {
            m_agility.slidesDownWall = velocity.y > 0 && intent.move.x != 0 && intent.move.x * wallSide() > 0;
            if (m_agility.slidesDownWall)
                return velocity.y = std::min(velocity.y + m_physics.gravity * m_tile * stepSeconds,
                                             m_physics.wallSlideSpeed * m_tile);
            if (m_agility.pushedOffWall > 0) {
                --m_agility.pushedOffWall;
                return fall();
            }
        }
        const double change = speedChange(m_game.rules, speed);
        velocity.x = movedToward(velocity.x, intent.move.x * speed * (m_walker.climbing ? 0.5 : 1), change);
        if (intent.move.x != 0)
            m_body.facing = {intent.move.x > 0 ? 1 : -1, 0};
        if (m_walker.climbing)
            return velocity.y = intent.move.y * m_physics.climbSpeed * m_tile;
        if (!m_walker.swimming || m_walker.rising)
            return fall();
        const double stroke = intent.jump ? -1 : intent.move.y != 0 ? intent.move.y : 0.3;
        return velocity.y += (stroke * m_physics.swimSpeed * m_tile - velocity.y) * 0.15;
    }

    /// In short pieces, since slopes are followed by looking a little above and below the feet.
    void travel(Vec whole)
    {
        const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(whole.x) / (m_game.rules.tile.x / 4))));
        Vec piece = whole / double(pieces);
        piece.y = m_dropping ? std::max(piece.y, 0.1) : piece.y;
        for (int count = 0; count < pieces; ++count) {
            const double left = m_body.position.x;
            if (slide(m_game, m_body, 0, piece.x))
                stopAlongX(piece);
            const double reach =
                std::abs(m_body.position.x - left) * std::max(1.0, m_tile / m_game.rules.tile.x) + 0.01;
            const bool rising = piece.y < 0;
            if (rising && slide(m_game, m_body, 1, piece.y))
                piece.y = m_body.velocity.y = 0;
            const double down =
                rising ? 0 : piece.y + std::exchange(m_sunk, 0) + (m_body.grounded && !m_dropping ? reach : 0);
            std::optional<Floor> floor =
                floorUnder(m_game, m_body, {reach, down, rising || m_dropping || m_walker.climbing});
            if (floor && floor->y < m_body.box().bottom() - skin
                && wallAhead(m_game, m_body, 1, floor->y - m_body.box().bottom())) {
                // There is no room for its head further up the slope.
                m_body.position.x = left;
                stopAlongX(piece);
                floor = Floor{m_body.box().bottom()};
            }
            m_body.position.y = floor ? floor->y - m_body.size.y / 2 : m_body.position.y + std::max(piece.y, 0.0);
            m_body.grounded = floor && !rising;
            m_walker.onLedge = m_body.grounded && floor->thin;
            m_walker.riding = m_body.grounded ? floor->platform : 0;
            if (m_body.grounded)
                m_body.velocity.y = 0;
            if (piece == Vec())
                break;
        }
    }

    void stopAlongX(Vec& piece)
    {
        m_body.blocked = true;
        m_body.velocity.x *= m_entity.walker ? 0 : -m_game.kindOf(m_entity).restitution;
        piece.x = 0;
    }

    const Game& m_game;
    const Physics& m_physics;
    double m_tile;
    Entity& m_entity;
    Body& m_body;
    Walker m_walker;
    bool m_isPlayer;
    Agility& m_agility; ///< The player's.
    double m_sunk = 0;  ///< How far its platform has gone down.
    bool m_dropping = false;
};

} // namespace

double speedChange(const Rules& rules, double speed)
{
    const double time = rules.physics.runUpTime;
    return time > 0 ? std::max(speed, 3 * rules.tile.y) / time * stepSeconds : HUGE_VAL;
}

void moveFromTheSide(const Game& game, Entity& entity, double speed)
{
    SideStep(game, entity).run(speed);
}

} // namespace rw::runtime
