#include "editor/features/play/trail_runner.h"

#include "core/edit/asset_edits.h"
#include "editor/ui/tr.h"
#include "runtime-preview/replay/timeline.h"

namespace rw::editor {

TrailRunner::TrailRunner(const Document& document) : m_document(document)
{

    connect(&document, &Document::changed, this, [this](const Project& before) {
        if (!differsOnlyInPixels(before, m_document.project()))
            replay();
    });
}

void TrailRunner::follow(const std::optional<Playtest>& run)
{
    m_run = run && !run->input.empty() ? run : std::nullopt;
    m_shown = {};
    m_job.cancel();
    replay();
    emit changed();
}

void TrailRunner::replay()
{
    if (!m_run)
        return;
    // One that is under way is left to finish, or a long drag would never show any.
    m_job.start(
        [project = m_document.project(), run = *m_run](const CancelToken& token) {
            return runtime::trailOf(std::make_shared<runtime::Stage>(Resolver(project)), run,
                                    [&token] { return !token.isCancelled(); })
                .value_or(runtime::Trail());
        },
        [this](const runtime::Trail& trail) {
            using enum runtime::State::Outcome;
            m_shown = {trail.subject, trail.stretches,
                       trail.outcome == Won    ? Tr::tr("The run wins here")
                       : trail.outcome == Lost ? Tr::tr("The run loses here")
                                               : Tr::tr("The run ends here"),
                       trail.outcome == Lost};
            emit changed();
        },
        Older::Finish);
}

} // namespace rw::editor
