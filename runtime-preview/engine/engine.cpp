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
    level.editTerrain(m_state.scripts.terrain);
    return {*m_stage, m_stage->rules(), &level, m_state, input, m_scratch, m_events};
}

void Engine::restore(std::shared_ptr<Stage> stage, State state)
{
    for (Scratch::Field& field : m_scratch.fields)
        field.level = nullptr;
    m_stage = std::move(stage);
    m_state = std::move(state);
    clearScratch();
    for (std::size_t system = 0; system < m_systems.size(); ++system)
        updateHealth(system);
    game();
}

void Engine::clearScratch()
{
    m_events.clear();
    m_scratch.born.clear();
    m_scratch.solids.clear();
    m_scratch.hurts.clear();
    m_scratch.emitted.clear();
    m_scratch.travel.reset();
    m_scratch.hasRespawned = false;
    m_scratch.instructions = 0;
    m_scratch.cues = 0;
}

void Engine::reset(std::size_t system)
{
    m_state.failing.erase(m_systems[system].id);
    m_failingToDraw.erase(m_systems[system].id);
    m_health[system] = {};
}

bool Engine::updateHealth(std::size_t system)
{
    using enum SystemHealth::Status;
    SystemHealth& health = m_health[system];
    health.failuresInARow = 0;
    for (const Named<Failures>* failing : {&m_state.failing, &m_failingToDraw}) {
        if (const auto own = failing->find(m_systems[system].id);
            own != failing->end() && own->second.inARow > health.failuresInARow)
            std::tie(health.failuresInARow, health.lastFailure) = std::tie(own->second.inARow, own->second.last);
    }
    const SystemHealth::Status status = health.failuresInARow == 0                        ? Healthy
                                        : health.failuresInARow < Failures::quarantinedAt ? Degraded
                                                                                          : Quarantined;
    return std::exchange(health.status, status) != status;
}

template <class Run>
void Engine::guarded(std::size_t system, Named<Failures>& failing, Run run)
{
    const std::string& id = m_systems[system].id;
    const auto own = failing.empty() ? failing.end() : failing.find(id);
    if (own != failing.end() && own->second.inARow >= Failures::quarantinedAt)
        return;
    const auto note = [&](const char* cause) { failing[id] = {failing[id].inARow + 1, cause}; };
    try {
        run();
        if (failing.empty() || failing.erase(id) == 0)
            return;
    } catch (const std::exception& failure) {
        note(failure.what());
    } catch (...) {
        note("it threw something that is not an exception");
    }
    for (const auto& listener : updateHealth(system) ? std::span(listeners) : std::span(listeners).first(0))
        listener(m_systems[system], m_health[system]);
}

void Engine::start()
{
    Game now = game();
    for (std::size_t index = 0; index < m_systems.size(); ++index) {
        if (m_systems[index].start)
            guarded(index, m_state.failing, [&] { m_systems[index].start(now); });
    }
}

void Engine::step(const Input& input)
{
    clearScratch();
    Game now = game(input);
    for (std::size_t index = 0; index < m_systems.size(); ++index) {
        const double began = clock ? clock() : 0;
        if (m_systems[index].step)
            guarded(index, m_state.failing, [&] { m_systems[index].step(now); });
        if (m_scratch.observer)
            m_scratch.observer(m_state, fmt::format("the system '{}'", m_systems[index].id));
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
        if (m_systems[index].draw && m_health[index].status != SystemHealth::Status::Quarantined)
            guarded(index, m_failingToDraw, [&] { m_systems[index].draw(now, blend); });
    }
}

void Engine::stop()
{
    Game now = game();
    for (std::size_t index = m_systems.size(); index-- > 0;) {
        if (m_systems[index].stop && m_health[index].status != SystemHealth::Status::Quarantined)
            guarded(index, m_failingToDraw, [&] { m_systems[index].stop(now); });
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
