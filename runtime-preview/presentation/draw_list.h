#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// Some of the picture of a room, without the objects that `isLive`.
struct RoomPart {
    /// A pattern is a repeating image with parallax. Along each axis that it repeats on it fills just its room, and it
    /// goes on without a seam in the next room that has it.
    enum class Kind { Everything, BehindActors, BeforeActors, Background, Layer, Pattern };

    int room = 0;
    Kind kind = Kind::Everything;
    Id layer;
    Point shift{}; ///< By parallax, from where the layer is in its room.
};

/// An actor or a thing.
struct Figure {
    /// From `Actor` to `Door` they stand in for a missing sprite. A cover is what of a room stands in front of the
    /// figure before it: see drawWhatStandsBefore().
    enum class Kind { Sprite, Tile, Actor, Crate, Block, Key, Ball, Star, Door, Cover };

    Kind kind = Kind::Block;
    Box box;
    Color color = missingColor;
    const SpriteSheet* sprite = nullptr; ///< Of the stage's project.
    Point frame{};
    bool mirrored = false;
    Tile tile;
    Point facing{};
    bool flashes = false;
    std::string label; ///< Of a block that stands for an object with a script: its class.
    int room = 0;
    Vec foot{}; ///< Where it stands in the scene, leaving heights aside.
    double opacity = 1;
};

/// All that is seen of a moment of a game, in the order in which it is drawn.
struct DrawList {
    std::vector<RoomPart> behind;
    std::vector<Figure> figures;
    std::vector<RoomPart> inFront;
    long long time = 0; ///< In milliseconds, for animated tiles.
};

/// For a view of the scene. `blend` is how far it is from the step before to this one, from 0 to 1.
DrawList drawListOf(const Game& game, const Box& view, double blend = 1);

/// Those that stand for one entity.
std::vector<Figure> figuresOf(const Game& game, const Entity& entity, double blend);

/// The ground that may be seen in a view, on the grid of a room.
Box groundIn(const SceneRoom& placed, const Box& view);

/// Where on the ground a body is seen. Level::seenAt() says where that is in the scene.
Vec positionSeen(const Body& body, double blend);

/// Where the middle of a view of this size should be: on the player or what a script looks at, but inside the `camera`
/// object that the player is in, or else as the project's settings say. The host eases towards it.
Vec cameraOf(const Game& game, Vec viewSize, double blend = 1);
/// To be added to that.
Vec shakeOf(const State& state);

} // namespace rw::runtime
