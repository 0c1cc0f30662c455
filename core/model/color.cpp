#include "core/model/color.h"

#include <fmt/core.h>

#include <charconv>

namespace rw {

std::optional<Color> Color::parse(std::string_view text)
{
    if (!text.starts_with('#'))
        return std::nullopt;
    std::string digits(text.substr(1));
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6)
        digits += "ff";
    std::uint32_t bits = 0;
    const char* const last = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), last, bits, 16).ptr != last)
        return std::nullopt;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

std::string Color::text() const
{
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", red, green, blue);
    return alpha == 255 ? opaque : fmt::format("{}{:02x}", opaque, alpha);
}

Color Color::tinted(Color tint) const
{
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(red, tint.red), times(green, tint.green), times(blue, tint.blue), times(alpha, tint.alpha)};
}

} // namespace rw
