#pragma once

#include "core/base/id.h"
#include "core/base/result.h"

#include <functional>

namespace rw {

/// The content of a file in the project's `assets` folder, as a value: it stays what it was when the file changes.
struct Asset {
    /// Gives the same bytes every time. A large file is read when first asked for, and that fails if it has changed.
    std::function<Result<std::string>()> read;
    Id revision; ///< A hash of the bytes. An asset without one equals no other.

    static Asset holding(std::string bytes);

    bool operator==(const Asset& other) const { return revision && revision == other.revision; }
};

} // namespace rw
