#include "core/check/problems.h"

namespace rw {
namespace {

void checkSite(const Project& project, const Site& site, Problems& problems)
{
    const auto report = [&](const std::string& instance, std::string message) {
        problems.push_back(
            {Problem::Severity::Error, std::move(message), Subject{Subject::Kind::Site, site.name}, instance});
    };
    for (const auto& [id, instance] : site.instances) {
        if (!project.room(instance->room))
            report(id, fmt::format("The room '{}' is placed here, but is missing", instance->room));
        if (instance->attachment && !site.instance(instance->attachment->parent))
            report(id,
                   fmt::format("'{}' is attached to '{}', which is not in the site", id, instance->attachment->parent));
    }
    for (const auto& [key, link] : site.links) {
        for (const auto& [end, other] : {key, LinkKey(key.second, key.first)}) {
            if (!site.instance(end))
                report(other, fmt::format("'{}' is linked to '{}', which is not in the site", other, end));
        }
    }
}

} // namespace

void checkLayoutReferences(const Project& project, Problems& problems)
{
    for (const auto& [name, site] : project.sites)
        checkSite(project, *site, problems);
}

} // namespace rw
