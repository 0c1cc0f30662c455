#pragma once

#include "runtime-preview/solver/solver.h"

#include <QObject>
#include <QThreadPool>
#include <atomic>

namespace rw::editor {

class Document;
class Preferences;
class SceneView;

/// While its overlay is on, solves what is on the canvas after each edit, off the UI thread.
class SolverWatch : public QObject {
    Q_OBJECT

public:
    SolverWatch(const Document& document, const SceneView& view, const Preferences& preferences);
    ~SolverWatch() override { ++m_latest; }

    bool isOn() const;
    /// The latest for what is on the canvas, which may be an edit behind; null if there is none.
    const runtime::Solution* solution() const { return m_solution.get(); }
    /// One line on how things stand.
    QString verdict() const;
    /// The jumps and drops from the ledge at a point of the scene.
    const std::vector<std::vector<Vec>>& arcsAt(Vec point) const;

signals:
    void changed();

private:
    void follow();

    const Document& m_document;
    const SceneView& m_view;
    const Preferences& m_preferences;
    std::optional<std::pair<Subject, Project>> m_asked;
    std::shared_ptr<const runtime::Solution> m_solution;
    QString m_fault;
    bool m_busy = false;
    mutable std::optional<std::pair<const SceneRoom*, Point>> m_arcsFrom;
    mutable std::vector<std::vector<Vec>> m_arcs;
    runtime::Solver m_solver; ///< Used only on the pool's thread.
    std::atomic<int> m_latest = 0;
    QThreadPool m_pool;
};

} // namespace rw::editor
