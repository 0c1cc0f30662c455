#include "editor/features/solver/solver_runner.h"

#include "core/base/text.h"
#include "core/render/qt_types.h"
#include "editor/document/document.h"
#include "editor/document/scene_view.h"
#include "editor/ui/tr.h"

namespace rw::editor {

SolverRunner::SolverRunner(const Document& document, const SceneView& view, const Preferences& preferences)
    : m_document(document), m_view(view), m_preferences(preferences)
{

    connect(&document, &Document::stateChanged, this, &SolverRunner::follow);
    connect(&view, &SceneView::sceneChanged, this, &SolverRunner::follow);
    connect(&preferences, &Preferences::changed, this, &SolverRunner::follow);
}

bool SolverRunner::isOn() const
{
    return m_preferences.isOn(reachSwitch) && m_document.hasProject() && m_view.subject();
}

void SolverRunner::follow()
{
    const auto asked = isOn() ? std::optional(std::pair(*m_view.subject(), m_document.committed())) : std::nullopt;
    m_arcsFrom.reset();
    if (asked == m_asked)
        return;
    if (!asked || !m_asked || asked->first != m_asked->first)
        m_solution.reset();
    m_asked = asked;
    m_job.cancel();
    if (asked)
        m_job.start(
            [this, asked](const CancelToken& token) {
                return m_solver.solve(asked->second, asked->first,
                                      {.cancelled = [&token] { return token.isCancelled(); }});
            },
            [this](Result<runtime::Solution> solved) {
                m_fault = solved ? QString() : toQt(solved.error().cause);
                m_solution = solved ? std::make_shared<const runtime::Solution>(std::move(*solved)) : nullptr;
                emit changed();
            });
    emit changed();
}

QString SolverRunner::verdict() const
{
    if (!m_solution)
        return isBusy() ? Tr::tr("Searching…") : Tr::tr("Cannot be solved: %1").with(m_fault);
    const std::size_t traps = m_solution->softlocks.size();
    const QString text =
        m_solution->finishable != true
            ? (m_solution->finishable.has_value() ? Tr::tr("Not finishable: %1") : Tr::tr("Unknown: %1"))
                  .with(m_solution->reason)
        : traps == 0 ? Tr::tr("Finishable, with no softlock")
                     : Tr::tr("Finishable, with %1").with(countOf(traps, "softlock"));
    return isBusy() ? Tr::tr("%1  (searching again…)").with(text) : text;
}

const std::vector<std::vector<Vec>>& SolverRunner::arcsAt(Vec point) const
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
