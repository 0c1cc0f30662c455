#pragma once

#include "editor/document/background_job.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>

namespace rw::editor {

/// The one piece of long work that the window waits for, off the UI thread.
class Task : public QObject {
    Q_OBJECT

public:
    enum class Cancel { Allowed, Refused };
    /// Runs on the UI thread when the work is done, unless it was cancelled.
    using Finish = std::function<void()>;

    ~Task() override { m_cancelled = true; }

    bool isRunning() const { return m_running; }
    bool isCancellable() const { return m_cancellable; }
    const QString& title() const { return m_title; }
    const QString& detail() const { return m_detail; }
    void start(const QString& title, Cancel cancel, std::function<Finish()> work);
    /// For the work to call, with what it is doing now. False once it should stop.
    bool report(const QString& detail);
    bool isCancelled() const { return m_cancelled; }
    void cancel() { m_cancelled = m_cancellable; }

    /// Its result is dropped, even if it cannot be cancelled.
    void cancelAndWait();

signals:
    void changed();
    void progressed();

private:
    bool m_running = false;
    bool m_cancellable = false;
    std::atomic<bool> m_cancelled = false;
    QString m_title;
    QString m_detail;
    std::mutex m_mutex;
    std::optional<QString> m_reported; ///< Until the UI thread has taken it.
    BackgroundJob<Finish> m_job;
};

} // namespace rw::editor
