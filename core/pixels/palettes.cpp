#include "core/pixels/palettes.h"

#include "core/base/text.h"

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace rw {

namespace {

std::tuple<int, int, Pixel> placeInPalette(Color color)
{
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    const int range = most - least;
    const int hue = range < 24            ? -1
                    : most == color.red   ? (2 * (color.green - color.blue) / range + 12) % 12
                    : most == color.green ? 2 * (color.blue - color.red) / range + 4
                                          : 2 * (color.red - color.green) / range + 8;
    return {color.alpha == 255 ? hue : hue + 16, 3 * color.red + 6 * color.green + color.blue, pixelOf(color)};
}

std::optional<Color> colorOfGimpLine(std::string_view line, bool hasAlpha)
{
    std::istringstream numbers{std::string(line)};
    std::array<int, 4> channels{0, 0, 0, 255};
    for (int& channel : std::span(channels).first(hasAlpha ? 4 : 3)) {
        if (!(numbers >> channel) || channel < 0 || channel > 255)
            return std::nullopt;
    }
    return colorOfPixel(static_cast<Pixel>(channels[3]) << 24 | channels[0] << 16 | channels[1] << 8 | channels[2]);
}

} // namespace

std::vector<Color> paletteOf(const Pixels& image)
{
    constexpr std::size_t mostCounted = 1 << 16;
    std::unordered_map<Pixel, long long> counts;
    image.colors.forEachIn(image.area(), [&counts](Point, Pixel pixel) {
        if (seen(pixel) != 0 && (counts.size() < mostCounted || counts.contains(pixel)))
            --counts[pixel];
    });
    std::vector<std::pair<long long, Pixel>> used;
    used.reserve(counts.size());
    for (const auto& [pixel, count] : counts)
        used.emplace_back(count, pixel);
    std::ranges::sort(used);
    std::vector<Color> colors(std::min(used.size(), mostPaletteColors));
    std::ranges::transform(std::span(used).first(colors.size()), colors.begin(),
                           [](const auto& each) { return colorOfPixel(each.second); });
    std::ranges::sort(colors, {}, placeInPalette);
    return colors;
}

Result<std::vector<Color>> readPalette(std::string_view text)
{
    const bool isGimp = trimmed(text).starts_with("GIMP Palette");
    const bool hasAlpha = isGimp && text.find("Channels: RGBA") != std::string_view::npos;
    std::vector<Color> colors;
    int number = 0;
    for (const std::string_view whole : split(text, '\n')) {
        ++number;
        const std::string_view line = trimmed(whole);
        const bool isHeading = line.starts_with('#') || line.starts_with("GIMP ") || line.starts_with("Name:")
                               || line.starts_with("Columns:") || line.starts_with("Channels:");
        if (line.empty() || (isGimp ? isHeading : line.starts_with(';')))
            continue;
        const std::optional<Color> color = isGimp
                                               ? colorOfGimpLine(line, hasAlpha)
                                               : Color::parse((line.starts_with('#') ? "" : "#") + std::string(line));
        if (!color || colors.size() == mostPaletteColors)
            return Failure(
                Error{color ? fmt::format("a palette can have {} colours", mostPaletteColors)
                            : fmt::format("this is not a colour such as '{}'", isGimp ? "255 136 0" : "ff8800"),
                      {},
                      number,
                      1});
        colors.push_back(*color);
    }
    if (colors.empty())
        return fail("it has no colours");
    return colors;
}

} // namespace rw
