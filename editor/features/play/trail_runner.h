#pragma once

#include "core/layout/scene.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "runtime-preview/replay/timeline.h"

#include <QThreadPool>

#include <atomic>

namespace rw::editor {

/// Where a run takes the player, played again from its input after every edit, off the UI thread.
class TrailRunner : public QObject {
    Q_OBJECT

public:
    struct Shown {
        Subject subject;
        std::vector<std::vector<Vec>> stretches;
        QString ending;
        bool lost = false;
    };

    explicit TrailRunner(const Document& document);

    void follow(const std::optional<Playtest>& run);
    const Shown& shown() const { return m_shown; }

signals:
    void changed();

private:
    void replay();

    const Document& m_document;
    std::optional<Playtest> m_run;
    Shown m_shown;
    BackgroundJob<runtime::Trail> m_job;
};

} // namespace rw::editor
