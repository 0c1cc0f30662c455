#include "core/check/checks.h"
#include "core/layout/site_layout.h"

namespace rw {
namespace {

std::string faultOf(const Project& project, const Portal& portal, std::map<std::string, int>& counts)
{
    for (const auto& [name, cell] :
         {std::tie(portal.room, portal.cell), std::tie(portal.targetRoom, portal.targetCell)}) {
        if (!project.room(name))
            return fmt::format("names the room '{}', which is missing", name);
        if (!project.room(name)->cells().contains(cell))
            return fmt::format("has an end at {},{}, outside '{}'", cell.x, cell.y, name);
    }
    if (!portal.target.instance.empty()) {
        const Site* site = project.siteOf(portal.target);
        const Instance* instance = site ? site->instance(portal.target.instance) : nullptr;
        return instance && instance->room == portal.targetRoom
                   ? ""
                   : fmt::format("leads to '{}' in '{}', which is no longer there", portal.target.instance,
                                 portal.target.site);
    }
    const int instances = counts[portal.targetRoom];
    return instances > 1 ? fmt::format("leads to '{}', which is placed {} times; draw it again to say which",
                                       portal.targetRoom, instances)
                         : "";
}

} // namespace

void checkPortalTargets(const Project& project, Problems& problems)
{
    std::map<std::string, int> counts = instanceCounts(project);
    for (const Portal& portal : project.portals()) {
        const std::optional<Subject> start =
            project.room(portal.room) ? std::optional(Subject{Subject::Kind::Room, portal.room}) : std::nullopt;
        if (const std::string fault = faultOf(project, portal, counts); !fault.empty())
            problems.push_back({Problem::Severity::Error, fmt::format("The portal '{}' {}", portal.id, fault), start});
    }
}

} // namespace rw
