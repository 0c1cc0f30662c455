#pragma once

#include "core/layout/scene.h"
#include "editor/session/document.h"

#include <QThreadPool>
#include <atomic>

namespace rw::editor {

/// Where a run takes the player, played again from its input after every edit, off the UI thread.
class TrailWatch : public QObject {
    Q_OBJECT

public:
    struct Shown {
        Subject subject;
        std::vector<std::vector<Vec>> stretches;
        QString ending;
        bool lost = false;
    };

    explicit TrailWatch(const Document& document);
    ~TrailWatch() override { ++m_latest; }

    void follow(const std::optional<Playtest>& run);
    const Shown& shown() const { return m_shown; }

signals:
    void changed();

private:
    void replay();

    const Document& m_document;
    std::optional<Playtest> m_run;
    Shown m_shown;
    std::atomic<int> m_latest = 0;
    QThreadPool m_pool;
};

} // namespace rw::editor
