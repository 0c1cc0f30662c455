/// The part of PlaySession that moves along the timeline.

#include "editor/features/play/play_session.h"
#include "editor/ui/tr.h"
#include "runtime-preview/replay/timeline.h"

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
    const Vec at = glm::round(state.player().body.position - Vec(room.bounds.origin()));
    run.input = m_timeline->input(frame());
    run.objective = state.outcome == runtime::State::Outcome::Won
                        ? Json::object().add("type", "win")
                        : Json::object()
                              .add("type", "reach_position")
                              .add("room", room.key.instance)
                              .add("position", Json::object().add("x", at.x).add("y", at.y))
                              .add("radius", m_project.settings->tileSize.x / 2);
    return run;
}

} // namespace rw::editor
