#pragma once

#include "core/model/room.h"

namespace rw {

/// A room's light and air in 3D. It is kept in the room's properties, so that it goes into a game's own maps and into
/// every export.
struct Atmosphere {
    static constexpr const char* ambientKey = "ambient_light";
    static constexpr const char* fogColorKey = "fog_color";
    static constexpr const char* fogDistanceKey = "fog_distance";
    static constexpr const char* skyKey = "sky_color";

    Color ambient = white;
    std::optional<Color> fogColor;
    double fogDistance = 0;   ///< In cells, to where nothing more is seen. 0 for no fog.
    std::optional<Color> sky; ///< With one, there are no ceilings.

    static Atmosphere of(const Room& room)
    {
        const auto valueOf = [&room](const char* key) {
            const Property* found = findProperty(room.properties, key);
            return found ? found->value : Json();
        };
        return {Color::parse(valueOf(ambientKey).text()).value_or(white), Color::parse(valueOf(fogColorKey).text()),
                std::clamp(valueOf(fogDistanceKey).number().value_or(0), 0.0, 1e4),
                Color::parse(valueOf(skyKey).text())};
    }
};

} // namespace rw
