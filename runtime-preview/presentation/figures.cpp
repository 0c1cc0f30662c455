#include "runtime-preview/presentation/figures.h"

#include "core/base/text.h"
#include "core/geometry/motion.h"
#include "core/json/json_fields.h"
#include "core/mesh/textures.h"
#include "core/picture/tile_art.h"
#include "core/resolve/live_room.h"

#include <numbers>

namespace rw::runtime {
namespace {

constexpr Color placeholderInk{24, 24, 32};

std::vector<Vec> roundedOutline(const Box& box, double radius)
{
    constexpr int steps = 6;
    std::vector<Vec> corners;
    for (int quarter = 0; const Vec way : {Vec(1, 1), Vec(-1, 1), Vec(-1, -1), Vec(1, -1)}) {
        for (int step = 0; step <= steps; ++step)
            corners.push_back(box.centre() + way * (box.size() / 2.0 - radius)
                              + turned({radius, 0}, std::numbers::pi / 2 * (quarter + 1.0 * step / steps)));
        ++quarter;
    }
    return corners;
}

/// In a box whose shorter side is 64, less a margin for its outline.
void drawPlaceholder(Surface& surface, const Figure& figure, const Box& box)
{
    using enum Figure::Kind;
    const auto lit = [&figure](std::uint8_t channel) {
        return static_cast<std::uint8_t>(figure.flashes ? (channel + 255) / 2 : channel);
    };
    const Color color{lit(figure.color.red), lit(figure.color.green), lit(figure.color.blue), figure.color.alpha};
    const auto shape = [&](const std::vector<Vec>& corners, double line = 6) {
        surface.drawPolygon(corners, color, placeholderInk, line);
    };
    const auto disc = [](Vec centre, double radius) {
        return roundedOutline(Box::at(centre - radius, Vec(2 * radius)), radius);
    };
    if (figure.kind == Key) {
        // The outlines go under all the parts, so that they are one shape.
        for (const double line : {8.0, 0.0}) {
            for (const std::vector<Vec>& part :
                 {disc({19, 31}, 13), roundedOutline({30, 27, 28, 8}, 0), roundedOutline({50, 30, 8, 16}, 0)})
                shape(part, line);
        }
        shape(disc({18, 31}, 0.1));
    } else if (figure.kind == Star) {
        std::vector<Vec> tips(10);
        for (int tip = 0; tip < 10; ++tip)
            tips[tip] = box.centre()
                        + (turned({0, -1}, tip * std::numbers::pi / 5) + Vec(0, 0.08)) * (tip % 2 == 0 ? 30.0 : 15.0);
        shape(tips);
    } else {
        shape(figure.kind == Ball ? disc(box.centre(), 19)
                                  : roundedOutline(box, figure.kind == Actor   ? 18
                                                        : figure.kind == Crate ? 3
                                                                               : 8));
    }
    if (figure.kind == Crate) {
        shape({box.origin(), box.end()});
        shape({{box.right(), box.y}, {box.x, box.bottom()}});
    } else if (figure.kind == Actor) {
        for (const double x : {-9, 9}) {
            const Vec eye = Vec(box.centre().x + x, 23) + Vec(figure.facing) * Vec(7, 6);
            shape({eye, eye + Vec(0, 8)}, 8);
        }
    } else if (figure.kind == Door) {
        shape(disc(box.centre() - Vec(0, 5), 2), 10);
        shape({box.centre(), box.centre() + Vec(0, 11)});
    } else if (!figure.label.empty()) {
        const std::size_t first = utf8Length(figure.label);
        surface.drawText(box, figure.label.substr(0, first + utf8Length(std::string_view(figure.label).substr(first))),
                         {.font = "Inter", .pixelSize = 30, .color = placeholderInk, .bold = true});
    }
}

struct EffectDrawing {
    Surface& surface;
    const Game& game;
    const ScreenPlacing& screen;
    double scale;

    void drawSwing(const Swing& swing, Vec centre) const
    {
        const double now =
            swing.from + (swing.to - swing.from) * std::max(swing.step - 1, 0) / std::max(swing.steps - 1, 1);
        const double tail = movedToward(now, swing.from, 1.6);
        const double reach = swing.reach + game.rules.blade.x / 2;
        std::array<Vec, 25> arc;
        for (int piece = 0; piece < std::ssize(arc); ++piece) {
            const double along = 1 - std::abs(piece - 12) / 12.0;
            arc[piece] = screen.of(centre
                                   + slanted(turned(swing.facing, tail + (now - tail) * along) * reach
                                                 * (piece <= 12 ? 1 : 1 - 0.6 * along),
                                             game.level->scene().rooms[game.player()->body.room].grid.slant()));
        }
        surface.drawPolygon(arc, swing.heavy ? Color{255, 200, 87, 220} : Color{255, 255, 255, 200}, {}, 0);
    }

    void drawActor(const Entity& actor, Vec centre) const
    {
        drawActorMarks(surface, game, actor, rounded(screen.of(centre - Vec(0, actor.body.size.y / 2))), scale);
        for (const Swing& swing : game.state.swings) {
            if (swing.attacker == actor.id)
                drawSwing(swing, centre);
        }
    }
};

} // namespace

void drawFigure(Surface& surface, const Figure& figure, const Box& box, const Project& project, long long time)
{
    if (figure.kind == Figure::Kind::Sprite)
        return drawSpriteFrame(surface, *figure.sprite, figure.frame, figure.mirrored ? flipHorizontal : 0, box,
                               figure.color);
    if (figure.kind == Figure::Kind::Tile)
        return TileArt(surface, project.tilesets, {figure.tile.tileset, figure.tile.key.image}, white, time)
            .drawInBox(figure.tile, box);
    if (box.empty() || figure.kind == Figure::Kind::Cover)
        return;
    const double unit = std::min(box.width, box.height) / 64;
    surface.save();
    surface.place(box.origin(), 0, Vec(unit));
    drawPlaceholder(surface, figure, Box::at({}, box.size() / unit).grown(-3));
    surface.restore();
}

Texture textureOf(const Figure& figure, const Project& project, long long time)
{
    const auto draw = [figure, project, time](Surface& surface, const Box& box) {
        drawFigure(surface, figure, box, project, time);
    };
    if (figure.kind == Figure::Kind::Tile) {
        Tile tile = figure.tile;
        if (const Tileset* tileset = project.tileset(tile.tileset))
            tile.key = tileAt(*tileset, tile.key, time);
        return tileTexture(ArtSources::of(project), tile);
    }
    if (figure.kind == Figure::Kind::Sprite) {
        const Rect region = figure.sprite->regionOf(figure.frame);
        return {.key = fmt::format("{} {} {} {} {} {} frame", revisionOf(project.assets, figure.sprite->file), region.x,
                                   region.y, region.width, region.height, figure.mirrored),
                .size = region.size(),
                .assets = project.assets,
                .draw = draw};
    }
    // A placeholder's outlines need more pixels than the level has.
    const Size size =
        glm::clamp(rounded(figure.box.size() * 128.0 / std::max(std::min(figure.box.width, figure.box.height), 1.0)),
                   Size(1), Size(1024));
    return {.key = fmt::format("{} {} {} {} {} {} {} {}", static_cast<int>(figure.kind), size.x, size.y,
                               figure.color.text(), figure.flashes, figure.facing.x, figure.facing.y, figure.label),
            .size = size,
            .draw = draw,
            .smooth = true};
}

void shout(Surface& surface, Vec middle, const std::string& text, Color color, double scale)
{
    for (const Vec offset : {Vec(-1, 0), Vec(1, 0), Vec(0, -1), Vec(0, 2), Vec()})
        surface.drawText(Box::at(middle + (offset - Vec(80, 12)) * scale, Vec(160, 24) * scale), text,
                         {.font = "Inter",
                          .pixelSize = static_cast<int>(16 * scale),
                          .color = offset == Vec() ? color : Color{16, 16, 20},
                          .bold = true});
}

void drawActorMarks(Surface& surface, const Game& game, const Entity& actor, Vec top, double scale)
{
    if (actor.health && actor.health->current < actor.health->most && actor.id != game.state.playerId) {
        surface.fill(Box::at(top - Vec(16, 9) * scale, Vec(32, 5) * scale), {24, 26, 32, 208});
        surface.fill(Box::at(top - Vec(15, 8) * scale, Vec(30 * actor.health->current / actor.health->most, 3) * scale),
                     hurtColor);
    }
    if (actor.mind && actor.mind->phase == Phase::Alert)
        shout(surface, top - Vec(0, 18) * scale, "!", {255, 200, 87}, scale);
}

void drawEffects(Surface& surface, const Game& game, const Box& view, double blend, const ScreenPlacing& screen,
                 const std::deque<LoggedEvent>& log, double scale)
{

    const EffectDrawing drawing{surface, game, screen, scale};
    for (const Entity& actor : game.state.entities) {
        const Vec seen = game.level->seenAt(positionSeen(actor.body, blend), actor.body.room);
        if (actor.body.depth == game.player()->body.depth && !actor.shot
            && actor.body.box().moved(seen - actor.body.position).grown(64).overlaps(view))
            drawing.drawActor(actor, seen);
    }
    for (const auto& [when, event] : log) {
        if (const int age = game.state.frame - when; age < blowSteps && event["at"].isArray())
            shout(surface,
                  screen.of(game.level->seenAt(toVec(event["at"]).value_or(Vec()), game.player()->body.room))
                      - Vec(0, 24 + age) * scale,
                  event["damage"].text(), event["targetId"] == "player" ? hurtColor : white, scale);
    }
}

} // namespace rw::runtime
