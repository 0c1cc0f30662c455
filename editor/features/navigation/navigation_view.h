#pragma once

#include "core/navigation/path_finder.h"
#include "editor/document/document.h"
#include "editor/document/scene_view.h"

namespace rw::editor {

/// What the navmask and path tools are showing. None of it is in the undo history.
class NavigationView : public QObject {
    Q_OBJECT

public:
    struct Options {
        std::optional<EdgeMode> edges; ///< As if every edge had this mode.
        bool diagonals = true;
        bool heat = false;
        bool sight = false;
    };
    /// How far the heat map goes, in cells.
    static constexpr double heatReach = 200;

    NavigationView(const Document& document, const SceneView& view);

    const Options& options() const { return m_options; }
    void change(const std::function<void(Options&)>& change);
    /// Points of the scene.
    const std::optional<Vec>& from() const { return m_from; }
    const std::optional<Vec>& to() const { return m_to; }
    void setEnds(const std::optional<Vec>& from, const std::optional<Vec>& to);

    // Each is worked out when it is first asked for after a change.
    const NavGrid& ways() const;
    const std::optional<Route>& route() const;
    const PathFinder& distances() const;
    /// Nothing outside all rooms.
    std::optional<NavCell> spotAt(const std::optional<Vec>& point) const;

signals:
    void changed();

private:
    Moves moves() const { return m_options.diagonals ? Moves::Eight : Moves::Four; }

    const Document& m_document;
    const SceneView& m_view;
    Options m_options;
    std::optional<Subject> m_subject;
    std::optional<Vec> m_from;
    std::optional<Vec> m_to;
    mutable std::optional<NavGrid> m_ways;
    mutable std::optional<std::optional<Route>> m_route;
    mutable std::optional<PathFinder> m_distances;
};

} // namespace rw::editor
