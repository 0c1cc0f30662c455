#pragma once

#include "runtime-preview/replay/playtest_run.h"

namespace rw::runtime {

/// A game that keeps its own state, and only borrows the loop and the envelope.
class OwnGame {
public:
    virtual ~OwnGame() = default;
    virtual void init(std::uint64_t seed) = 0;
    virtual void applyOrders(int commander, const Json& orders) = 0;
    /// Returns the frame's events.
    virtual std::vector<Event> tick(int frame) = 0;
    virtual bool isOver() const = 0;
    /// The envelope's `outcome`.
    virtual Json result() const = 0;
};

/// Gives its orders for a frame, or null.
using Commander = std::function<Json(int frame)>;

/// Polls the commanders by ascending id before each tick. The envelope's `frames` are those that had events.
Json drive(OwnGame& game, const std::string& level, std::uint64_t seed, const std::map<int, Commander>& commanders,
           int frameLimit = 10'000);

} // namespace rw::runtime
