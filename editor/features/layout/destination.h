#pragma once

#include "editor/viewport/tool.h"

namespace rw::editor {

/// The site that rooms go into when they are drawn, dropped or pasted at a point of the canvas.
struct Destination {
    Project project; ///< With the site, which is made if the canvas shows none.
    std::string site;
    std::string siteInstance;
    Point origin{};     ///< Of the site, in the scene.
    Point gridOrigin{}; ///< The corner of the nearest room, which new ones should line up with.
    int depth = 0;
    bool isNewSite = false;
    GridGeometry grid{}; ///< Of the nearest room.

    /// Records an edit of `project`, and selects the instances that it added.
    void commit(const ToolContext& context, const QString& label, const Result<Project>& edited,
                const std::vector<std::string>& ids) const;
};

/// The site of the nearest room. A room that is shown by itself goes into the new site too.
Destination destinationAt(const ToolContext& context, Vec point);

} // namespace rw::editor
