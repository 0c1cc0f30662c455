#pragma once

#include "core/check/checker.h"
#include "core/render/images.h"
#include "editor/session/document.h"

#include <QThreadPool>

namespace rw::editor {

/// Checks the project after each edit, off the UI thread.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    explicit ProblemWatch(const Document& document);

    const Problems& problems() const { return m_problems; }

signals:
    void changed();

private:
    Problems m_problems;
    // Used only on the pool's thread. Registries by themselves name rooms and files that only their game has.
    Checker m_checker{Checker::Scope::All, checkImage};
    Checker m_tableChecker{Checker::Scope::Registries};
    QThreadPool m_pool;
};

} // namespace rw::editor
