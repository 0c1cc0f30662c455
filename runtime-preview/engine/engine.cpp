#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

Engine::Engine(Level level, State state, std::vector<System> systems)
    : m_level(std::move(level)), m_state(std::move(state)), m_systems(std::move(systems))
{
    std::ranges::stable_sort(m_systems, {}, &System::priority);
}

void Engine::step(const Input& input)
{
    for (Entity& entity : m_state.entities)
        entity.body.previous = entity.body.position;
    for (const System& system : m_systems)
        system.step(m_state, m_level, input);
    ++m_state.frame;
}

int Engine::advance(double elapsedSeconds, const Input& input)
{
    m_unspentSeconds += std::clamp(elapsedSeconds, 0.0, 0.25);
    const auto steps = static_cast<int>(m_unspentSeconds * stepsPerSecond);
    m_unspentSeconds -= steps * stepSeconds;
    for (int taken = 0; taken < steps; ++taken)
        step(input);
    return steps;
}

Vec Engine::drawnPosition(const Body& body) const
{
    return body.previous + (body.position - body.previous) * (m_unspentSeconds * stepsPerSecond);
}

} // namespace rw::runtime
