#pragma once

#include "core/geometry/rect.h"
#include "core/registry/table.h"

namespace rw {

/// Which instance of a room is meant. All empty means its sole instance.
struct Place {
    std::string world;
    std::string site; ///< A site instance's id in the world; with no world, a site's name.
    std::string instance;

    bool operator==(const Place&) const = default;
};

/// A row of the Portal registry: a jump from a cell of a room, in any of its instances, to a cell of one instance.
struct Portal {
    std::string id;
    std::string room;
    Point cell{};
    std::string targetRoom;
    Point targetCell{};
    Place target;

    bool operator==(const Portal&) const = default;
};

/// One for each row. Columns are found by name.
std::vector<Portal> readPortals(const Table& table);

/// Writes only the cells that differ. A table without the columns for a Place keeps just the room.
Result<Table> withPortal(const Table& table, std::size_t row, const Portal& portal);

} // namespace rw
