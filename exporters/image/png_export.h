#pragma once

#include "core/layout/scene.h"

namespace rw {

struct PictureOptions {
    double scale = 1;
    bool tilesOnly = false; ///< Only the visible tile and image layers: no background, terrain or objects.
};

/// A PNG file of a room, site or world, on a transparent ground. Drawing text objects needs a QGuiApplication.
Result<std::string> renderPng(const Project& project, const Subject& subject, const PictureOptions& options,
                              Warnings& warnings);

} // namespace rw
