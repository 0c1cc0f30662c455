#pragma once

#include "core/layout/scene.h"

namespace rw {

struct Picture3dOptions {
    std::optional<Point> eye; ///< A cell of the scene. With none, all of it is seen from above.
    std::optional<double> facing;
    std::optional<double> pitch;
    Size size{1280, 720};
};

/// A PNG file. It needs OpenGL, but no display.
Result<std::string> pictureIn3d(const Project& project, const Subject& subject, const Picture3dOptions& options,
                                Warnings& warnings);

} // namespace rw
