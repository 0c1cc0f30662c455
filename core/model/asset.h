#pragma once

#include "core/base/id.h"
#include "core/base/result.h"

#include <functional>

namespace rw {

/// The content of a file in the project's `assets` folder. An import holds it in memory until it is saved, which
/// makes importing an edit like any other; one that was already on disk is read only when it is needed.
struct Asset {
    std::function<Result<std::string>()> read;
    Id revision; ///< Tells a file that has changed on disk from what it was, which can no longer be read.

    static Asset holding(std::string bytes)
    {
        return {[bytes = std::move(bytes)]() -> Result<std::string> { return bytes; }};
    }

    bool operator==(const Asset& other) const
    {
        if (revision != other.revision)
            return false;
        const Result<std::string> ours = read();
        const Result<std::string> theirs = other.read();
        return ours && theirs && *ours == *theirs;
    }
};

} // namespace rw
