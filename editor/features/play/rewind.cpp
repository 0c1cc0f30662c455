/// The part of PlaySession that moves along the timeline.

#include "core/render/qt_types.h"
#include "editor/features/play/play_session.h"
#include "editor/ui/tr.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/replay/timeline.h"
#include "runtime-preview/scripting/hooks.h"

namespace rw::editor {

int PlaySession::frame() const
{
    return m_timeline ? m_timeline->frame() : 0;
}

double PlaySession::progress() const
{
    return m_timeline && m_timeline->length() > 0 ? static_cast<double>(frame()) / m_timeline->length() : 1;
}

QString PlaySession::timeText() const
{
    if (!m_timeline)
        return {};
    if (frame() == m_timeline->length())
        return Tr::tr("Frame %1").with(frame());
    return (m_paused ? Tr::tr("Frame %1 of %2") : Tr::tr("Frame %1 of %2, replaying"))
        .with(frame(), m_timeline->length());
}

void PlaySession::stepBy(int frames)
{
    if (frames > 0 && frame() == m_timeline->length()) {
        m_timeline->step({});
        noteEvents();
        frames = 0;
    }
    seek(frame() + frames);
}

void PlaySession::seekTo(double share)
{
    if (m_timeline)
        seek(static_cast<int>(std::lround(share * m_timeline->length())));
}

void PlaySession::seek(int frame)
{
    constexpr int loggedFrames = 10 * runtime::stepsPerSecond;
    if (!m_paused)
        setPaused(true);
    frame = std::clamp(frame, 0, m_timeline->length());
    m_timeline->seek(std::max(std::min(frame, m_timeline->frame()), frame - loggedFrames));
    std::erase_if(m_log, [this](const Logged& logged) { return logged.frame >= m_timeline->frame(); });
    while (m_timeline->frame() < frame) {
        m_timeline->seek(m_timeline->frame() + 1);
        noteEvents();
    }
    show(1);
    emit glanced();
}

std::optional<Playtest> PlaySession::run() const
{
    if (!m_timeline)
        return m_run;
    Playtest run = *m_run;
    const runtime::State& state = engine()->state();
    const SceneRoom& room = engine()->level().scene().rooms[state.player().body.room];
    const Vec at = glm::round(state.player().body.position - Vec(room.ground().origin()));
    run.input = m_timeline->input(frame());
    run.objective = state.outcome == runtime::State::Outcome::Won
                        ? Json::object().add("type", "win")
                        : Json::object()
                              .add("type", "reach_position")
                              .add("room", room.key.instance)
                              .add("position", Json::object().add("x", at.x).add("y", at.y))
                              .add("radius", m_project.settings->tileSize.x / 2);
    runtime::noteMovesUsed(run, state, m_project);
    return run;
}

void PlaySession::rewindToChange(const QString& what, const std::function<std::string(const runtime::State&)>& probe)
{
    if (!m_timeline)
        return;
    const std::optional<runtime::Timeline::Change> change = m_timeline->seekLastChange(probe);
    seek(frame());
    m_messages.inform(
        change ? Tr::tr("%1 last changed in the step to frame %2, by %3").with(what, change->frame, change->cause)
               : Tr::tr("%1 has been so since the start").with(what));
}

void PlaySession::evaluate(const QString& expression)
{

    if (!m_paused)
        setPaused(true);
    const Result<std::string> answer = runtime::evaluate(
        engine()->game(), selectedActor() ? selectedActor()->id : engine()->state().playerId, expression.toStdString());
    m_log.push_back({frame() - 1, Json::object()
                                      .add("type", "print")
                                      .add("asked", expression.toStdString())
                                      .add("text", answer ? *answer : answer.error().text())
                                      .add("failed", !answer)});
    emit glanced();
}

void PlaySession::release(const std::string& failing)
{
    if (!m_timeline || !engine()->state().failing.contains(failing))
        return;
    runtime::State state = engine()->state();
    state.failing.erase(failing);
    engine()->restore(engine()->stage(), std::move(state));
    m_timeline->keepAsEdit();
}

void PlaySession::showFailure(const Json& event)
{
    const std::string& file = event["file"].text();
    const std::string& message = event["message"].text();
    if (const std::optional<std::string> script = gameScripts.nameIn(file))
        m_editor.navigator.reveal(
            TabLocation{"script", *script, message.substr(std::min(file.size() + 1, message.size()))});
}

} // namespace rw::editor
