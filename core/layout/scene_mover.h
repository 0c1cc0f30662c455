#pragma once

#include "core/layout/scene.h"

namespace rw {

/// Keeps a scene up with the steps of a drag, by moving the rooms that have moved in place of laying all out again.
class SceneMover {
public:
    /// The scene must be that of `before`, and have been changed by nothing else since the last call. Gives the area
    /// that looks different. It gives nothing, and leaves the scene alone, unless a few rooms of one site have moved
    /// together on an orthogonal grid.
    std::optional<Rect> follow(Scene& scene, const Project& before, const Project& after);

private:
    /// False if they cannot be moved by themselves.
    bool findCarried(const Scene& scene, const Site& site, const std::vector<std::string>& leaders);

    std::string m_site;
    std::vector<std::string> m_leaders;
    std::vector<std::size_t> m_carried; ///< The leaders and all that hang from them, in order.
};

} // namespace rw
