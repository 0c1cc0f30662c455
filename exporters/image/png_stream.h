#pragma once

#include "core/geometry/rect.h"
#include "core/store/file_batch.h"

class QImage;

namespace rw {

/// Writes a PNG file that is drawn and compressed in strips, on all cores, so that only a few are ever in memory.
/// `draw` is given each part of the picture, clear and in premultiplied ARGB, with its top left. It is called from
/// several threads at once.
void streamPng(Size size, const std::function<void(QImage& part, Point origin)>& draw, const FileBatch::Sink& sink);

} // namespace rw
