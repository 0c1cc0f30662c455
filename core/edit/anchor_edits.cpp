#include "core/edit/anchor_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/world_layout.h"
#include "core/model/names.h"

namespace rw {

Result<Project> addAnchorObject(const Project& project, const std::string& room, const std::string& name, Vec position,
                                IdSource& ids)
{
    RW_TRY(const Room* target, lookUpRoom(project, room));
    RW_CHECK(checkName(name));
    RW_CHECK(checkPosition(position));
    if (std::ranges::any_of(anchorObjects(*target), [&](const auto& anchor) { return anchor.first->name == name; }))
        return fail("room '{}' already has an anchor '{}'", room, name);
    return addObject(project, room,
                     {.id = ids.next(),
                      .name = name,
                      .className = std::string(anchorClass),
                      .shape = Shape::Point,
                      .position = position},
                     ids);
}

Result<Project> promoteAnchor(const Project& project, const std::string& site, const std::string& instance,
                              const std::string& object, const std::string& name)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_TRY(const Instance* placed, lookUpInstance(*old, instance));
    RW_TRY(const Room* room, lookUpRoom(project, placed->room));
    RW_CHECK(checkName(name));
    if (old->anchors.contains(name))
        return fail("site '{}' already has an anchor '{}'; give this one another name", site, name);
    for (const auto& [anchor, position] : anchorObjects(*room)) {
        if (anchor->name != object && anchor->id.text() != object)
            continue;
        Site changed = *old;
        changed.anchors = changed.anchors.with(name, {instance, anchor->id});
        return project.with(std::move(changed));
    }
    return fail("room '{}' has no object of the class 'anchor' named '{}'", room->name, object);
}

Result<Project> renameAnchor(const Project& project, const std::string& site, const std::string& name,
                             const std::string& newName)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_CHECK(checkName(newName));
    if (!old->anchors.contains(name))
        return fail("site '{}' has no anchor '{}'", site, name);
    if (old->anchors.contains(newName))
        return fail("site '{}' already has an anchor '{}'", site, newName);
    Site changed = *old;
    changed.anchors = old->anchors.without(name).with(newName, *old->anchors.find(name));
    Project renamed = project.with(std::move(changed));
    for (const auto& [worldName, before] : project.worlds) {
        World world = *before;
        for (auto [id, placed] : before->sites) {
            if (!placed.join)
                continue;
            if (placed.site == site && placed.join->anchor == name)
                placed.join->anchor = newName;
            if (project.siteOf(*before, placed.join->parent) == old && placed.join->parentAnchor == name)
                placed.join->parentAnchor = newName;
            world.sites = world.sites.with(id, std::move(placed));
        }
        renamed = renamed.with(std::move(world));
    }
    return renamed;
}

Result<Project> demoteAnchor(const Project& project, const std::string& site, const std::string& name)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    if (!old->anchors.contains(name))
        return fail("site '{}' has no anchor '{}'", site, name);
    Site changed = *old;
    changed.anchors = changed.anchors.without(name);
    return withWorldsMended(project, project.with(std::move(changed)));
}

Result<Project> setGateway(const Project& project, const std::string& site, const std::string& instance, bool gateway)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_TRY(const Instance* before, lookUpInstance(*old, instance));
    Instance after = *before;
    after.gateway = gateway;
    Site changed = *old;
    changed.instances = changed.instances.with(instance, std::move(after));
    return withWorldsMended(project, project.with(std::move(changed)));
}

} // namespace rw
