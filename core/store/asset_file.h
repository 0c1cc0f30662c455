#pragma once

#include "core/model/asset.h"
#include "core/store/files.h"

namespace rw {

/// What the file holds now. A small one is kept in memory at once, and a large one from when it is first read, which a
/// save sees to before it replaces the file.
Asset assetIn(const Path& file);

/// The hashOf() its bytes, which are never held all at once.
Result<Id> hashOfFile(const Path& file);

} // namespace rw
