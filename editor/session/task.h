#pragma once

#include <QObject>
#include <QThreadPool>
#include <QtQml/qqmlregistration.h>

#include <atomic>
#include <functional>

namespace rw::editor {

/// The one piece of long work that the window waits for, off the UI thread.
class Task : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(bool cancellable MEMBER m_cancellable NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY progressed)

public:
    enum class Cancel { Allowed, Refused };
    /// Runs on the UI thread when the work is done, unless it was cancelled.
    using Finish = std::function<void()>;

    ~Task() override;

    bool isRunning() const { return m_running; }
    void start(const QString& title, Cancel cancel, std::function<Finish()> work);
    /// For the work to call, with what it is doing now. False once it should stop.
    bool report(const QString& detail);
    Q_INVOKABLE void cancel() { m_cancelled = m_cancellable; }

signals:
    void changed();
    void progressed();

private:
    bool m_running = false;
    bool m_cancellable = false;
    std::atomic<bool> m_cancelled = false;
    QString m_title;
    QString m_detail;
    QThreadPool m_pool;
};

} // namespace rw::editor
