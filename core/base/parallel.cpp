#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace rw {
namespace {

constexpr int bandRows = 256;

} // namespace

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> others;
    static const std::size_t cores = std::thread::hardware_concurrency();
    while (others.size() + 1 < std::min(count, cores))
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& other : others)
        other.get();
}

std::size_t bandCount(int rows)
{
    return static_cast<std::size_t>((std::max(rows, 0) + bandRows - 1) / bandRows);
}

void forEachBand(int rows, const std::function<void(std::size_t band, int top, int bottom)>& work)
{
    forEachInParallel(bandCount(rows), [&](std::size_t band) {
        const int top = static_cast<int>(band) * bandRows;
        work(band, top, std::min(top + bandRows, rows));
    });
}

} // namespace rw
