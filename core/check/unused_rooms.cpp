#include "core/check/checks.h"
#include "core/edit/damage.h"
#include "core/foreign/linked.h"
#include "core/resolve/prefabs.h"

namespace rw {

void checkUnusedRooms(const Project& project, Problems& problems)
{
    // Until there is a site, rooms are played by themselves.
    if (project.sites.empty() || !checkReadable(project, InSites | InTables | InPlaytests))
        return;
    std::set<std::string> used;
    for (const auto& [name, site] : project.sites) {
        for (const auto& [id, instance] : site->instances)
            used.insert(instance->room);
    }
    for (const Portal& portal : project.portals())
        used.insert(portal.targetRoom);
    for (const auto& [name, playtest] : project.playtests)
        used.insert(playtest->room);
    for (const auto& [name, room] : project.rooms) {
        // A game has ways of its own to reach its maps.
        if (!used.contains(name) && !isLinked(*room) && !isPrefab(*room))
            problems.push_back({Problem::Severity::Warning,
                                fmt::format("The room '{}' is in no site, and no portal leads to it", name),
                                Subject{Subject::Kind::Room, name}});
    }
}

} // namespace rw
