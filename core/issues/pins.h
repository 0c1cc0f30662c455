#pragma once

#include "core/model/project.h"

namespace rw {

/// A pin is JSON that names its target by what a rename or a move does not change.

Json pinAt(const Room& room, Point cell);
Json pinOn(const Room& room, const Object& object);
Json pinOn(const Project& project, const std::string& table, std::size_t row);

/// Where a pin is now.
struct Pinned {
    std::string text; ///< "hall at 3,4". Empty if there is no pin.
    bool gone = false;
    std::string room; ///< With a position in its pixels,
    Vec position{};
    Id object;
    std::string table; ///< or else a row.
    std::size_t row = 0;
};

class PinFinder {
public:
    explicit PinFinder(const Project& project);
    Pinned find(const Json& pin) const;

private:
    Pinned findRow(const Json& pin) const;

    Project m_project;
    std::map<Id, const Room*> m_rooms;
};

} // namespace rw
