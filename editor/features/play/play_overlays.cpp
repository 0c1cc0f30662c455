#include "core/render/painter_surface.h"
#include "core/render/qt_types.h"
#include "editor/features/play/play_parts.h"
#include "editor/ui/tr.h"
#include "runtime-preview/engine/engine.h"
#include "runtime-preview/gameplay/ai.h"
#include "runtime-preview/gameplay/combat.h"
#include "runtime-preview/gameplay/perception.h"
#include "runtime-preview/presentation/figures.h"

#include <QFont>

#include <numbers>

namespace rw::editor {
namespace {

using Aid = PlaySession::Aid;
using runtime::Entity;
using runtime::Game;
using runtime::Marker;

void frame(const OverlayPainter& overlay, const Box& box, const QColor& color)
{
    overlay.painter.setPen(color);
    overlay.painter.setBrush(Qt::NoBrush);
    overlay.painter.drawRect(overlay.camera.toScreen(box));
}

/// A box of the ground.
void frameOnGround(const OverlayPainter& overlay, const Game& game, int room, const Box& box, const QColor& color)
{
    const SceneRoom& placed = game.level->scene().rooms[room];
    if (placed.grid.style.isOrthogonal())
        return frame(overlay, box, color);
    const Object flat{.size = box.size(), .pivot = Vec(0.5), .slant = placed.grid.slant()};
    overlay.outlineShape(flat.outline(), game.level->seenAt(box.centre(), room), color);
}

void drawAiState(const OverlayPainter& overlay, const Game& game, const Entity& actor, const Box& box)
{
    const Entity* target = game.entity(actor.mind->target);
    if (!game.kindOf(actor).hostility.empty()) {
        QPolygonF cone{toQt(overlay.camera.toScreen(box.centre()))};
        for (int ray = -20; ray <= 20; ++ray) {
            const Vec heading = turned(actor.body.facing, ray * std::numbers::pi / 60);
            const auto hit = game.level->ways().firstHit(actor.body.room, actor.body.position,
                                                         actor.body.position + heading * runtime::sightRange);
            cone.append(
                toQt(overlay.camera.toScreen(box.centre()
                                             + slanted(heading * (hit ? hit->distance : runtime::sightRange),
                                                       game.level->scene().rooms[actor.body.room].grid.slant()))));
        }
        overlay.painter.setPen(Qt::NoPen);
        overlay.painter.setBrush(QColor(255, 244, 180, 40));
        overlay.painter.drawPolygon(cone);
    }
    if (target && runtime::canSee(game, actor.body, target->body.position))
        overlay.line(box.centre(), game.level->seenAt(target->body.position, target->body.room), overlay.colors.danger,
                     1);
    const std::string phase =
        actor.mind->phase == runtime::Phase::Idle ? "" : ": " + runtime::describe(actor)["mind"]["phase"].text();
    overlay.label(overlay.camera.toScreen(box).bottomLeft() + QPointF(0, 4),
                  toQt(runtime::behaviourWords.of(runtime::behaviourOf(game, actor))) + toQt(phase),
                  actor.mind->roused ? overlay.colors.danger : overlay.colors.label);
}

void drawWay(const OverlayPainter& overlay, const Game& game, const Entity& actor)
{
    using enum runtime::Behaviour;
    std::vector<Vec> points;
    const Entity* target = game.entity(actor.mind ? actor.mind->target : 0U);
    const runtime::Behaviour behaviour = runtime::behaviourOf(game, actor);
    if (const Marker* spawn = game.spawnOf(actor); spawn && behaviour == Patrol)
        points = spawn->path;
    if (actor.motion) {
        points = game.state.plan.waypoints;
        points.push_back(actor.body.position);
    }
    if (target && (behaviour == Hunt || behaviour == Shadow || behaviour == Ambush)
        && game.rules.movement == Movement::TopDown) {
        const NavCell goal =
            behaviour == Ambush ? runtime::junctionAhead(game, target->body) : runtime::spotOf(game, target->body);
        for (const NavCell& spot : PathFinder()
                                       .route(game.level->ways(), runtime::spotOf(game, actor.body), goal, Moves::Eight)
                                       .value_or(Route())
                                       .spots)
            points.push_back(game.level->ways().centreOf(spot));
    }
    for (Vec& point : points)
        point = game.level->seenAt(point, actor.body.room);
    drawTrack(overlay, points, overlay.colors.link, 2);
}

void drawActor(const OverlayPainter& overlay, const PlaySession& play, const Game& game, const Entity& actor)
{
    const Box box = Box::at(play.drawnPosition(actor.body) - actor.body.size / 2.0, actor.body.size);

    if (play.shows(Aid::Paths))
        drawWay(overlay, game, actor);
    if (play.shows(Aid::AiState) && actor.mind)
        drawAiState(overlay, game, actor, box);

    for (const runtime::Swing& swing : game.state.swings) {

        if (swing.attacker == actor.id && play.shows(Aid::Hitboxes))
            frameOnGround(overlay, game, actor.body.room, runtime::bladeOf(game, swing, actor), overlay.colors.danger);
    }
    if (play.shows(Aid::Hitboxes) || &actor == play.selectedActor())
        frameOnGround(overlay, game, actor.body.room,
                      Box::at(runtime::positionSeen(actor.body, play.blend()) - actor.body.size / 2.0, actor.body.size),
                      &actor == play.selectedActor() ? overlay.colors.accent : overlay.colors.labelText);
}

void drawRoom(const OverlayPainter& overlay, const PlaySession& play, const Game& game, int room)
{
    if (play.shows(Aid::LiveRooms))
        game.isLive(room) ? overlay.outlineRoom(game.level->scene().rooms[room].footprint(), QColor(94, 214, 128), 2)
                          : overlay.fillRoom(game.level->scene().rooms[room].footprint(), overlay.colors.shade);
    for (const Marker& spawn : game.level->markers(room, Marker::Kind::Spawn)) {
        const auto lock = game.state.spawnLocks.find(spawn.id);
        if (play.shows(Aid::SpawnLocks))
            overlay.label(toQt(overlay.camera.toScreen(game.level->seenAt(spawn.box.centre(), room))),
                          (lock == game.state.spawnLocks.end() ? Tr::tr("%1: free")
                           : lock->second                      ? Tr::tr("%1: defeated")
                                                               : Tr::tr("%1: locked"))
                              .with(spawn.subject),
                          lock != game.state.spawnLocks.end() && lock->second ? overlay.colors.danger
                                                                              : overlay.colors.label);
    }
    for (const Marker::Kind kind :
         {Marker::Kind::Trigger, Marker::Kind::Door, Marker::Kind::Goal, Marker::Kind::Camera}) {
        for (const Marker& marker : game.level->markers(room, kind)) {
            if (play.shows(Aid::Hitboxes) && !game.state.spent.contains(marker.id))
                frameOnGround(overlay, game, room, marker.box, overlay.colors.portal);
        }
    }
}

} // namespace

void drawPlayOverlay(const OverlayPainter& overlay, const PlaySession& play)
{

    const Game game = play.engine()->game();
    const Box seen = toBox(overlay.camera.visible());
    const int depth = game.player()->body.depth;
    const Box ground = runtime::groundIn(game.level->scene().rooms[game.player()->body.room], seen);
    game.level->forEachRoom(ground, depth, [&](int room) { drawRoom(overlay, play, game, room); });
    overlay.painter.setRenderHint(QPainter::Antialiasing);
    for (const Entity& actor : game.state.entities) {
        if (actor.body.depth == depth && !actor.shot && actor.body.box().grown(64).overlaps(ground))
            drawActor(overlay, play, game, actor);
    }
    ImageLibrary none;
    PainterSurface surface(overlay.painter, game.stage.project().assets, none);
    surface.save();
    drawEffects(surface, game, seen, play.blend(), {overlay.camera.zoom(), overlay.camera.toScreen(Vec())}, play.log());
    surface.restore();
    overlay.painter.setRenderHint(QPainter::Antialiasing, false);
    if (!play.isRunning() && !play.isAlone())
        return;
    // Around the project's own screen.
    const QRegion canvas(0, 0, static_cast<int>(std::ceil(overlay.camera.viewport().x)),
                         static_cast<int>(std::ceil(overlay.camera.viewport().y)));
    for (const QRect& bar : game.stage.project().settings->play.screen == Size()
                                ? QRegion()
                                : canvas.subtracted(overlay.camera.toScreen(play.screen()).toRect()))
        overlay.painter.fillRect(bar, Qt::black);
}

void drawTrail(const OverlayPainter& overlay, const SceneView& view, const PlaySession& play)
{
    const TrailRunner::Shown& trail = play.trail.shown();
    if (trail.stretches.empty() || trail.subject != view.subject())
        return;
    for (const std::vector<Vec>& stretch : trail.stretches)
        drawTrack(overlay, stretch, QColor(255, 236, 150), 2);
    const Vec end = overlay.camera.toScreen(trail.stretches.back().back());
    overlay.dot(end, 4);
    overlay.label(toQt(end + 8.0), trail.ending, trail.lost ? overlay.colors.danger : overlay.colors.label);
}

} // namespace rw::editor
