#pragma once

#include "core/render/images.h"
#include "core/resolve/resolved_room.h"

class QPainter;

namespace rw {

/// The picture that the value of one of its fields gives an object; null if none does. Such a field has `pictures` in
/// its extras: true if its value is itself a part of an image, or else such a part for each of its options.
QImage pictureFromFields(const ResolvedRoom& room, const Object& object, ImageLibrary& images);

/// Fits a picture to an object as its class says. The painter is at the object's position.
void drawClassPicture(QPainter& painter, const QImage& picture, Point origin, const ObjectClass& kind,
                      const Object& object);

} // namespace rw
