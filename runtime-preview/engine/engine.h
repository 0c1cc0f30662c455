#pragma once

#include "runtime-preview/engine/level.h"
#include "runtime-preview/engine/state.h"

namespace rw::runtime {

/// One piece of behaviour, which acts on the entities that have its components.
struct System {
    std::string id;
    int priority = 0; ///< Lower runs first.
    std::function<void(State&, const Level&, const Input&)> step;
};

/// Steps a game. The same level, state and input always give the same result: nothing here reads a clock.
class Engine {
public:
    Engine(Level level, State state, std::vector<System> systems);

    const Level& level() const { return m_level; }
    const State& state() const { return m_state; }

    void step(const Input& input);

    /// Takes the steps that fit in the time since the last call, and returns how many. A stall of more than a quarter
    /// of a second counts as a quarter, so that the game does not race to catch up.
    int advance(double elapsedSeconds, const Input& input);
    /// Where to draw a body, between its last two steps, for the time that advance() had left over.
    Vec drawnPosition(const Body& body) const;

private:
    Level m_level;
    State m_state;
    std::vector<System> m_systems;
    double m_unspentSeconds = 0;
};

} // namespace rw::runtime
