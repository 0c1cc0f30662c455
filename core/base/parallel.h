#pragma once

#include <cstddef>
#include <functional>

namespace rw {

/// Calls `work` with every index below `count`, on all cores, and returns when all are done.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace rw
