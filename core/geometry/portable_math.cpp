#include "core/geometry/portable_math.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace rw::portable {

namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double pi = std::numbers::pi;

// Each constant is in two parts, so that a multiple of the first is exact.
constexpr double quarterTurn[] = {0x1.921fb544p0, 0x1.0b4611a626331p-34};
constexpr double ln2[] = {0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

double sineAfter(int quarters, double radians)
{
    if (!std::isfinite(radians))
        return notANumber;
    // Nearly every object is asked about, and is not turned.
    if (radians == 0)
        return quarters == 0 ? radians : 1;
    radians = std::abs(radians) > 1e6 ? std::fmod(radians, 2 * pi) : radians;
    const double nearest = std::floor(radians / (pi / 2) + 0.5);
    const double rest = radians - nearest * quarterTurn[0] - nearest * quarterTurn[1];
    const int quadrant = (static_cast<int>(nearest) + quarters) & 3;
    const bool isSine = quadrant % 2 == 0;
    double sum = 1;
    for (int power = isSine ? 19 : 18; power > 1; power -= 2)
        sum = 1 - sum * rest * rest / (power * (power - 1));
    return (isSine ? sum * rest : sum) * (quadrant < 2 ? 1 : -1);
}

/// x + sign·x³/3 + x⁵/5 + sign·x⁷/7..., for a small x.
double oddSeries(double x, double sign)
{
    double sum = 0;
    for (int power = 31; power > 0; power -= 2)
        sum = 1.0 / power + sign * sum * x * x;
    return sum * x;
}

/// Of a slope from 0 to 1.
double angleOf(double slope)
{
    if (slope == 1)
        return pi / 4;
    for (int halvings = 0; halvings < 2; ++halvings)
        slope /= 1 + std::sqrt(1 + slope * slope);
    return 4 * oddSeries(slope, -1);
}

} // namespace

double sin(double radians)
{
    return sineAfter(0, radians);
}

double cos(double radians)
{
    return sineAfter(1, radians);
}

double atan2(double y, double x)
{
    if (std::isnan(x) || std::isnan(y))
        return notANumber;
    const double across = std::abs(x);
    const double up = std::abs(y);
    const double angle = up == 0        ? 0
                         : up == across ? pi / 4
                         : up < across  ? angleOf(up / across)
                                        : pi / 2 - angleOf(across / up);
    return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

double exp(double x)
{
    if (std::isnan(x) || std::abs(x) > 750)
        return x < 0 ? 0 : x * HUGE_VAL;
    const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
    const double rest = x - doublings * ln2[0] - doublings * ln2[1];
    double sum = 1;
    for (int power = 16; power > 0; --power)
        sum = 1 + sum * rest / power;
    return std::ldexp(sum, static_cast<int>(doublings));
}

double log(double x)
{
    if (x <= 0 || !std::isfinite(x))
        return x == 0 ? -HUGE_VAL : x > 0 ? x : notANumber;
    int doublings = 0;
    double rest = std::frexp(x, &doublings);
    if (rest < std::numbers::sqrt2 / 2) {
        rest *= 2;
        --doublings;
    }
    return doublings * ln2[0] + (doublings * ln2[1] + 2 * oddSeries((rest - 1) / (rest + 1), 1));
}

double pow(double base, double exponent)
{
    if (exponent == 0.5 || base == 1)
        return std::sqrt(base);
    if (exponent != std::floor(exponent) || std::abs(exponent) > 1e9)
        return exp(exponent * log(base));
    double product = 1;
    for (auto left = static_cast<long long>(std::abs(exponent)); left > 0; left /= 2) {
        product *= left % 2 == 1 ? base : 1;
        base *= base;
    }
    return exponent < 0 ? 1 / product : product;
}

} // namespace rw::portable
