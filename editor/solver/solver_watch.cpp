#include "editor/solver/solver_watch.h"

#include "core/base/text.h"
#include "core/render/qt_types.h"
#include "editor/canvas/scene_view.h"
#include "editor/session/document.h"
#include "editor/session/preferences.h"

namespace rw::editor {

SolverWatch::SolverWatch(const Document& document, const SceneView& view, const Preferences& preferences)
    : m_document(document), m_view(view), m_preferences(preferences)
{
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::stateChanged, this, &SolverWatch::follow);
    connect(&view, &SceneView::sceneChanged, this, &SolverWatch::follow);
    connect(&preferences, &Preferences::changed, this, &SolverWatch::follow);
}

bool SolverWatch::isOn() const
{
    return m_preferences.isOn(Preferences::Switch::Reach) && m_document.hasProject() && m_view.subject();
}

void SolverWatch::follow()
{
    const auto asked = isOn() ? std::optional(std::pair(*m_view.subject(), m_document.committed())) : std::nullopt;
    m_arcsFrom.reset();
    if (asked == m_asked)
        return;
    if (!asked || !m_asked || asked->first != m_asked->first)
        m_solution.reset();
    m_asked = asked;
    m_busy = asked.has_value();
    m_pool.clear();
    const int number = ++m_latest;
    emit changed();
    if (!asked)
        return;
    m_pool.start([this, asked, number] {
        Result<runtime::Solution> solved =
            m_solver.solve(asked->second, asked->first, {.cancelled = [&] { return m_latest != number; }});
        const auto solution = solved ? std::make_shared<const runtime::Solution>(std::move(*solved)) : nullptr;
        QMetaObject::invokeMethod(this,
                                  [this, number, solution, fault = solution ? QString() : toQt(solved.error().cause)] {
                                      if (m_latest != number)
                                          return;
                                      m_solution = solution;
                                      m_fault = fault;
                                      m_busy = false;
                                      emit changed();
                                  });
    });
}

QString SolverWatch::verdict() const
{
    if (!m_solution)
        return m_busy ? "Searching…" : "Cannot be solved: " + m_fault;
    const std::size_t traps = m_solution->softlocks.size();
    return toQt(m_solution->finishable == true
                    ? "Finishable, with " + (traps == 0 ? "no softlock" : countOf(traps, "softlock"))
                    : (m_solution->finishable.has_value() ? "Not finishable: " : "Unknown: ") + m_solution->reason)
           + (m_busy ? "  (searching again…)" : "");
}

const std::vector<std::vector<Vec>>& SolverWatch::arcsAt(Vec point) const
{
    const SceneRoom* placed = m_view.roomAt(point);
    const Room* room = placed ? m_document.project().room(placed->room) : nullptr;
    const std::pair from(placed, room ? floorDiv(floored(point) - placed->bounds.origin(), room->tileSize) : Point{});
    if (std::exchange(m_arcsFrom, from) == from)
        return m_arcs;
    m_arcs.clear();
    if (room && m_document.project().settings->movement == Movement::Platformer)
        m_arcs = runtime::arcsFrom(m_document.project(), *m_view.subject(),
                                   static_cast<int>(placed - m_view.scene().rooms.data()), point);
    return m_arcs;
}

} // namespace rw::editor
