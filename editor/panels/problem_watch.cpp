#include "editor/panels/problem_watch.h"

namespace rw::editor {

ProblemWatch::ProblemWatch(const Document& document)
{
    // One thread, so that results arrive in the order of the edits.
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::stateChanged, this, [this, &document] {
        m_pool.clear();
        m_pool.start([this, project = document.committed(), hasRooms = document.hasProject()] {
            // Registries by themselves name rooms and files that only their game has.
            Problems found;
            if (hasRooms) {
                found = findProblems(project);
            } else {
                checkRowReferences(project, found);
                checkCellValues(project, found);
            }
            QMetaObject::invokeMethod(this, [this, found] {
                m_problems = found;
                emit changed();
            });
        });
    });
}

} // namespace rw::editor
