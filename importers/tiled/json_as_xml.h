#pragma once

#include "core/base/result.h"

#include <pugixml.hpp>
#include <unordered_map>

namespace rw::tiled {

/// Where in the JSON text each element came from.
using ElementOffsets = std::unordered_map<const void*, std::size_t>;

/// Builds the XML that Tiled would have written for a JSON map, tileset or template, so that one reader serves both.
Result<ElementOffsets> buildFromJson(pugi::xml_document& document, std::string_view text);

} // namespace rw::tiled
