#pragma once

#include <cstddef>
#include <functional>

namespace rw {

/// Calls `work` with every index below `count`, on all cores, and returns when all are done.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

/// The same for the rows of a grid, in bands that are worth a thread and start at whole chunks.
std::size_t bandCount(int rows);
void forEachBand(int rows, const std::function<void(std::size_t band, int top, int bottom)>& work);

} // namespace rw
