#pragma once

#include "core/json/json_fields.h"
#include "core/model/room.h"

namespace rw {

class LateRows;

/// The room's layers, with each group's members nested inside it.
Json writeLayers(const Room& room, LateRows* late = nullptr);
/// Appends the `layers` of a room's file to the room, whose size must be set.
void readLayers(JsonFields& file, Room& room);

/// One layer by itself, as a stamp is kept: its kind, legend and rows.
Json writeLayerContent(const Layer& layer, Size size);
Layer readLayerContent(JsonFields& fields, Size size);

} // namespace rw
