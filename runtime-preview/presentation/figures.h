#pragma once

#include "core/mesh/mesh.h"
#include "runtime-preview/presentation/draw_list.h"

#include <deque>

namespace rw::runtime {

/// Over a box of the surface. One that stands in for a missing sprite is drawn in outline, and so needs a fine surface.
void drawFigure(Surface& surface, const Figure& figure, const Box& box, const Project& project, long long time);

/// The same as a picture of its own.
Texture textureOf(const Figure& figure, const Project& project, long long time);

struct LoggedEvent {
    int frame;
    Event event;
};

/// Where a point of the level is on the screen.
struct ScreenPlacing {
    double zoom = 1;
    Vec shift{};

    Vec of(Vec point) const { return point * zoom + shift; }
    /// With its edges on whole pixels.
    Box of(const Box& box) const { return toBox(Rect::between(rounded(of(box.origin())), rounded(of(box.end())))); }
};

/// Over an actor's head, which is at a point of the screen: its health if it is hurt, and its alarm.
void drawActorMarks(Surface& surface, const Game& game, const Entity& actor, Vec top, double scale);
/// With a dark edge, and its middle at a point of the screen.
void shout(Surface& surface, Vec middle, const std::string& text, Color color, double scale);

/// How many steps the number of a blow is seen for.
inline constexpr int blowSteps = 40;
inline constexpr Color hurtColor{240, 96, 93};

/// Swings, enemies' health and alarm, and the numbers of recent blows. The surface is in the screen's pixels, and these
/// marks keep their size there, in units of `scale`.
void drawEffects(Surface& surface, const Game& game, const Box& view, double blend, const ScreenPlacing& screen,
                 const std::deque<LoggedEvent>& log, double scale = 1);

} // namespace rw::runtime
