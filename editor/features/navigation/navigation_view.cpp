#include "editor/features/navigation/navigation_view.h"

namespace rw::editor {

NavigationView::NavigationView(const Document& document, const SceneView& view) : m_document(document), m_view(view)
{
    const auto forget = [this] {
        m_ways.reset();
        m_route.reset();
        m_distances.reset();
        if (std::exchange(m_subject, m_view.subject()) != m_view.subject())
            m_from = m_to = std::nullopt;
    };
    connect(&document, &Document::changed, this, forget);
    connect(&view, &SceneView::sceneChanged, this, forget);
    connect(&view, &SceneView::depthChanged, this, forget);
}

void NavigationView::change(const std::function<void(Options&)>& change)
{
    change(m_options);
    m_route.reset();
    m_distances.reset();
    emit changed();
}

void NavigationView::setEnds(const std::optional<Vec>& from, const std::optional<Vec>& to)
{
    if (spotAt(std::exchange(m_from, from)) != spotAt(from))
        m_distances.reset();
    if (spotAt(std::exchange(m_to, to)) != spotAt(to) || !m_distances)
        m_route.reset();
    emit changed();
}

const NavGrid& NavigationView::ways() const
{
    return m_ways ? *m_ways : m_ways.emplace(m_view.scene(), m_document.resolver());
}

std::optional<NavCell> NavigationView::spotAt(const std::optional<Vec>& point) const
{
    const SceneRoom* room = point ? m_view.roomAt(*point) : nullptr;
    return room && m_document.project().room(room->room)
               ? std::optional(NavCell{
                     static_cast<std::size_t>(room - m_view.scene().rooms.data()),
                     m_document.project().room(room->room)->relief().cellAt(*point - Vec(room->bounds.origin()))})
               : std::nullopt;
}

const std::optional<Route>& NavigationView::route() const
{
    const std::optional<NavCell> from = spotAt(m_from);
    const std::optional<NavCell> to = spotAt(m_to);
    return m_route ? *m_route
                   : m_route.emplace(from && to ? PathFinder().route(ways(), *from, *to, moves()) : std::nullopt);
}

const PathFinder& NavigationView::distances() const
{
    if (!m_distances) {
        m_distances.emplace();
        if (const std::optional<NavCell> from = spotAt(m_from))
            m_distances->spread(ways(), *from, moves(), heatReach);
    }
    return *m_distances;
}

} // namespace rw::editor
