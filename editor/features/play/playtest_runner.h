#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "runtime-preview/engine/stage.h"

#include <QThreadPool>

#include <atomic>

namespace rw::editor {

/// Runs every playtest after each edit, off the UI thread.
class PlaytestRunner : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        bool passed = false;
        int frames = 0;
        QString text;
    };

    explicit PlaytestRunner(const Document& document);

    void runAll();
    /// Null until it has been run once.
    const Outcome* outcomeOf(Id playtest) const;

    int failing() const;

signals:
    void changed();

private:
    void runFrom(const Project& project, const std::shared_ptr<runtime::Stage>& stage, std::size_t index);

    const Document& m_document;
    std::map<Id, Outcome> m_outcomes;
    BackgroundJob<Outcome> m_job;
};

} // namespace rw::editor
