#include "editor/panels/problem_watch.h"
#include "core/merge/merging.h"

namespace rw::editor {

ProblemWatch::ProblemWatch(const Document& document)
{
    // One thread, so that results arrive in the order of the edits.
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::stateChanged, this, [this, &document] {
        m_pool.clear();
        m_pool.start([this, project = document.committed(), hasRooms = document.hasProject()] {
            Problems found = conflictProblems(project);
            std::ranges::move((hasRooms ? m_checker : m_tableChecker).check(project), std::back_inserter(found));
            QMetaObject::invokeMethod(this, [this, found] {
                m_problems = found;
                emit changed();
            });
        });
    });
}

} // namespace rw::editor
