#pragma once

#include "core/store/files.h"

#include <functional>

namespace rw::test {

/// One of the parsers that the project wrote, for feeding with any bytes.
struct Reader {
    std::string name;
    /// Whether the bytes were accepted. What is accepted is written and read again, and must then be the same.
    std::function<bool(const std::string& bytes)> accepts;
    std::vector<std::string> seeds; ///< Files that it accepts.
};

std::vector<Reader> readers();

} // namespace rw::test
