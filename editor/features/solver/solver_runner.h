#pragma once

#include "editor/document/background_job.h"
#include "editor/document/preferences.h"
#include "runtime-preview/solver/solver.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace rw::editor {

class Document;
class Preferences;
class SceneView;

inline constexpr Switch reachSwitch{"view/reach"};

/// While its overlay is on, solves what is on the canvas after each edit, off the UI thread.
class SolverRunner : public QObject {
    Q_OBJECT

public:
    SolverRunner(const Document& document, const SceneView& view, const Preferences& preferences);

    bool isOn() const;
    bool isBusy() const { return m_job.isBusy(); }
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

    mutable std::optional<std::pair<const SceneRoom*, Point>> m_arcsFrom;
    mutable std::vector<std::vector<Vec>> m_arcs;
    runtime::Solver m_solver; ///< Used only on the job's thread.
    BackgroundJob<Result<runtime::Solution>> m_job;
};

} // namespace rw::editor
