#pragma once

#include "runtime-preview/engine/level.h"
#include "runtime-preview/engine/rules.h"

namespace rw::runtime {

class Machine;

/// All that stays the same in play: one version of a project, with its rules, and a level for each world, site or room
/// that play has reached. It belongs to one thread.
class Stage {
public:
    explicit Stage(const Resolver& resolver);
    /// With no rooms, for a scenario.
    explicit Stage(Rules rules) : m_rules(std::move(rules)) {}

    const Project& project() const { return m_resolver.project(); }
    const Resolver& resolver() const { return m_resolver; }
    const Rules& rules() const { return m_rules; }
    /// What was wrong in the registries.
    const Warnings& warnings() const { return m_warnings; }
    /// It has no rooms if the project has no such thing.
    Level& level(const Subject& subject);

    /// Given to each level that is made from now on.
    std::function<void(Markers&)> amendMarkers;

    /// What runs the project's scripts. It is made when first asked for.
    Machine& machine();
    /// The next that is asked for is a new one.
    void dropMachine() { m_machine.reset(); }

    struct Arrival {
        Subject subject;
        int room;
        Box cell;
    };
    /// Where a portal leads from a room: within what is being played if it can. Nothing if its target is missing.
    std::optional<Arrival> arrivalOf(const Portal& portal, const Subject& from, int fromRoom);

private:
    Resolver m_resolver;
    Warnings m_warnings;
    Rules m_rules;
    std::shared_ptr<Machine> m_machine;
    std::vector<std::pair<Subject, std::unique_ptr<Level>>> m_levels;
};

} // namespace rw::runtime
