#pragma once

#include "core/base/result.h"
#include "core/geometry/rect.h"

#include <QImage>

#include <functional>
#include <optional>

namespace rw {

/// Is told of each part of an SVG that cannot be drawn: "its SVG filter".
using LeftOut = std::function<void(std::string_view what)>;

/// The content of a data URI of this media type, at a size or else at its own.
Result<QImage> drawEmbedded(const std::string& type, const std::string& bytes, const std::optional<Size>& size,
                            const LeftOut& leftOut);

} // namespace rw
