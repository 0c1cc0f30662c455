#include "editor/document/task.h"

namespace rw::editor {

void Task::start(const QString& title, Cancel cancel, std::function<Finish()> work)
{
    if (m_running)
        return;
    m_running = true;
    m_cancellable = cancel == Cancel::Allowed;
    m_cancelled = false;
    m_title = title;
    m_detail.clear();
    emit changed();
    emit progressed();
    m_job.start([work = std::move(work)](const CancelToken&) { return work(); },
                [this](const Finish& finish) {
                    m_running = false;
                    emit changed();
                    if (!m_cancelled)
                        finish();
                });
}

bool Task::report(const QString& detail)
{
    QMetaObject::invokeMethod(this, [this, detail] {
        m_detail = detail;
        emit progressed();
    });
    return !m_cancelled;
}

void Task::cancelAndWait()
{
    m_cancelled = true;
    m_job.wait();
}

} // namespace rw::editor
