#pragma once

#include "core/edit/asset_edits.h"
#include "core/pixels/drawing.h"

#include <QImage>

/// The project's images as pixels that can be changed.
namespace rw {

Pixels pixelsIn(const QImage& image);
QImage imageOf(const Pixels& pixels, const Rect& area);

/// Of any image. A few that were read last are kept decoded.
Result<Pixels> pixelsOf(const Project& project, const std::string& file);

/// Only a PNG can be. Any other must first be given a copy.
bool canBeDrawnOn(const std::string& file);
/// An image that is drawn back to what it was has its own bytes again. An indexed one stays indexed while it has no
/// more than 256 colours. Tilesets follow its size.
Result<Project> withPixels(const Project& project, const std::string& file, Pixels pixels);

/// As a PNG file of an unused name.
Result<AddedAsset> addImage(const Project& project, const std::string& stem, const Pixels& pixels, IdSource& ids);
/// All that drew from the file draws from the copy.
Result<AddedAsset> withPngCopy(const Project& project, const std::string& file, IdSource& ids);
/// For an export: with such a copy in place of each Aseprite file. One that a property names stays too.
Result<Project> withoutAsepriteFiles(Project project);

/// In one image; or with none named, in the palette and in every image that can be drawn on.
Result<Project> withColorChanged(Project project, Color from, Color to, const std::string& only = {});

/// That of the first tileset or sprite that draws from the file, or else one cell.
SheetGrid gridOfImage(const Project& project, const std::string& file, Size imageSize);

} // namespace rw
