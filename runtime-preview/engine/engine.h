#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// One piece of behaviour, which acts on the entities that have its components. Any hook may be left out.
struct System {
    std::string id;
    int priority = 0; ///< Lower runs first.
    std::function<void(Game&)> step;
    std::function<void(Game&)> start;
    std::function<void(const Game&, double blend)> draw;
    std::function<void(Game&)> stop;
};

/// How a system has been doing. Its failures in steps are part of the state, so that a rewind undoes them.
struct SystemHealth {
    enum class Status { Healthy, Degraded, Quarantined };

    Status status = Status::Healthy;
    int failuresInARow = 0;
    std::string lastFailure;
    double seconds = 0; ///< For a step, smoothed, if the engine has a clock.
};

/// Steps a game. The same stage, state and input always give the same result.
/// Each system runs inside an error boundary: one that throws three times in a row is left out until it is reset.
class Engine {
public:
    Engine(std::shared_ptr<Stage> stage, State state);

    /// Refuses an id that is taken.
    Result<> addSystem(System system);
    void start();
    void step(const Input& input);
    /// For the host to call before it draws, with how far it is from the last step to the next.
    void draw(double blend);
    void stop();

    const std::shared_ptr<Stage>& stage() const { return m_stage; }
    const Level& level() const { return m_stage->level(m_state.subject); }
    const State& state() const { return m_state; }
    /// Of the last step.
    const std::vector<Event>& events() const { return m_events; }
    /// For asking what systems ask.
    Game game(const Input& input = {});
    /// Goes on from another moment, or with another version of the project.
    void restore(std::shared_ptr<Stage> stage, State state);

    const std::vector<System>& systems() const { return m_systems; }
    const SystemHealth& healthOf(std::size_t system) const { return m_health[system]; }
    void reset(std::size_t system);
    /// The bits of `moveCues`, for the last step.
    unsigned cues() const { return m_scratch.cues; }
    void observe(Observer observer) { m_scratch.observer = std::move(observer); }
    /// Each is told whenever a system's status changes.
    std::vector<std::function<void(const System&, const SystemHealth&)>> listeners;
    /// In seconds. It only times the systems.
    std::function<double()> clock;

private:
    template <class Run>
    void guarded(std::size_t system, Named<Failures>& failing, Run run);
    /// True if its status has changed.
    bool updateHealth(std::size_t system);
    void clearScratch();

    std::shared_ptr<Stage> m_stage;
    State m_state;
    std::vector<System> m_systems;
    std::vector<SystemHealth> m_health;
    Named<Failures> m_failingToDraw; ///< The host draws when it likes, so these must not reach the state.
    Scratch m_scratch;
    std::vector<Event> m_events;
};

/// Turns the host's time into whole steps.
class FixedTimestep {
public:
    /// A stall of more than a quarter of a second counts as a quarter, so that the game does not race to catch up.
    int stepsFor(double elapsedSeconds, double speed = 1);
    /// How far it is from the last step to the next, from 0 to 1.
    double blend() const { return m_unspent; }

private:
    double m_unspent = 0; ///< In steps.
};

// As released in version 1.
using Pacer = FixedTimestep;

} // namespace rw::runtime
