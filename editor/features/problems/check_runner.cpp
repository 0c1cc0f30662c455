#include "editor/features/problems/check_runner.h"

#include "core/merge/merging.h"
#include "editor/scripting/tools.h"
#include "runtime-preview/gameplay/game_problems.h"

namespace rw::editor {

CheckRunner::CheckRunner(const Document& document)
{
    connect(&document, &Document::stateChanged, this, [this, &document] {
        m_job.start(
            [this, project = document.committed(), hasRooms = document.hasProject()](const CancelToken& token) {
                const tools::Host host{.goesOn = [&token] { return !token.isCancelled(); }};
                Problems found = conflictProblems(project);
                std::ranges::move(hasRooms
                                      ? tools::withToolProblems(
                                            runtime::withGameProblems(m_checker.check(project), project), project, host)
                                      : m_tableChecker.check(project),
                                  std::back_inserter(found));
                return found;
            },
            [this](Problems found) {
                m_problems = std::move(found);
                emit changed();
            },
            Older::Finish);
    });
}

} // namespace rw::editor
