#include "editor/session/task.h"

namespace rw::editor {

Task::~Task()
{
    cancel();
    m_pool.waitForDone();
}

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
    m_pool.start([this, work = std::move(work)] {
        QMetaObject::invokeMethod(this, [this, finish = work()] {
            m_running = false;
            emit changed();
            if (!m_cancelled)
                finish();
        });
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

} // namespace rw::editor
