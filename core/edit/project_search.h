#pragma once

#include "core/model/project.h"

namespace rw {

/// Something inside a room or a registry that a search has found.
struct SearchHit {
    std::string text; ///< What it is, and the part that matched.
    std::string room;
    Id object;
    Point cell{}; ///< The object's.
    std::string table;
    std::size_t row = 0;
    std::size_t column = 0;

    bool operator==(const SearchHit&) const = default;
};

/// The objects, rooms, layers and rows of registries that have every word of the query in their names, classes, text,
/// properties or cells. Case does not count, and nothing is syntax. It stops at `most`.
std::vector<SearchHit> searchProject(const Project& project, std::string_view query, std::size_t most);

} // namespace rw
