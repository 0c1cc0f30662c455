#pragma once

#include "core/model/room.h"

#include <functional>

namespace rw {

/// As fileText(), in pieces.
void writeRoom(const Room& room, const std::function<void(std::string_view)>& sink);

} // namespace rw
