#pragma once

#include "core/edit/grid_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/site_edits.h"
#include "tests/support/sample_project.h"

namespace rw::test {

/// Every kind that is not orthogonal, with either axis and index.
inline std::vector<GridGeometry> slantedGrids(Size size = {7, 6})
{
    std::vector<GridGeometry> grids{{{Orientation::Isometric}, {32, 16}, size}};
    for (const StaggerAxis axis : {StaggerAxis::X, StaggerAxis::Y}) {
        for (const StaggerIndex index : {StaggerIndex::Odd, StaggerIndex::Even}) {
            grids.push_back({{Orientation::Staggered, axis, index}, {32, 16}, size});
            grids.push_back({{Orientation::Hexagonal, axis, index, 16},
                             axis == StaggerAxis::Y ? Size(28, 32) : Size(32, 28),
                             size});
        }
    }
    return grids;
}

inline QString describe(const GridGeometry& grid)
{
    return QString::fromStdString(fmt::format("{} {} {}", orientationWords.of(grid.style.orientation),
                                              staggerAxisWords.of(grid.style.axis),
                                              staggerIndexWords.of(grid.style.index)));
}

/// The site `keep` with an empty `room` of that grid, and if a side is given, `other` attached and linked there.
inline Project siteOnGrid(const GridGeometry& grid, const std::optional<Side>& side = {}, int offset = 0)
{
    Project project = side ? siteOf({{"room", grid.size}, {"other", grid.size}}) : siteOf({{"room", grid.size}});
    for (const auto& [name, room] : ByName<Room>(project.rooms))
        project = must(setGrid(project, name, grid.style, grid.tile));
    return side ? must(attach(project, keep, "other", {.parent = "room", .side = *side, .offset = offset},
                              Linking::TwoWay))
                : project;
}

inline Project withTerrainAt(const Project& project, const std::vector<Point>& cells, const std::string& type = "solid",
                             const std::string& room = "room")
{
    return must(paintTerrain(project, room, cells, type));
}

} // namespace rw::test
