#pragma once

#include "core/json/json_fields.h"
#include "core/model/play_settings.h"

namespace rw {

/// The `play` part of the project's file. Null while nothing in it has been set.
Json writePlaySettings(const PlaySettings& play);
PlaySettings readPlaySettings(JsonFields& file);

} // namespace rw
