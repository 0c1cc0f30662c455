#include "core/check/checks.h"

namespace rw {

void checkOverlaps(const Project& project, Problems& problems)
{
    for (const auto& [name, site] : project.sites) {
        const Subject subject{Subject::Kind::Site, name};
        const Scene scene = sceneOf(project, subject).value();
        std::set<std::size_t> reported;
        for (const auto& [first, second] : scene.overlaps) {
            if (!reported.insert(second).second)
                continue;
            const std::string& lower = scene.rooms[first].key.instance;
            const std::string& upper = scene.rooms[second].key.instance;
            problems.push_back({Problem::Severity::Warning,
                                fmt::format("'{}' overlaps '{}' at the same depth", upper, lower), subject, upper});
        }
    }
    for (const auto& [name, world] : project.worlds) {
        const Subject subject{Subject::Kind::World, name};
        const Scene scene = world->sites.size() > 1 ? sceneOf(project, subject).value() : Scene{};
        std::set<std::size_t> reported;
        for (const auto& [first, second] : scene.overlaps) {
            const RoomKey& lower = scene.rooms[first].key;
            const RoomKey& upper = scene.rooms[second].key;
            if (lower.siteInstance != upper.siteInstance && reported.insert(second).second)
                problems.push_back({Problem::Severity::Warning,
                                    fmt::format("'{}' of '{}' overlaps '{}' of '{}' at the same depth", upper.instance,
                                                upper.siteInstance, lower.instance, lower.siteInstance),
                                    subject, upper.instance});
        }
    }
}

} // namespace rw
