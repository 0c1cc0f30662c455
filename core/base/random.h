#pragma once

#include <cstdint>
#include <utility>

namespace rw {

/// SplitMix64, which gives the same numbers on every machine. The standard library's distributions do not.
struct Random {
    static constexpr std::uint64_t gamma = 0x9e3779b97f4a7c15;
    std::uint64_t state = 0;

    static constexpr std::uint64_t mixed(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t next() { return mixed(state += gamma); }

    /// From 0 up to the bound, which must be above 0, with no bias.
    std::uint64_t below(std::uint64_t bound)
    {
        std::uint64_t value = next();
        while (value > UINT64_MAX - UINT64_MAX % bound)
            value = next();
        return value % bound;
    }

    /// Both ends included.
    int between(int low, int high) { return low + static_cast<int>(below(static_cast<std::uint64_t>(high - low) + 1)); }
    /// From `low` up to `high`.
    double real(double low = 0, double high = 1)
    {
        return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
    }

    template <class List>
    void shuffle(List& list)
    {
        for (std::size_t count = list.size(); count > 1; --count)
            std::swap(list[count - 1], list[below(count)]);
    }

    bool operator==(const Random&) const = default;
};

} // namespace rw
