#include "core/render/aseprite.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace rw {

namespace {

using Channels = std::array<int, 4>; ///< Red, green, blue and alpha.

enum BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// With 255 standing for 1.
int times(int a, int b)
{
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

int over(int a, int b)
{
    return (255 * a + b / 2) / b;
}

int softLight(double back, double source)
{
    const double light = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    return static_cast<int>(std::lround(
        255
        * (source <= 0.5 ? back - (1 - 2 * source) * back * (1 - back) : back + (2 * source - 1) * (light - back))));
}

int blendedChannel(int mode, int back, int source)
{
    switch (mode) {
    case Multiply:
        return times(back, source);
    case Screen:
        return back + source - times(back, source);
    case Overlay:
        return back < 128 ? times(source, 2 * back) : blendedChannel(Screen, 2 * back - 255, source);
    case Darken:
        return std::min(back, source);
    case Lighten:
        return std::max(back, source);
    case Dodge:
        return blendedChannel(Divide, back, 255 - source);
    case Burn:
        return 255 - blendedChannel(Divide, 255 - back, source);
    case HardLight:
        return source < 128 ? times(back, 2 * source) : blendedChannel(Screen, back, 2 * source - 255);
    case SoftLight:
        return softLight(back / 255.0, source / 255.0);
    case Difference:
        return std::abs(back - source);
    case Exclusion:
        return back + source - 2 * times(back, source);
    case Addition:
        return std::min(back + source, 255);
    case Subtract:
        return std::max(back - source, 0);
    case Divide:
        return back == 0 ? 0 : back >= source ? 255 : over(back, source);
    default:
        return source;
    }
}

double lightOf(glm::dvec3 color)
{
    return 0.3 * color.x + 0.59 * color.y + 0.11 * color.z;
}

std::pair<double, double> rangeOf(glm::dvec3 color)
{
    return std::minmax({color.x, color.y, color.z});
}

glm::dvec3 withLight(glm::dvec3 color, double light)
{
    color += light - lightOf(color);
    const double own = lightOf(color);
    const auto [least, most] = rangeOf(color);
    color = least < 0 ? own + (color - own) * own / (own - least) : color;
    return most > 1 ? own + (color - own) * (1 - own) / (most - own) : color;
}

glm::dvec3 asSaturatedAs(glm::dvec3 color, glm::dvec3 model)
{
    const auto [least, most] = rangeOf(color);
    return most > least ? (color - least) * (rangeOf(model).second - rangeOf(model).first) / (most - least)
                        : glm::dvec3(0);
}

/// The source's colour as the mode changes it, with its own alpha.
Channels blendedColor(int mode, const Channels& back, Channels source)
{
    const glm::dvec3 under = glm::dvec3(back[0], back[1], back[2]) / 255.0;
    const glm::dvec3 own = glm::dvec3(source[0], source[1], source[2]) / 255.0;
    const bool isWhole = mode >= Hue && mode <= Luminosity;
    const glm::dvec3 whole = !isWhole             ? own
                             : mode == Luminosity ? withLight(under, lightOf(own))
                                                  : withLight(mode == Hue          ? asSaturatedAs(own, under)
                                                              : mode == Saturation ? asSaturatedAs(under, own)
                                                                                   : own,
                                                              lightOf(under));
    for (int channel = 0; channel < 3; ++channel)
        source[channel] = isWhole ? std::clamp(static_cast<int>(255 * whole[channel]), 0, 255)
                                  : blendedChannel(mode, back[channel], source[channel]);
    return source;
}

Channels laidOver(Channels back, const Channels& source, int alpha)
{
    if (back[3] == 0)
        return {source[0], source[1], source[2], alpha};
    back[3] = alpha + back[3] - times(back[3], alpha);
    for (int channel = 0; channel < 3; ++channel)
        back[channel] += (source[channel] - back[channel]) * alpha / back[3];
    return back;
}

Channels mixed(Channels from, const Channels& to, int share)
{
    for (int channel = 0; channel < 4; ++channel)
        from[channel] += times(to[channel] - from[channel], share);
    return from;
}

Channels channelsOf(Pixel pixel)
{
    const Color color = colorOfPixel(pixel);
    return {color.red, color.green, color.blue, color.alpha};
}

} // namespace

Pixel blended(Pixel backdrop, Pixel source, int mode, int opacity)
{
    const Channels back = channelsOf(backdrop);
    const Channels own = channelsOf(source);
    const int alpha = times(own[3], opacity);
    if (alpha == 0)
        return backdrop;
    Channels result = laidOver(back, own, alpha);
    if (mode != Normal && back[3] != 0) {
        const Channels changed = laidOver(back, blendedColor(mode, back, own), alpha);
        result = mixed(mixed(result, changed, back[3]), changed, times(back[3], alpha));
    }
    return static_cast<Pixel>(result[3]) << 24 | result[0] << 16 | result[1] << 8 | result[2];
}

} // namespace rw
