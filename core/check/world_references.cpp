#include "core/check/checks.h"
#include "core/layout/world_layout.h"

namespace rw {

void checkWorldReferences(const Project& project, Problems& problems)
{
    for (const auto& [name, site] : project.sites) {
        const std::map<std::string, Point> found = anchorsOf(project, *site);
        for (const auto& [anchorName, anchor] : site->anchors) {
            if (!found.contains(anchorName))
                problems.push_back({Problem::Severity::Error,
                                    fmt::format("The anchor '{}' has lost its room or its object", anchorName),
                                    Subject{Subject::Kind::Site, name}, anchor.instance});
        }
    }
    for (const auto& [name, world] : project.worlds) {
        const Subject subject{Subject::Kind::World, name};
        const auto report = [&](std::string message) {
            problems.push_back({Problem::Severity::Error, std::move(message), subject});
        };
        for (const auto& [id, placed] : world->sites) {
            if (!project.site(placed.site))
                report(fmt::format("The site '{}' is placed here, but is missing", placed.site));
            else if (placed.join && !project.hasAnchors(*world, id, *placed.join))
                report(fmt::format("'{}' is joined to '{}' by an anchor that is missing", id, placed.join->parent));
        }
        for (const auto& [key, link] : world->links) {
            if (!project.isGateway(*world, link.from) || !project.isGateway(*world, link.to))
                report(fmt::format("The link from '{}' to '{}' does not run between two gateways",
                                   link.from.siteInstance, link.to.siteInstance));
        }
    }
}

} // namespace rw
