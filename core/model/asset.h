#pragma once

#include "core/base/id.h"
#include "core/base/result.h"

#include <functional>
#include <memory>

namespace rw {

struct DrawnImage;

/// The content of a file in the project's `assets` folder, as a value: it stays what it was when the file changes.
struct Asset {
    /// Gives the same bytes every time. A large file is read when first asked for, and that fails if it has changed.
    std::function<Result<std::string>()> read;
    Id revision; ///< A hash of the bytes, or of the pixels if it has been drawn on. An asset without one equals no
                 ///< other.
    std::shared_ptr<const DrawnImage> drawn{};

    static Asset holding(std::string bytes);

    /// An image that has been drawn on also equals the file that it was saved as.
    bool operator==(const Asset& other) const;
};

} // namespace rw
