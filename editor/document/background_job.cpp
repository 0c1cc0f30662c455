#include "editor/document/background_job.h"

#include <QFutureWatcher>
#include <QThread>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace rw::editor {

QThreadPool& backgroundPool()
{
    constexpr int spareThreads = 8;
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(QThread::idealThreadCount() + spareThreads);
    return pool;
}

struct JobQueue::State {
    QFutureWatcher<Delivery> watcher;
    std::optional<CancelToken> running;
    std::function<Delivery(const CancelToken&)> waiting;

    void startNext()
    {
        if (!running && waiting)
            watcher.setFuture(QtConcurrent::run(&backgroundPool(), std::exchange(waiting, {}), running.emplace()));
    }

    void deliver()
    {
        if (!running || !watcher.future().isFinished())
            return;
        const bool wanted = !std::exchange(running, std::nullopt)->isCancelled();
        const Delivery delivery = watcher.future().takeResult();
        startNext();
        if (wanted)
            delivery();
    }
};

JobQueue::JobQueue() : m_state(std::make_unique<State>())
{
    QObject::connect(&m_state->watcher, &QFutureWatcherBase::finished, [this] { m_state->deliver(); });
}

JobQueue::~JobQueue()
{
    cancel();
    wait();
}

void JobQueue::enqueue(std::function<Delivery(const CancelToken&)> work, Older older)
{
    if (older == Older::Cancel)
        cancel();
    m_state->waiting = std::move(work);
    m_state->startNext();
}

void JobQueue::cancel()
{
    m_state->waiting = {};
    if (m_state->running)
        m_state->running->cancel();
}

void JobQueue::wait()
{
    while (m_state->running) {
        m_state->watcher.waitForFinished();
        m_state->deliver();
    }
}

bool JobQueue::isBusy() const
{
    return m_state->waiting || (m_state->running && !m_state->running->isCancelled());
}

} // namespace rw::editor
