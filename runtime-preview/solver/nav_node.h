#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// A place where the player can rest. All of a body's state there follows from it, so the moves from it are the same
/// however it was reached.
struct NavNode {
    enum class Kind { Ground, Ladder, Water, Riding };

    int level = 0; ///< Which world, site or room is being played: see subjectsOf().
    int room = 0;
    Kind kind = Kind::Ground;
    Point at{};       ///< Its centre, in quarters of a pixel. When riding, from the platform's top left.
    int platform = 0; ///< A place among its room's,
    int phase = 0;    ///< and which part of its round that is in.

    Vec position() const { return Vec(at) / 4.0; }
    bool operator==(const NavNode&) const = default;
};

struct NavNodeHash {
    std::size_t operator()(const NavNode& navNode) const;
};

/// All that a project has to play, in a fixed order.
std::vector<Subject> subjectsOf(const Project& project);

/// The round of a moving platform, in parts of about a tile.
struct Round {
    double frames = 0; ///< 0 if it stands still.
    int phases = 1;

    Round(const Marker& platform, const Rules& rules);
    int frameOf(int phase) const { return static_cast<int>(std::lround(phase * frames / phases)); }
};

/// The size of the grid that nodes are on from above: a room's cells, or their halves for a player larger than one.
Vec latticeOf(const Game& game, int room);
/// The axis along which a walk from above goes first, once it has made its detour.
int firstAxisOf(const Level& level, int room, Vec way);
/// The node nearest to the player that it can get to directly; nothing if it is in the air.
std::optional<NavNode> nodeOf(const Game& game, int level);
/// Where the player's centre is on a node at a frame.
Vec positionOn(const Level& level, const NavNode& navNode, int frame);
/// Puts the player at rest there.
void standOn(const Game& game, const NavNode& navNode);

} // namespace rw::runtime
