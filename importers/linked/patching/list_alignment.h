#pragma once

#include <span>
#include <string>
#include <vector>

namespace rw::linked {

/// An item's place in a list of a file, and in two descriptions of that list. -1 where it is not there.
struct Aligned {
    int source = -1;
    int before = -1;
    int after = -1;
};

/// The file's list once the change from `before` to `after` has been made to it. Items go by their keys. What neither
/// description has stays where it is, and what is new goes next to its neighbour in `after`.
std::vector<Aligned> alignLists(std::span<const std::string> source, std::span<const std::string> before,
                                std::span<const std::string> after);

/// Items of the two descriptions that have this key stand for the file's own items one by one, in their order.
inline constexpr char identityKey[] = "roomwright-id";

} // namespace rw::linked
