#pragma once

#include "core/render/images.h"
#include "core/resolve/resolved_room.h"

class QPainter;

namespace rw {

enum class Outlines {
    All,
    Landmarks, ///< Only what a player would see, starts, and objects of the project's own classes.
};

/// Whether objects of that class are among the Landmarks.
bool isLandmark(const ResolvedRoom& room, const std::string& className);
/// The sprite of a spawn's actor or a pickup's item, else of the object's class; null if there is none.
const SpriteSheet* spriteOf(const ResolvedRoom& room, const Object& object);
/// Its class's colour, else its layer's.
Color colorOf(const ResolvedRoom& room, const Object& object, const ObjectLayer& layer);

/// Draws an object that has no picture of its own: its sprite if it has one, and its outline. The painter is in the
/// layer's pixels; lines keep one width at any scale.
void drawObjectShape(QPainter& painter, const ResolvedRoom& room, const Object& object, Color color, Outlines which,
                     ImageLibrary& images);
/// The same for all that are visible and near the area, with the painter in the room's pixels.
void drawObjectShapes(QPainter& painter, const ResolvedRoom& room, const Rect& area, Outlines which,
                      ImageLibrary& images);

} // namespace rw
