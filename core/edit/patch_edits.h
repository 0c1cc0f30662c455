#pragma once

#include "core/edit/stamp.h"

/// Cutting, moving and pasting a part of a room.
namespace rw {

/// Some cells of one or more layers. Objects are in it if their middles are.
struct Region {
    CellSet cells;
    Size cellSize{1, 1};
    std::vector<Id> layers;
};

/// What was in a region, from its top left.
struct Patch {
    struct Part {
        Id layer;
        std::string name;
        Size cellSize{1, 1};
        Stamp stamp;
        std::vector<Object> objects;
    };

    CellSet cells; ///< None if it is only objects.
    Size cellSize{1, 1};
    Vec size{};
    std::vector<Part> parts; ///< None is empty.

    bool startsShifted = false; ///< As a stamp does.

    /// Objects go to their new places, and stay upright.
    Patch turned(Turn turn, const GridGeometry& grid = {}) const;
    /// Its cells, with the first of their bounds there.
    CellSet cellsAt(Point corner, const GridGeometry& grid) const;
};

Patch copyRegion(const Room& room, const Region& region);
/// Its top left is on the room's grid, so that pasting on a grid keeps the objects' places in their cells.
Patch copyObjects(const Room& room, const std::vector<Id>& objects);

Result<Project> clearRegion(const Project& project, const std::string& room, const Region& region);
/// Objects keep their ids. Cells that leave the room are dropped. On a ragged grid it is the first cell of the region's
/// bounds that moves by so many, and the rest keep their places around it.
Result<Project> moveRegion(const Project& project, const std::string& room, const Region& region, Point byCells);

struct PastedPatch {
    Project project;
    std::vector<Id> layers;
    std::vector<Id> objects;
};

/// A patch of one layer goes on `current` if it can. Otherwise each part goes on the layer of its name, which is made
/// if need be. An object that was cut keeps its id. A copy gets a new one, and references among copies follow.
Result<PastedPatch> pastePatch(const Project& project, const std::string& room, const Patch& patch, Point atPixels,
                               Id current, IdSource& ids);

} // namespace rw
