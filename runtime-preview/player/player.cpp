#include "runtime-preview/player/player.h"

#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/player/controls.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/replay/recording.h"
#include "runtime-preview/view3d/effects_3d.h"

#include <glm/geometric.hpp>

namespace rw::runtime {

double zoomToFit(Vec viewport, const Project& project)
{
    constexpr Size fewestTiles{18, 11};
    const Size own = project.settings->play.screen;
    const Vec fit = viewport / Vec(own == Size() ? fewestTiles * project.settings->tileSize : own);
    return std::max(std::floor(std::min(fit.x, fit.y)), 1.0);
}

Rect screenIn(Size size, const Project& project)
{
    const Size own = project.settings->play.screen * static_cast<int>(zoomToFit(size, project));
    const Size filled = own == Size() ? size : glm::min(own, size);
    return Rect::at((size - filled) / 2, filled);
}

Vec easedTowards(Vec now, Vec wanted, Vec viewSize, double easing)
{
    const double away = glm::distance(now, wanted);
    return away > glm::length(viewSize) || away < 0.05 ? wanted : now + (wanted - now) * easing;
}

double easingFor(double seconds)
{
    return 1 - std::exp(-10 * seconds);
}

Result<Player> Player::start(const std::shared_ptr<Stage>& stage, const Playtest& run)
{
    RW_TRY(Engine engine, startGame(stage, run));
    return Player(std::move(engine), run);
}

Player::Player(Engine engine, const Playtest& run)
    : m_engine(std::move(engine)), m_run(run), m_recordedFrames(framesOf(run.input))
{
    std::ranges::copy(inputOf(run, m_engine.stage()->project()), std::back_inserter(m_recorded));
    m_run.input.clear();
}

void Player::step(const Input& input)
{
    const State& state = m_engine.state();
    const auto deaths = [&state] { return state.metrics.contains("deaths") ? state.metrics.at("deaths") : 0; };
    const double deathsBefore = deaths();
    m_engine.step(input);
    if (state.frame <= mostFrames) {
        if (m_run.input.empty() || m_run.input.back().keys != input.keys())
            m_run.input.push_back({input.keys(), 0});
        ++m_run.input.back().frames;
    }
    if (deaths() > deathsBefore)
        m_footsteps.deaths.push_back(m_footsteps.last);
    const Body& body = state.player().body;
    const SceneRoom& placed = m_engine.level().scene().rooms[body.room];
    const Point cell = m_engine.level().room(body.room).cellAt(floored(body.position));
    if (cell != m_footsteps.last.cell || placed.key.instance != m_footsteps.last.room.instance
        || placed.room != m_footsteps.last.room.room) {
        m_footsteps.last = {{placed.key.siteInstance, placed.key.instance, placed.room}, cell};
        m_footsteps.walked[m_footsteps.last.room].emplace(cell.x, cell.y);
    }
}

double Player::catchUp(int frames)
{
    for (; frames > 0 && !m_recorded.empty(); --frames) {
        step(Input::of(m_recorded.front().keys));
        if (--m_recorded.front().frames == 0)
            m_recorded.pop_front();
    }
    return m_recorded.empty() ? 1 : static_cast<double>(m_engine.state().frame) / m_recordedFrames;
}

Player::News Player::advance(double seconds, const Input& input)
{
    constexpr std::size_t mostBlows = 32;
    News news;
    for (int steps = m_timestep.stepsFor(seconds); news.steps < steps && goesOn(m_engine.state(), input);
         ++news.steps) {
        step(input);
        std::ranges::move(effectsOf(m_engine), std::back_inserter(news.effects));
        for (const Event& event : m_engine.events()) {
            if (event["type"].text() == "script_error")
                news.failure = event["message"].text();
            else if (event.find("at"))
                m_blows.push_back({m_engine.state().frame - 1, event});
        }
    }
    while (m_blows.size() > mostBlows)
        m_blows.pop_front();
    m_blend = m_engine.state().outcome == State::Outcome::Playing ? m_timestep.blend() : 1;
    m_easing = easingFor(seconds);
    return news;
}

void Player::drawPart(Surface& surface, const RoomPart& part, const Rect& view, long long time)
{
    const Scene& scene = m_engine.level().scene();
    const SceneRoom& placed = scene.rooms[part.room];
    const std::shared_ptr<const ResolvedRoom> content =
        m_rooms.of(m_engine.stage()->resolver(), scene, placed, m_engine.state());
    const Point origin = placed.bounds.origin() + part.shift;
    if (!content)
        return;
    surface.save();
    if (part.kind == RoomPart::Kind::Pattern) {
        const ResolvedLayer& layer =
            *std::ranges::find(content->layers, part.layer, [](const ResolvedLayer& each) { return each.layer->id; });
        const Surface::Image image = surface.image(layer.layer->as<ImageLayer>()->file,
                                                   layer.layer->as<ImageLayer>()->transparent, layer.look.tint);
        const PatternPlacing placing = placingOf(part, placed.bounds, layer, image.size);
        surface.move(placing.origin);
        surface.fade(layer.look.opacity);
        if (!image.area().empty() && placing.area.overlaps(view))
            surface.fillPattern(image, placing.area.intersected(view).moved(-placing.origin));
    } else if (const Rect area = view.moved(-origin).intersected(content->extent); !area.empty()) {
        ResolvedRoom timed = *content;
        timed.time = time;
        surface.move(origin);
        surface.clip(area);
        drawRoom(surface, timed, area, layersOf(part));
    }
    surface.restore();
}

Rect Player::draw(Surface& surface, Size size, double scale)
{
    constexpr Color outside{20, 21, 26};
    constexpr Color ground{38, 41, 50};
    const Game game = m_engine.game();
    const Project& project = game.stage.project();
    const double zoom = zoomToFit(size, project);
    const Rect screen = screenIn(size, project);
    const Vec viewSize = Vec(screen.size()) / zoom;
    m_centre = easedTowards(m_centre, cameraOf(game, viewSize, m_blend), viewSize,
                            std::exchange(m_seen, game.state.subject) == game.state.subject ? m_easing : 1);
    m_easing = 0;
    const Vec centre = m_centre + (m_blend < 1 ? shakeOf(game.state) : Vec());
    const ScreenPlacing placing{zoom, glm::round(screen.centre() - centre * zoom)};
    const Box view = Box::at(centre - viewSize / 2.0, viewSize);
    const DrawList list = drawListOf(game, view, m_blend);

    const auto drawParts = [&](const std::vector<RoomPart>& parts) {
        surface.save();
        surface.place(placing.shift, 0, Vec(zoom));
        for (const RoomPart& part : parts)
            drawPart(surface, part, enclosing(view.grown(1)), list.time);
        surface.restore();
    };
    surface.fill(Box::at({}, size), {});
    surface.save();
    surface.clip(screen);
    surface.fill(toBox(screen), outside);
    for (const RoomPart& part : list.behind) {
        const SceneRoom& placed = game.level->scene().rooms[part.room];
        if (const Box seen = toBox(placed.bounds).intersected(view.grown(1));
            !seen.empty() && placed.grid.style.isOrthogonal())
            surface.fill(placing.of(seen), ground);
    }
    drawParts(list.behind);
    for (const Figure& figure : list.figures) {
        if (figure.kind != Figure::Kind::Cover) {
            surface.save();
            surface.fade(figure.opacity);
            drawFigure(surface, figure, placing.of(figure.box), project, list.time);
            surface.restore();
            continue;
        }
        const SceneRoom& placed = game.level->scene().rooms[figure.room];
        ResolvedRoom timed = *m_rooms.of(game.stage.resolver(), game.level->scene(), placed, game.state);
        timed.time = list.time;
        surface.save();
        surface.place(placing.shift, 0, Vec(zoom));
        drawCover(surface, figure, timed, placed.bounds.origin());
        surface.restore();
    }
    drawParts(list.inFront);
    drawEffects(surface, game, view, m_blend, placing, m_blows, scale);
    surface.restore();
    return screen;
}

Rect Player::draw(Surface& surface, GraphicsDevice& device, Drawing3d& drawing, const ModelSource& models, Size size,
                  double scale)
{
    const Game game = m_engine.game();
    const Rect screen = screenIn(size, game.stage.project());
    const Shot3d shot = shotOf(game, screen.size(), m_blend);
    drawing.draw(device, m_composer.compose(game.stage.resolver(), game.level->scene(), shot, models, &game, m_blend));
    surface.save();
    surface.clip(screen);
    surface.move(screen.origin());
    drawEffectsIn3d(surface, game, shot.camera, m_blend, m_blows, scale);
    surface.restore();
    return screen;
}

Report Player::report() const
{
    const Project& project = m_engine.stage()->project();
    Report report{.game = project.settings->name,
                  .run = m_run,
                  .stateHash = {m_engine.state().hash()},
                  .hasWon = m_engine.state().outcome == State::Outcome::Won,
                  .footsteps = m_footsteps};
    report.run.id = {1};
    noteMovesUsed(report.run, m_engine.state(), project);
    report.run.extras.set(agileKey, true);
    return report;
}

} // namespace rw::runtime
