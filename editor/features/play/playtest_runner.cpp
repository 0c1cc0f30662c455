#include "editor/features/play/playtest_runner.h"

#include "core/render/qt_types.h"
#include "editor/ui/tr.h"
#include "runtime-preview/replay/playtest_run.h"

namespace rw::editor {

PlaytestRunner::PlaytestRunner(const Document& document) : m_document(document)
{

    connect(&document, &Document::stateChanged, this, &PlaytestRunner::runAll);
}

void PlaytestRunner::runAll()
{
    m_job.cancel();
    if (const Project& project = m_document.committed(); !project.playtests.empty())
        runFrom(project, std::make_shared<runtime::Stage>(Resolver(project)), 0);
}

void PlaytestRunner::runFrom(const Project& project, const std::shared_ptr<runtime::Stage>& stage, std::size_t index)
{
    const Shared<Playtest> playtest = project.playtests.entry(index).second;
    m_job.start(
        [stage, playtest](const CancelToken&) {
            const Result<runtime::Verdict> verdict = runtime::runPlaytest(stage, *playtest);
            return Outcome{verdict && verdict->passed, verdict ? verdict->frames : 0,
                           verdict ? toQt(verdict->text()) : Tr::tr("cannot be run: %1").with(verdict.error().cause)};
        },
        [this, project, stage, index, id = playtest->id](const Outcome& outcome) {
            m_outcomes[id] = outcome;
            if (index + 1 < project.playtests.size())
                runFrom(project, stage, index + 1);
            emit changed();
        });
}

int PlaytestRunner::failing() const
{
    int failed = 0;
    for (const auto& [name, playtest] : m_document.committed().playtests) {
        const Outcome* outcome = outcomeOf(playtest->id);
        failed += outcome && !outcome->passed ? 1 : 0;
    }
    return failed;
}

const PlaytestRunner::Outcome* PlaytestRunner::outcomeOf(Id playtest) const
{
    const auto found = m_outcomes.find(playtest);
    return found == m_outcomes.end() ? nullptr : &found->second;
}

} // namespace rw::editor
