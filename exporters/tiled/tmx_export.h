#pragma once

#include "core/model/project.h"
#include "core/store/file_batch.h"

namespace rw::tiled {

/// `<room>.tmx` and `<site>.world`, with `tilesets/`, `terrain/` and `assets/` beside them.
Result<FileBatch> exportTmx(const Project& project, Warnings& warnings);

} // namespace rw::tiled
