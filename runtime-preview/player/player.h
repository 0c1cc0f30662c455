#pragma once

#include "core/mesh/drawing_3d.h"
#include "runtime-preview/view3d/composer_3d.h"

#include "core/layout/game_start.h"
#include "core/model/report.h"
#include "runtime-preview/presentation/figures.h"
#include "runtime-preview/presentation/room_parts.h"
#include "runtime-preview/presentation/sounds.h"

namespace rw::runtime {

/// Pixels are whole, and as large as they can be.
double zoomToFit(Vec viewport, const Project& project);
/// The part of a surface of this size that the game fills.
Rect screenIn(Size size, const Project& project);
/// Where the middle of the view goes next, on its way from where it is. It has all of `easing` at 1.
Vec easedTowards(Vec now, Vec wanted, Vec viewSize, double easing);
/// For a frame that has taken so long.
double easingFor(double seconds);

/// A game that is played by itself, with no editor: its clock, its recording, and its picture. Its host gives it the
/// time and the keys, and has a surface for it to draw on.
class Player {
public:
    /// With input in the run, that is played again first, by catchUp().
    static Result<Player> start(const std::shared_ptr<Stage>& stage, const Playtest& run);

    Engine& engine() { return m_engine; }

    /// Plays up to so many frames of the input that it was started with, unseen and unheard. Returns the share that is
    /// done.
    double catchUp(int frames);
    struct News {
        int steps = 0;
        std::vector<Sound> effects;
        std::string failure; ///< Of a script.
    };
    News advance(double seconds, const Input& input);
    /// The surface is of this size. `scale` is how many of its pixels the screen has to a point. Returns the part of it
    /// that the game fills.
    Rect draw(Surface& surface, Size size, double scale = 1);

    /// The same for a game in the first person. The device is given the view, at the size of that part, and the surface
    /// what goes over it.
    Rect draw(Surface& surface, GraphicsDevice& device, Drawing3d& drawing, const ModelSource& models, Size size,
              double scale = 1);

    /// All of the run so far.
    Report report() const;

private:
    Player(Engine engine, const Playtest& run);

    void step(const Input& input);
    void drawPart(Surface& surface, const RoomPart& part, const Rect& view, long long time);

    Engine m_engine;
    Playtest m_run;
    std::deque<InputRun> m_recorded; ///< Still to be played again.
    int m_recordedFrames;
    Footsteps m_footsteps;
    FixedTimestep m_timestep;
    double m_blend = 1;
    double m_easing = 1;
    Vec m_centre{};
    std::optional<Subject> m_seen;
    std::deque<LoggedEvent> m_blows;
    PlayedRooms m_rooms;
    Composer3d m_composer;
};

} // namespace rw::runtime
