#pragma once

#include "runtime-preview/presentation/draw_list.h"

#include <QImage>

namespace rw::editor {

/// A picture for what has no sprite. Pictures are kept, so that the canvas can reuse their textures.
QImage placeholderOf(const runtime::Figure& figure);

} // namespace rw::editor
