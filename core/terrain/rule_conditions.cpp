#include "core/terrain/rule_conditions.h"

#include "core/terrain/perlin_gradients.h"

#include <cmath>

namespace rw {
namespace {

double perlinOctave(std::int64_t seed, Vec place)
{
    constexpr std::int64_t period = 50;
    const Vec corner(std::trunc(place.x), std::trunc(place.y));
    const auto valueAt = [&](int right, int down) {
        const Vec at = corner + Vec(right, down);
        const auto bits = static_cast<std::uint32_t>(1013 * seed + 1619 * (static_cast<std::int64_t>(at.x) % period)
                                                     + 31337 * (static_cast<std::int64_t>(at.y) % period));
        const auto& [x, y] = perlinGradients[(bits ^ bits >> 8) & 255];
        return 2.12 * x * (place.x - at.x) + 2.12 * y * (place.y - at.y);
    };
    const auto blend = [](double from, double to, double t) {
        return from + t * t * t * (6 * (t * t) - 15 * t + 10) * (to - from);
    };
    const Vec within = place - corner;
    return blend(blend(valueAt(0, 0), valueAt(1, 0), within.x), blend(valueAt(0, 1), valueAt(1, 1), within.x),
                 within.y);
}

bool repeatsAt(const RuleRepeat& repeat, Point cell, int axis)
{
    const int other = 1 - axis;
    const bool isCheckered = repeat.checker == (axis == 0 ? RuleChecker::Horizontal : RuleChecker::Vertical);
    const int shift = isCheckered ? cell[other] / repeat.every[other] % 2 : -repeat.offset[axis];
    return (cell[axis] + shift) % repeat.every[axis] == 0;
}

} // namespace

double perlinNoise(std::int64_t seed, Point cell, double scale, int octaves)
{
    double sum = 0;
    Vec place = Vec(cell) * scale;
    for (int octave = 0; octave < octaves; ++octave, place *= 2.0)
        sum += std::ldexp(perlinOctave(seed + octave, place), -octave);
    return sum;
}

std::int64_t ldtkHash(std::int64_t seed, Point cell, std::int64_t count)
{
    const auto sum = static_cast<std::int32_t>(seed + 374761393LL * cell.x + 668265263LL * cell.y);
    // LDtk runs on JavaScript, where this product is rounded to a double.
    const double product = static_cast<double>(sum ^ sum >> 13) * 1274126177.0;
    const auto bits = static_cast<std::int32_t>(static_cast<std::int64_t>(product));
    return (bits ^ bits >> 16) % count;
}

bool isTriedAt(const Rule& rule, Point cell, int seed)
{
    return repeatsAt(rule.repeat, cell, 0) && repeatsAt(rule.repeat, cell, 1)
           && (!rule.noise
               || perlinNoise(std::int64_t{seed} + rule.noise->seed, cell, rule.noise->scale, rule.noise->octaves)
                      >= 0);
}

} // namespace rw
