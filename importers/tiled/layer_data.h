#pragma once

#include "importers/tiled/xml_file.h"

namespace rw::tiled {

/// The global tile ids in a <data> element, or in one of its chunks, in any of Tiled's encodings.
/// There must be exactly `count`, and compressed data is never expanded past that.
Result<std::vector<std::uint32_t>> decodeTiles(pugi::xml_node data, pugi::xml_node holder, std::size_t count);

} // namespace rw::tiled
