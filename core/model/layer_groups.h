#pragma once

#include "core/model/room.h"

/// What a layer has from the groups that it is in.
namespace rw {

bool isLocked(const Room& room, const Layer& layer);
Vec offsetOf(const Room& room, const Layer& layer);

} // namespace rw
