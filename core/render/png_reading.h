#pragma once

#include "core/base/result.h"
#include "core/geometry/rect.h"

#include <QImage>

/// PNG is read with libspng, which returns its complaints. Qt's reader has libpng print them.
namespace rw {

bool isPng(std::string_view bytes);
Result<Size> measurePng(std::string_view bytes);
/// In RGBA, not premultiplied.
Result<QImage> decodePng(std::string_view bytes);
/// Refuses a file that is cut short, or whose pixels do not match their checksums.
Result<> checkPngChunks(std::string_view bytes);

} // namespace rw
