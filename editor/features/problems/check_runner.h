#pragma once

#include "core/check/checker.h"
#include "core/render/images.h"
#include "editor/document/background_job.h"
#include "editor/document/document.h"

namespace rw::editor {

/// Checks the project after each edit, off the UI thread.
class CheckRunner : public QObject {
    Q_OBJECT

public:
    explicit CheckRunner(const Document& document);

    const Problems& problems() const { return m_problems; }

signals:
    void changed();

private:
    Problems m_problems;
    // Used only on the job's thread. Registries by themselves name rooms and files that only their game has.
    Checker m_checker{Checker::Scope::All, checkImage};
    Checker m_tableChecker{Checker::Scope::Registries};
    BackgroundJob<Problems> m_job;
};

} // namespace rw::editor
