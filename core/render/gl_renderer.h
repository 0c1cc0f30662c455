#pragma once

#include "core/mesh/frame_3d.h"

#include <QImage>

namespace rw {

class ImageLibrary;

/// In premultiplied ARGB.
QImage imageOf(const Texture& texture, ImageLibrary& images);

/// Draws frames with OpenGL, into images. So it works under any backend of Qt Quick, and with no window at all. It
/// belongs to one thread.
class GlRenderer {
public:
    /// It fails if there is no OpenGL.
    static Result<std::unique_ptr<GlRenderer>> open(ImageLibrary& images);

    virtual ~GlRenderer() = default;

    /// Of the size of the camera's viewport.
    virtual Result<QImage> draw(const Frame3d& frame) = 0;
};

} // namespace rw
