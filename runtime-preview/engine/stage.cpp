#include "runtime-preview/engine/stage.h"

#include "core/layout/portal_target.h"
#include "runtime-preview/scripting/machine.h"

namespace rw::runtime {

Stage::Stage(const Resolver& resolver) : m_resolver(resolver), m_rules(readRules(resolver.project(), m_warnings)) {}

Level& Stage::level(const Subject& subject)
{
    for (const auto& [made, level] : m_levels) {
        if (made == subject)
            return *level;
    }
    auto made = std::make_unique<Level>(sceneOf(project(), subject).value_or(Scene()), m_resolver);
    made->amendMarkers = amendMarkers;
    return *m_levels.emplace_back(subject, std::move(made)).second;
}

Machine& Stage::machine()
{
    if (!m_machine)
        m_machine = std::make_shared<Machine>(project().scripts);
    return *m_machine;
}

std::optional<Stage::Arrival> Stage::arrivalOf(const Portal& portal, const Subject& from, int fromRoom)
{
    const Place& place = portal.target;
    std::vector<Subject> subjects{from};
    if (!place.world.empty() && from != Subject{Subject::Kind::World, place.world})
        subjects.insert(from.kind == Subject::Kind::World ? subjects.begin() : subjects.end(),
                        {Subject::Kind::World, place.world});
    for (const auto& [name, world] : project().worlds)
        subjects.push_back({Subject::Kind::World, name});
    for (const auto& [name, site] : project().sites)
        subjects.push_back({Subject::Kind::Site, name});
    subjects.push_back({Subject::Kind::Room, portal.targetRoom});

    const SceneRoom source = level(from).scene().rooms[fromRoom];
    for (const Subject& subject : project().room(portal.targetRoom) ? subjects : std::vector<Subject>()) {
        const Level& there = level(subject);
        std::vector<const SceneRoom*> candidates;
        for (const SceneRoom& room : there.scene().rooms) {
            if (room.room == portal.targetRoom)
                candidates.push_back(&room);
        }
        const SceneRoom* target = portalTarget(project(), subject, portal, source, candidates);
        const int index = target ? static_cast<int>(target - there.scene().rooms.data()) : 0;
        if (target && there.room(index).cells().contains(portal.targetCell)
            && (rules().movement == Movement::TopDown || target->grid.style.isOrthogonal()))
            return Arrival{subject, index, toBox(there.room(index).areaOf(portal.targetCell))};
    }
    return std::nullopt;
}

} // namespace rw::runtime
