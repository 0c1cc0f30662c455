#include "core/check/problems.h"

namespace rw {

void checkOverlaps(const Project& project, Problems& problems)
{
    for (const auto& [name, site] : project.sites) {
        const Subject subject{Subject::Kind::Site, name};
        const Scene scene = sceneOf(project, subject).value();
        for (const auto& [first, second] : scene.overlaps()) {
            const std::string& lower = scene.rooms[first].key.instance;
            const std::string& upper = scene.rooms[second].key.instance;
            problems.push_back({Problem::Severity::Warning,
                                fmt::format("'{}' overlaps '{}' at the same depth", upper, lower), subject, upper});
        }
    }
}

} // namespace rw
