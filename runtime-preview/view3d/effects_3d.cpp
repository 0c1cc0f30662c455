#include "runtime-preview/view3d/effects_3d.h"

#include "core/json/json_fields.h"
#include "runtime-preview/gameplay/perception.h"
#include "runtime-preview/view3d/composer_3d.h"

namespace rw::runtime {
namespace {

/// A crescent that crosses the view, thickest just behind its tip.
void drawOwnSwing(Surface& surface, const Swing& swing, Vec viewport)
{
    const double now = static_cast<double>(swing.step) / std::max(swing.steps, 1);
    std::array<Vec, 25> crescent;
    for (int piece = 0; piece < std::ssize(crescent); ++piece) {
        const double along = 1 - std::abs(piece - 12) / 12.0;
        const double share = glm::mix(std::max(now - 0.7, 0.0), now, along);
        const double x = (share - 0.5) * (swing.from < swing.to ? 0.7 : -0.7);
        crescent[piece] =
            Vec(0.5 + x, 0.42 + 0.38 * share * share + (piece > 12 ? 0.3 * along * (1 - along) : 0)) * viewport;
    }
    surface.drawPolygon(crescent, swing.heavy ? Color{255, 200, 87, 220} : Color{255, 255, 255, 200}, {}, 0);
}

} // namespace

void drawEffectsIn3d(Surface& surface, const Game& game, const Camera3d& camera, double blend,
                     const std::deque<LoggedEvent>& log, double scale)
{
    const State& state = game.state;
    const Body& player = state.player().body;
    const Space3d space(game.level->scene());
    const auto seen = [&](Vec point) {
        const int room = game.level->roomAt(point, player.depth, player.room);
        return room >= 0 && glm::distance(point, player.position) < 8 * game.rules.tile.x && canSee(game, player, point)
                   ? camera.toViewport(
                         space.above(game.level->scene().rooms[room], *game.level->room(room).content, point, 0.8))
                   : std::nullopt;
    };
    const auto kept = [&](Vec point) { return Vec(point.x, std::max(point.y, 110 * scale)); };
    for (const Entity& actor : std::span(state.entities).subspan(1)) {
        if (const std::optional<Vec> top =
                actor.health && actor.body.depth == player.depth ? seen(positionSeen(actor.body, blend)) : std::nullopt)
            drawActorMarks(surface, game, actor, kept(*top), 2 * scale);
    }
    for (const auto& [when, event] : log) {
        const int age = state.frame - when;
        const std::optional<Vec> at = age < blowSteps ? toVec(event["at"]) : std::nullopt;
        if (at && event["targetId"] == "player")
            surface.fill(Box::at({}, camera.viewport),
                         {200, 30, 30, static_cast<std::uint8_t>(std::clamp(90 - 5 * age, 0, 90))});
        else if (const std::optional<Vec> top = at ? seen(*at) : std::nullopt)
            shout(surface, kept(*top) - Vec(0, 40 + age) * scale, event["damage"].text(), white, 1.5 * scale);
    }
    for (const Swing& swing : state.swings) {
        if (swing.attacker == state.playerId)
            drawOwnSwing(surface, swing, camera.viewport);
    }
}

} // namespace rw::runtime
