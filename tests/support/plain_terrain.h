#pragma once

#include "core/terrain/biome.h"

#include <glm/common.hpp>

#include <cmath>
#include <numbers>
#include <queue>

/// The rules written out as plainly as they read, to check the fast code against and to measure it by.
namespace rw::test {

inline long long plainHash(long long x, long long y, int salt)
{
    return std::abs(static_cast<long long>(static_cast<std::int32_t>(x * 73856093)
                                           ^ static_cast<std::int32_t>(y * 19349663) ^ salt));
}

inline std::string plainClassicType(const Biome& biome, const KnownTypes& known, int levelLength, Point cell)
{
    if (biome.structured)
        return biome.base;
    for (const Cluster& cluster : biome.clusters) {
        const Vec at = Vec(cell) / cluster.size;
        const Vec low = glm::floor(at);
        const Vec weight = at - low;
        const auto corner = [&](int x, int y) {
            return static_cast<double>(
                       plainHash(static_cast<long long>(low.x) + x, static_cast<long long>(low.y) + y, 11) % 1000)
                   / 1000;
        };
        const double above = corner(0, 0) * (1 - weight.x) + corner(1, 0) * weight.x;
        const double below = corner(0, 1) * (1 - weight.x) + corner(1, 1) * weight.x;
        if (above * (1 - weight.y) + below * weight.y > cluster.threshold && known.contains(cluster.type))
            return cluster.type;
    }
    const long long roll = plainHash(cell.x, cell.y, levelLength);
    for (const Scatter& scatter : biome.scatter) {
        if (static_cast<double>(roll % 100) / 100 < scatter.probability && known.contains(scatter.type))
            return scatter.type;
    }
    std::vector<std::string> variants;
    for (int number = 5; number <= 8 && roll % 6 == 0; ++number) {
        if (const std::string variant = biome.base + "_v" + std::to_string(number); known.contains(variant))
            variants.push_back(variant);
    }
    return variants.empty() ? biome.base : variants[roll % variants.size()];
}

/// A* with a binary heap, on rows of text in which `.` is open. -1 if there is no way.
inline double plainPathLength(const std::vector<std::string>& rows, Point from, Point to, bool diagonals)
{
    const Size size(rows[0].size(), rows.size());
    const auto isOpen = [&](Point cell) { return Rect::at({}, size).contains(cell) && rows[cell.y][cell.x] == '.'; };
    const auto estimate = [&](Point cell) {
        const Point away = glm::abs(to - cell);
        return away.x + away.y + (diagonals ? (std::numbers::sqrt2 - 2) * std::min(away.x, away.y) : 0);
    };
    std::vector<double> best(rows.size() * size.x, HUGE_VAL);
    std::vector<bool> done(best.size());
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> waiting;
    best[from.y * size.x + from.x] = 0;
    for (waiting.emplace(0, from.y * size.x + from.x); !waiting.empty() && isOpen(from);) {
        const int index = waiting.top().second;
        waiting.pop();
        const Point cell(index % size.x, index / size.x);
        if (cell == to)
            return best[index];
        for (int way = 0; way < 9 && !done[index]; ++way) {
            const Point step(way % 3 - 1, way / 3 - 1);
            const Point next = cell + step;
            const bool slanted = step.x != 0 && step.y != 0;
            if (!isOpen(next) || (slanted && (!diagonals || !isOpen({next.x, cell.y}) || !isOpen({cell.x, next.y}))))
                continue;
            const double distance = best[index] + (slanted ? std::numbers::sqrt2 : 1);
            if (double& known = best[next.y * size.x + next.x]; distance < known) {
                known = distance;
                waiting.emplace(distance + estimate(next), next.y * size.x + next.x);
            }
        }
        done[index] = true;
    }
    return -1;
}

} // namespace rw::test
