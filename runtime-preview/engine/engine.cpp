#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

Engine::Engine(std::shared_ptr<Stage> stage, State state) : m_stage(std::move(stage)), m_state(std::move(state)) {}

Result<> Engine::addSystem(System system)
{
    if (std::ranges::count(m_systems, system.id, &System::id) > 0)
        return fail("there is already a system '{}'", system.id);
    const auto place = std::ranges::upper_bound(m_systems, system.priority, {}, &System::priority) - m_systems.begin();
    m_systems.insert(m_systems.begin() + place, std::move(system));
    m_health.emplace(m_health.begin() + place);
    return {};
}

Game Engine::game(const Input& input)
{
    Level& level = m_stage->level(m_state.subject);
    level.switchOff(m_state.roomsOff);
    return {*m_stage, m_stage->rules(), &level, m_state, input, m_scratch, m_events};
}

void Engine::restore(std::shared_ptr<Stage> stage, State state)
{
    for (Scratch::Field& field : m_scratch.fields)
        field.level = nullptr;
    m_stage = std::move(stage);
    m_state = std::move(state);
    m_events.clear();
    game();
}

template <class Run>
void Engine::guarded(std::size_t system, Run run)
{
    using enum SystemHealth::Status;
    SystemHealth& health = m_health[system];
    if (health.status == Quarantined)
        return;
    try {
        run();
        health.failuresInARow = 0;
    } catch (const std::exception& failure) {
        ++health.failuresInARow;
        health.lastFailure = failure.what();
    } catch (...) {
        ++health.failuresInARow;
        health.lastFailure = "it threw something that is not an exception";
    }
    const SystemHealth::Status status = health.failuresInARow == 0  ? Healthy
                                        : health.failuresInARow < 3 ? Degraded
                                                                    : Quarantined;
    if (std::exchange(health.status, status) == status)
        return;
    for (const auto& listener : listeners)
        listener(m_systems[system], health);
}

void Engine::start()
{
    Game now = game();
    for (std::size_t index = 0; index < m_systems.size(); ++index) {
        if (m_systems[index].start)
            guarded(index, [&] { m_systems[index].start(now); });
    }
}

void Engine::step(const Input& input)
{
    m_events.clear();
    Game now = game(input);
    for (std::size_t index = 0; index < m_systems.size(); ++index) {
        const double began = clock ? clock() : 0;
        if (m_systems[index].step)
            guarded(index, [&] { m_systems[index].step(now); });
        if (clock)
            m_health[index].seconds += (clock() - began - m_health[index].seconds) / 16;
    }
    m_state.held = input;
    ++m_state.frame;
}

void Engine::draw(double blend)
{
    const Game now = game();
    for (std::size_t index = 0; index < m_systems.size(); ++index) {
        if (m_systems[index].draw)
            guarded(index, [&] { m_systems[index].draw(now, blend); });
    }
}

void Engine::stop()
{
    Game now = game();
    for (std::size_t index = m_systems.size(); index-- > 0;) {
        if (m_systems[index].stop)
            guarded(index, [&] { m_systems[index].stop(now); });
    }
}

int FixedTimestep::stepsFor(double elapsedSeconds, double speed)
{
    m_unspent += std::clamp(elapsedSeconds, 0.0, 0.25) * speed * stepsPerSecond;
    const auto steps = static_cast<int>(m_unspent);
    m_unspent -= steps;
    return steps;
}

} // namespace rw::runtime
