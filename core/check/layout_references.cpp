#include "core/check/checks.h"
#include "core/edit/lookup.h"
#include "core/edit/site_edits.h"

namespace rw {
namespace {

Fix changing(const Site& site, std::string name, const std::function<void(Site&)>& change)
{
    const auto apply = [siteName = site.name, change](const Project& project, IdSource&) -> Result<Project> {
        RW_TRY(const Site* old, lookUpSite(project, siteName));
        Site changed = *old;
        change(changed);
        return project.with(std::move(changed));
    };
    return {std::move(name), apply, true};
}

void checkSite(const Project& project, const Site& site, Problems& problems)
{
    const auto report = [&](const std::string& instance, std::string message, Fix fix) {
        problems.push_back({.message = std::move(message),
                            .subject = Subject{Subject::Kind::Site, site.name},
                            .instance = instance,
                            .fix = std::move(fix)});
    };
    for (const auto& entry : site.instances) {
        const std::string& id = entry.first;
        const Instance& instance = *entry.second;
        if (!project.room(instance.room))
            report(id, fmt::format("The room '{}' is placed here, but is missing", instance.room),
                   {"Remove it from the site", [name = site.name, id](const Project& before, IdSource&) {
                        return removeInstances(before, name, {id});
                    }});
        if (!instance.attachment || site.instance(instance.attachment->parent))
            continue;
        Instance freed = instance;
        freed.attachment.reset();
        report(
            id, fmt::format("'{}' is attached to '{}', which is not in the site", id, instance.attachment->parent),
            changing(site, "Detach it", [id, freed](Site& each) { each.instances = each.instances.with(id, freed); }));
    }
    for (const auto& [key, link] : site.links) {
        for (const auto& [end, other] : {key, LinkKey(key.second, key.first)}) {
            if (!site.instance(end))
                report(other, fmt::format("'{}' is linked to '{}', which is not in the site", other, end),
                       changing(site, "Remove the link",
                                [lost = key](Site& each) { each.links = each.links.without(lost); }));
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
