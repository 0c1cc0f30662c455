#pragma once

#include "core/base/result.h"
#include "core/model/pixels.h"

namespace rw {

inline constexpr std::size_t mostPaletteColors = 256;

/// Its most used colours, greys first, then by hue and lightness, and those that are see-through last.
std::vector<Color> paletteOf(const Pixels& image);

/// A GIMP palette, or a colour in hexadecimal on each line.
Result<std::vector<Color>> readPalette(std::string_view text);

} // namespace rw
