#pragma once

#include "core/geometry/rect.h"
#include "runtime-preview/engine/markers.h"

#include <QImage>

/// Pictures for what has no sprite.
namespace rw::editor {

/// A figure with eyes, or a crate if it has no facing. Pictures are kept, so that the canvas can reuse their textures.
QImage placeholderActor(const QColor& color, Vec size, const std::optional<Point>& facing);
QImage placeholderThing(runtime::Marker::Kind kind, const QColor& color, Vec size);

} // namespace rw::editor
