#pragma once

#include "core/layout/scene.h"
#include "core/store/file_batch.h"

namespace rw {

struct PictureOptions {
    double scale = 1;
    bool tilesOnly = false; ///< Only the visible tile and image layers: no background, terrain or objects.
};

/// What writes a PNG file of a room, site or world, on a transparent ground, in bounded memory. `warnings` must outlive
/// it. Drawing text objects needs a QGuiApplication.
Result<FileBatch::Producer> pictureWriter(const Project& project, const Subject& subject, const PictureOptions& options,
                                          Warnings& warnings);
/// The same file, whole.
Result<std::string> renderPng(const Project& project, const Subject& subject, const PictureOptions& options,
                              Warnings& warnings);

} // namespace rw
