#include "editor/play/trail_watch.h"

#include "runtime-preview/replay/timeline.h"

namespace rw::editor {

TrailWatch::TrailWatch(const Document& document) : m_document(document)
{
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::changed, this, &TrailWatch::replay);
}

void TrailWatch::follow(const std::optional<Playtest>& run)
{
    m_run = run && !run->input.empty() ? run : std::nullopt;
    m_shown = {};
    ++m_latest;
    replay();
    emit changed();
}

void TrailWatch::replay()
{
    if (!m_run)
        return;
    // One that is under way is left to finish, or a long drag would never show any.
    m_pool.clear();
    m_pool.start([this, project = m_document.project(), run = *m_run, number = m_latest.load()] {
        using enum runtime::State::Outcome;
        const auto isWanted = [this, number] { return m_latest == number; };
        const runtime::Trail trail =
            runtime::trailOf(std::make_shared<runtime::Stage>(Resolver(project)), run, isWanted)
                .value_or(runtime::Trail());
        QMetaObject::invokeMethod(this, [this, trail, isWanted] {
            if (!isWanted())
                return;
            m_shown = {trail.subject, trail.stretches,
                       trail.outcome == Won    ? "wins"
                       : trail.outcome == Lost ? "loses"
                                               : "ends",
                       trail.outcome == Lost};
            emit changed();
        });
    });
}

} // namespace rw::editor
