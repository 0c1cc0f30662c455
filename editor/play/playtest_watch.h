#pragma once

#include "editor/session/document.h"

#include <QThreadPool>
#include <atomic>

namespace rw::editor {

/// Runs every playtest after each edit, off the UI thread.
class PlaytestWatch : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        bool passed = false;
        int frames = 0;
        QString text;
    };

    explicit PlaytestWatch(const Document& document);
    ~PlaytestWatch() override { ++m_latest; }

    void runAll();
    /// Null until it has been run once.
    const Outcome* outcomeOf(Id playtest) const;

signals:
    void changed();

private:
    const Document& m_document;
    std::map<Id, Outcome> m_outcomes;
    std::atomic<int> m_latest = 0;
    QThreadPool m_pool;
};

} // namespace rw::editor
