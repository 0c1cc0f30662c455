#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rw {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// `#rgb`, `#rrggbb` or `#rrggbbaa`, as in CSS.
    static std::optional<Color> parse(std::string_view text);
    /// `#rrggbb`, with the alpha after it unless opaque.
    std::string text() const;

    /// Each channel multiplied, as one tint over another.
    Color tinted(Color tint) const;

    bool operator==(const Color&) const = default;
};

inline constexpr Color white{255, 255, 255};
/// What is drawn in place of something that is missing and has no colour of its own.
inline constexpr Color missingColor{255, 0, 255};

} // namespace rw
