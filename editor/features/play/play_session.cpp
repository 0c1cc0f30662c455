#include "editor/features/play/play_session.h"

#include "core/edit/asset_edits.h"
#include "editor/features/play/first_person_frame.h"
#include "editor/features/play/play_frame.h"
#include "editor/features/play/play_sound.h"
#include "editor/ui/tr.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/player/controls.h"
#include "runtime-preview/player/player.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/replay/timeline.h"
#include "runtime-preview/scripting/machine.h"

#include <chrono>

namespace rw::editor {
namespace {

using runtime::Input;

/// The fewest tiles that the camera shows, besides a margin.
constexpr Vec tilesInView{18, 11};

/// A script that is being typed does not load for much of the time. Until it does, the game keeps the one that it has.
Project withScriptsThatLoad(Project project, const Project& playing)
{
    if (project.scripts == playing.scripts)
        return project;
    runtime::Machine machine(project.scripts);
    ByName<Script>(project.scripts)
        .diff(playing.scripts, [&](const std::string& name, const Shared<Script>* now, const Shared<Script>* before) {
            if (now && before && machine.module(name).error)
                project.scripts = project.scripts.with(name, *before);
        });
    return project;
}

} // namespace

PlaySession::PlaySession(EditorContext& editor)
    : trail(editor.document),
      keys(editor.actions, editor.document),
      m_editor(editor),
      m_document(editor.document),
      m_view(editor.view),
      m_camera(editor.viewport.camera),
      m_messages(editor.messages),
      m_frame(std::make_unique<PlayFrame>(editor)),
      m_firstPerson(std::make_unique<FirstPersonFrame>(editor)),
      m_sound(std::make_unique<PlaySound>(editor.messages, editor.preferences))
{
    m_frames.setStartValue(0.0);
    m_frames.setEndValue(1.0);
    m_frames.setDuration(1000);
    m_frames.setLoopCount(-1);
    connect(&m_frames, &QVariantAnimation::valueChanged, this, &PlaySession::advance);
    connect(&m_document, &Document::changed, this, &PlaySession::adoptEdit);
    connect(&m_document, &Document::replaced, this, [this] {
        m_subjectBefore.reset();
        stop();
        trail.follow(m_run = std::nullopt);
    });
    // The designer has gone to look at something else. After an edit it may only have been renamed.
    connect(&m_view, &SceneView::sceneChanged, this, [this] {
        if (isPlaying() && m_view.subject() != engine()->state().subject && m_project == m_document.project()) {
            m_subjectBefore.reset();
            stop();
        }
    });
}

PlaySession::~PlaySession() = default;

runtime::Engine* PlaySession::engine() const
{
    return m_timeline ? &m_timeline->engine() : nullptr;
}

bool PlaySession::isAlone() const
{
    return m_editor.viewport.playsAlone;
}

double PlaySession::blend() const
{
    return isRunning() && engine()->state().outcome == runtime::State::Outcome::Playing ? m_timestep->blend() : 1;
}

Vec PlaySession::drawnPosition(const runtime::Body& body) const
{
    return engine()->level().seenAt(runtime::positionSeen(body, blend()), body.room);
}

Box PlaySession::screen() const
{
    const Vec canvas = m_camera.viewport() / m_camera.zoom();
    const Size own = m_project.settings->play.screen;
    const Vec size = own == Size() ? canvas : glm::min(Vec(own), canvas);
    return Box::at(m_camera.pose().centre - size / 2.0, size);
}

bool PlaySession::showsRoom(const SceneRoom& placed) const
{
    const Scene& scene = engine()->level().scene();
    const SceneRoom* own = scene.find(placed.key);
    return placed.depth <= engine()->state().player().body.depth
           && !(own && engine()->state().roomsOff.contains(static_cast<int>(own - scene.rooms.data())));
}

void PlaySession::compose(FrameComposer& composer)
{
    if (hidesMap())
        m_firstPerson->compose(composer.frame, engine()->game(), blend(), m_log);
    else
        m_frame->compose(composer, engine()->game(), blend());
}

bool PlaySession::hidesMap() const
{
    // Paused with a tool in hand, the designer wants to change the map.
    return engine()->stage()->rules().isFirstPerson() && !shows(Aid::Map)
           && (isRunning() || m_editor.viewport.tools.isPointer()) && m_firstPerson->isAvailable();
}

bool PlaySession::begin(const Playtest& run, const std::vector<InputRun>& recorded)
{
    stop();
    const auto stage = std::make_shared<runtime::Stage>(m_document.resolver());
    Result<runtime::Engine> started = runtime::startGame(stage, run);
    if (!started) {
        m_messages.refuse(started.error());
        return false;
    }
    m_faults = runtime::faultsOf(*stage, started->state().subject);
    if (!m_faults.empty())
        m_messages.inform((m_faults.size() > 1 ? Tr::tr("Playing in spite of this: %1; more are under Game")
                                               : Tr::tr("Playing in spite of this: %1"))
                              .with(m_faults[0].cause));
    m_clock.start();
    m_sinceGlance.start();
    started->clock = [] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    };
    started->listeners.emplace_back([this](const runtime::System& system, const runtime::SystemHealth& health) {
        if (health.status == runtime::SystemHealth::Status::Quarantined)
            m_messages.refuse(Tr::tr("the system '%1' is quarantined: %2").with(system.id, health.lastFailure));
    });
    m_subjectBefore = m_view.subject();
    m_poseBefore = m_camera.pose();
    m_project = m_document.project();
    m_timeline = std::make_unique<runtime::Timeline>(std::move(*started), recorded);
    m_timestep = std::make_unique<runtime::FixedTimestep>();
    m_run = run;
    m_log.clear();
    noteEvents();
    show(1);
    const Vec own(m_project.settings->play.screen);
    const double fitting = own == Vec() ? 0 : std::min(m_camera.viewport().x / own.x, m_camera.viewport().y / own.y);
    m_camera.jumpTo({m_camera.pose().centre,
                     fitting >= 1 ? std::floor(fitting)
                                  : m_camera.evenZoomToFit(own == Vec() ? tilesInView * stage->rules().tile : own)});
    show(1);
    return true;
}

void PlaySession::start(const std::optional<Vec>& at)
{
    if (!m_view.subject())
        return m_messages.refuse(Tr::tr("there is no room to play in"));
    const SceneRoom* pointed = at ? m_view.roomAt(*at) : nullptr;
    const SceneRoom* room = pointed                       ? pointed
                            : m_editor.selection.placed() ? m_editor.selection.placed()
                                                          : m_view.roomAt(m_camera.pose().centre);
    if (!begin(runtime::runOf(*m_view.subject(), room, pointed ? at : std::nullopt), {}))
        return;
    const auto failure =
        std::ranges::find(m_log, "script_error", [](const Logged& logged) { return logged.event["type"].text(); });
    if (failure != m_log.end())
        return pauseAt(Json(failure->event));
    setPaused(false);
    if (!pointed
        && engine()->level().markers(engine()->state().player().body.room, runtime::Marker::Kind::Start).empty())
        m_messages.inform(
            Tr::tr("There is no start object, so the player begins in the open. Play from Cursor begins elsewhere"));
}

void PlaySession::open(const Playtest& run, int frames, int frame)
{
    if (begin(runtime::withItsMoves(std::make_shared<runtime::Stage>(m_document.resolver()), run),
              run.plan.isArray() ? std::vector<InputRun>{{0, frames}} : runtime::inputOf(run, m_document.project())))
        seek(frame);
}

void PlaySession::stop()
{
    if (!m_timeline)
        return;
    m_frames.stop();
    m_sound->hush();
    trail.follow(m_run = run());
    engine()->stop();
    m_timeline.reset();
    m_paused = false;
    m_speed = 1;
    if (m_editor.selection.hasItem("actor") || m_editor.selection.hasItem("player"))
        m_editor.selection.selectItem({});
    if (m_subjectBefore && m_subjectBefore != m_view.subject() && m_project == m_document.project())
        m_view.show(*m_subjectBefore);
    if (m_subjectBefore)
        m_camera.jumpTo(m_poseBefore);
    emit playingChanged();
    emit glanced();
}

void PlaySession::setPaused(bool paused)
{
    if (!m_timeline)
        return;
    m_paused = paused;
    keys.release();
    m_clock.start();
    m_sound->hush();
    paused ? m_frames.stop() : m_frames.start();
    Playtest whole = *m_run;
    whole.input = m_timeline->input(m_timeline->length());
    runtime::noteMovesUsed(whole, engine()->state(), m_project);
    trail.follow(paused ? std::optional(whole) : std::nullopt);
    emit playingChanged();
    emit glanced();
}

void PlaySession::setSpeed(double speed)
{
    m_speed = std::clamp(speed, 1.0 / 8, 8.0);
    emit playingChanged();
}

void PlaySession::toggle(Aid aid)
{
    if (m_aids.erase(aid) == 0)
        m_aids.insert(aid);
    emit m_editor.viewport.lookChanged();
}

bool PlaySession::press(Vec point)
{
    std::optional<Selection::Item> pointed;
    for (const runtime::Entity& entity : engine()->state().entities) {
        if (entity.isAwake()
            && Box::at(drawnPosition(entity.body) - entity.body.size / 2.0, entity.body.size)
                   .grown(3 / m_camera.zoom())
                   .contains(point))
            pointed = {"actor", entity.id};
    }
    m_editor.selection.selectItem(pointed);
    emit glanced();
    emit advanced();
    return pointed.has_value();
}

const runtime::Entity* PlaySession::selectedActor() const
{
    return m_timeline && m_editor.selection.hasItem("actor")
               ? engine()->state().entity(static_cast<std::uint32_t>(m_editor.selection.item()->id))
               : nullptr;
}

Simulation::Player PlaySession::player() const
{
    const runtime::Body& body = engine()->state().player().body;
    return {engine()->level().scene().rooms[body.room], engine()->level().seenAt(body.position, body.room), frame()};
}

QString PlaySession::hint() const
{
    const QString pause = m_editor.actions.named("play.pause")->keyOrTitle();
    if (m_paused)
        return Tr::tr("Paused; edit anything, and %1 goes on  ·  %2").with(pause, m_editor.viewport.tools.hint());
    const QString ways =
        QStringList{keys.keyOf("left"), keys.keyOf("right"), keys.keyOf("up"), keys.keyOf("down")}.join(", ");
    const Movement movement = m_document.project().settings->movement;
    const QString moves = isFirstPerson(movement) ? Tr::tr("%1 turn and walk  ·  with %2, sideways  ·  %3 attacks")
                                                        .with(ways, keys.keyOf("dash"), keys.keyOf("jump"))
                          : movement == Movement::TopDown
                              ? Tr::tr("%1 walk  ·  %2 attacks").with(ways, keys.keyOf("jump"))
                              : Tr::tr("%1 run and climb  ·  %2 jumps  ·  %3 attacks")
                                    .with(ways, keys.keyOf("jump"), keys.keyOf("attack"));
    QStringList parts{moves, Tr::tr("%1 uses").with(keys.keyOf("use"))};
    const runtime::State& state = engine()->state();
    if (state.abilities.contains("dash"))
        parts.append(Tr::tr("%1 dashes").with(keys.keyOf("dash")));
    if (state.abilities.contains("spin"))
        parts.append(Tr::tr("%1 spins").with(keys.keyOf("spin")));
    if (state.player().fighter->potions > 0)
        parts.append(Tr::tr("%1 drinks").with(keys.keyOf("potion")));
    return Tr::tr("%1  ·  %2 pauses  ·  %3 stops")
        .with(parts.join("  ·  "), pause, m_editor.actions.named("play.stop")->keyOrTitle());
}

const Json* PlaySession::noteEvents()
{
    constexpr std::size_t most = 200;
    const Json* failure = nullptr;
    for (const runtime::Event& event : engine()->events()) {
        m_log.push_back({frame() - 1, event});
        failure = !failure && event["type"].text() == "script_error" ? &event : failure;
    }
    while (m_log.size() > most)
        m_log.pop_front();
    // However much was printed after it, the failure stays.
    if (failure && std::ranges::count(m_log, *failure, &Logged::event) == 0)
        m_log.push_back({frame() - 1, *failure});
    return failure;
}

void PlaySession::pauseAt(const Json& failure)
{
    if (isAlone()) {
        fmt::print(stderr, "warning: {}\n", failure["message"].text());
        return m_paused ? setPaused(false) : void();
    }
    setPaused(true);
    if (const long long actor = failure["actor"].integer().value_or(0); actor != 0)
        m_editor.selection.selectItem(Selection::Item{"actor", actor});
    m_editor.docks.show("console");
    m_messages.refuse(Tr::tr("paused, since %1").with(failure["message"].text()));
    emit glanced();
}

void PlaySession::advance()
{
    if (!isRunning())
        return;
    const double elapsed = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_clock.start();
    keys.readGamepad();
    for (int steps = m_timestep->stepsFor(elapsed, m_speed); steps > 0 && !m_paused; --steps) {
        // What was recorded goes on until a key takes over. The end of a game is not worth recording.
        const int before = frame();
        const bool idle = keys.input() == Input();
        const runtime::State& state = engine()->state();
        if (idle && frame() < m_timeline->length())
            m_timeline->seek(frame() + 1);
        else if (goesOn(state, keys.input()))
            m_timeline->step(keys.input());
        keys.spend();
        if (frame() == before)
            continue;
        m_sound->follow(*engine());
        if (std::ranges::count(engine()->events(), "ability", [](const Json& event) { return event["type"].text(); })
            > 0)
            m_editor.refresh();
        if (const Json* failure = noteEvents())
            pauseAt(*failure);
    }
    engine()->draw(m_timestep->blend());
    show(runtime::easingFor(elapsed * std::max(m_speed, 1.0)));
    if (m_sinceGlance.hasExpired(200)) {
        m_sinceGlance.start();
        emit glanced();
    }
}

void PlaySession::show(double easing)
{
    const runtime::State& state = engine()->state();
    if (m_view.subject() != state.subject && sceneOf(m_document.project(), state.subject)) {
        const double zoom = m_camera.zoom();
        m_view.show(state.subject);
        m_camera.jumpTo({m_camera.pose().centre, zoom});
        easing = 1;
    }
    if (isAlone())
        m_camera.jumpTo({m_camera.pose().centre, runtime::zoomToFit(m_camera.viewport(), m_project)});
    const Vec view = screen().size();
    const Vec wanted = runtime::cameraOf(engine()->game(), view, blend());
    const Vec steady = m_camera.pose().centre - std::exchange(m_shake, isRunning() ? runtime::shakeOf(state) : Vec());

    if (m_camera.isGliding())
        m_camera.retarget(wanted);
    else
        m_camera.jumpTo({runtime::easedTowards(steady, wanted, view, easing) + m_shake, m_camera.zoom()});
    emit advanced();
}

void PlaySession::adoptEdit()
{
    m_frame->forget();
    if (!isPlaying() || m_project == m_document.project())
        return;
    if (differsOnlyInPixels(m_project, m_document.project())) {
        m_project = m_document.project();
        return;
    }
    const Project playable = withScriptsThatLoad(m_document.project(), engine()->stage()->project());
    const auto stage = std::make_shared<runtime::Stage>(
        playable.scripts == m_document.project().scripts ? m_document.resolver() : Resolver(playable));
    if (!m_timeline->adopt(stage)) {
        m_subjectBefore.reset();
        return stop();
    }
    m_project = m_document.project();
    m_faults = runtime::faultsOf(*stage, engine()->state().subject);
    emit advanced();
}

} // namespace rw::editor
