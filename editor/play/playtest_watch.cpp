#include "editor/play/playtest_watch.h"

#include "runtime-preview/replay/playtest_run.h"

namespace rw::editor {

PlaytestWatch::PlaytestWatch(const Document& document) : m_document(document)
{
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::stateChanged, this, &PlaytestWatch::runAll);
}

void PlaytestWatch::runAll()
{
    m_pool.clear();
    if (m_document.committed().playtests.empty())
        return;
    m_pool.start([this, project = m_document.committed(), number = ++m_latest] {
        const auto stage = std::make_shared<runtime::Stage>(Resolver(project));
        for (const auto& entry : project.playtests) {
            if (m_latest != number)
                return;
            const Result<runtime::Verdict> verdict = runtime::runPlaytest(stage, *entry.second);
            const Outcome outcome{
                verdict && verdict->passed, verdict ? verdict->frames : 0,
                QString::fromStdString(verdict ? verdict->text() : "cannot be run: " + verdict.error().cause)};
            QMetaObject::invokeMethod(this, [this, id = entry.second->id, outcome] {
                m_outcomes[id] = outcome;
                emit changed();
            });
        }
    });
}

const PlaytestWatch::Outcome* PlaytestWatch::outcomeOf(Id playtest) const
{
    const auto found = m_outcomes.find(playtest);
    return found == m_outcomes.end() ? nullptr : &found->second;
}

} // namespace rw::editor
