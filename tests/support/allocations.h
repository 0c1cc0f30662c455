#pragma once

#include <cstddef>

namespace rw::test {

/// How often this thread has called `operator new`. Using this replaces that operator in the program.
std::size_t allocations();

} // namespace rw::test
