#include "editor/panels/problem_watch.h"

namespace rw::editor {

ProblemWatch::ProblemWatch(const Document& document)
{
    // One thread, so that results arrive in the order of the edits.
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::stateChanged, this, [this, &document] {
        m_pool.clear();
        m_pool.start([this, project = document.committed()] {
            QMetaObject::invokeMethod(this, [this, found = findProblems(project)] {
                m_problems = found;
                emit changed();
            });
        });
    });
}

} // namespace rw::editor
