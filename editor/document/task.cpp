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
    const auto take = [this] {
        if (const std::scoped_lock lock(m_mutex); m_reported)
            m_detail = *std::exchange(m_reported, std::nullopt);
        emit progressed();
    };
    if (const std::scoped_lock lock(m_mutex); !std::exchange(m_reported, detail))
        QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
    return !m_cancelled;
}

void Task::cancelAndWait()
{
    m_cancelled = true;
    m_job.wait();
}

} // namespace rw::editor
