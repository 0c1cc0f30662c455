#pragma once

#include "core/json/json_fields.h"
#include "core/model/room.h"

namespace rw {

/// How many cells a room's top left has been moved by in all. Issue pins are outside the project's history, and stay on
/// their cells by this.
inline Point movedOrigin(const Room& room)
{
    return rounded(toVec(room.extras["movedOrigin"]).value_or(Vec{}));
}

inline void moveOrigin(Room& room, Point by)
{
    const Point moved = movedOrigin(room) + by;
    room.extras.remove("movedOrigin");
    room.extras = Json().addMissing(room.extras).addUnless(Point{}, "movedOrigin", moved);
}

} // namespace rw
