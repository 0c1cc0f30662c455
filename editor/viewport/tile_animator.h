#pragma once

#include "editor/document/preferences.h"
#include "editor/viewport/frame.h"

#include <map>

namespace rw::editor {

inline constexpr Switch tileAnimationSwitch{"view/animateTiles", true};

/// Gives the rooms on the canvas the time. A room stays the same value until one of its tiles changes, so that its
/// pictures are not drawn again for nothing.
class TileAnimator {
public:
    /// Times are in milliseconds. Returns that of the next change, if anything is animated.
    std::optional<long long> animate(std::vector<ShownRoom>& rooms, long long time);

private:
    struct Animated {
        std::vector<std::string> tilesets;
        std::optional<std::pair<long long, long long>> span;
        std::shared_ptr<const ResolvedRoom> shown;
    };

    std::map<std::shared_ptr<const ResolvedRoom>, Animated> m_rooms; ///< Those of the last frame.
};

} // namespace rw::editor
