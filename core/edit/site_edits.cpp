#include "core/edit/site_edits.h"

#include "core/base/limits.h"
#include "core/edit/damage.h"
#include "core/edit/edit_index.h"
#include "core/edit/lookup.h"
#include "core/edit/portal_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/footprint.h"
#include "core/layout/site_layout.h"
#include "core/model/names.h"

namespace rw {
namespace {

Result<> checkRange(std::string_view what, double value, int limit)
{
    if (value < -limit || value > limit)
        return fail("{} {} is past the limit of {} either way", what, formatNumber(value), limit);
    return {};
}

Result<> checkNewId(const Site& site, const std::string& id)
{
    RW_CHECK(checkName(id));
    if (site.instance(id))
        return fail("site '{}' already has a room with the id '{}'; give this one another id", site.name, id);
    return {};
}

template <class Change>
Result<Project> changeInstance(const Project& project, const std::string& siteName, const std::string& id,
                               Change change)
{
    RW_TRY(const Site* old, lookUpSite(project, siteName));
    RW_TRY(const Instance* before, lookUpInstance(*old, id));
    Instance after = *before;
    change(after);
    if (after == *before)
        return project;
    Site site = *old;
    site.instances = site.instances.with(id, std::move(after));
    return project.with(std::move(site));
}

/// Links between sites, and portals, also name an instance.
Result<Project> withOutsideUsesRenamed(const Project& project, const std::string& site, const std::string& id,
                                       const std::string& newId)
{
    Project renamed = project;
    for (const auto& entry : project.worlds) {
        const World& world = *entry.second;
        renamed = renamed.with(withLinkEnds(world, [&](RoomKey& end) {
            if (end.instance == id && project.siteOf(world, end.siteInstance) == project.site(site))
                end.instance = newId;
        }));
    }
    return changePortals(renamed, [&](Portal& portal) {
        if (portal.target.instance == id && project.siteOf(portal.target) == project.site(site))
            portal.target.instance = newId;
    });
}

Instance freedAt(Instance instance, Point position)
{
    instance.attachment.reset();
    instance.position = position;
    return instance;
}

} // namespace

Result<> checkPosition(Vec position)
{
    RW_CHECK(checkRange("the position", position.x, limits::coordinate));
    return checkRange("the position", position.y, limits::coordinate);
}

std::string unusedInstanceId(const Site& site, const std::string& room)
{
    return unusedNameAmongMany(usableName(room), [&](const std::string& id) { return site.instance(id) != nullptr; });
}

Result<Project> newSite(const Project& project, const std::string& name, IdSource& ids)
{
    RW_CHECK(checkNewName("site", name, project.sites));
    return project.with(Site{.id = ids.next(), .name = name});
}

Result<Project> addInstance(const Project& project, const std::string& site, const std::string& id,
                            const std::string& room, Point position, int depth)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_CHECK(lookUpRoom(project, room));
    RW_CHECK(checkNewId(*old, id));
    RW_CHECK(checkPosition(position));
    RW_CHECK(checkRange("the depth", depth, limits::depth));
    Site changed = *old;
    const auto order = static_cast<int>(old->instances.size());
    changed.instances =
        old->instances.with(id, Instance{.room = room, .position = position, .depth = depth, .order = order});
    return project.with(std::move(changed));
}

Result<Project> removeInstances(const Project& project, const std::string& site, const std::vector<std::string>& ids)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    for (const std::string& id : ids)
        RW_CHECK(lookUpInstance(*old, id));
    const std::set<std::string> removed(ids.begin(), ids.end());
    Site changed = *old;
    for (const auto& [id, instance, bounds] : layOut(project, *old)) {
        if (removed.contains(id))
            changed.instances = changed.instances.without(id);
        else if (instance->attachment && removed.contains(instance->attachment->parent))
            changed.instances = changed.instances.with(id, freedAt(*instance, bounds.origin()));
    }
    for (const auto& [key, each] : old->links) {
        if (removed.contains(key.first) || removed.contains(key.second))
            changed.links = changed.links.without(key);
    }
    for (const auto& [name, anchor] : old->anchors) {
        if (removed.contains(anchor.instance))
            changed.anchors = changed.anchors.without(name);
    }
    return withWorldsMended(project, project.with(std::move(changed)));
}

Result<Project> renameInstance(const Project& project, const std::string& site, const std::string& id,
                               const std::string& newId)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_TRY(const Instance* renamed, lookUpInstance(*old, id));
    RW_CHECK(checkNewId(*old, newId));
    RW_CHECK(checkReadable(project, InWorlds | InTables | InPlaytests));
    Site changed = *old;
    changed.instances = changed.instances.without(id).with(newId, *renamed);
    for (const auto& [childId, instance] : old->instances) {
        if (childId == id || !instance->attachment || instance->attachment->parent != id)
            continue;
        Instance child = *instance;
        child.attachment->parent = newId;
        changed.instances = changed.instances.with(childId, std::move(child));
    }
    for (const auto& [key, each] : old->links) {
        if (key.first != id && key.second != id)
            continue;
        Link moved = *each;
        (moved.from == id ? moved.from : moved.to) = newId;
        changed.links = changed.links.without(key).with(linkKey(moved.from, moved.to), moved);
    }
    for (const auto& [name, anchor] : old->anchors) {
        if (anchor.instance == id)
            changed.anchors = changed.anchors.with(name, {newId, anchor.object, anchor.extras});
    }
    return withOutsideUsesRenamed(project.with(std::move(changed)), site, id, newId);
}

Result<Project> moveInstance(const Project& project, const std::string& site, const std::string& id, Point position)
{
    RW_CHECK(checkPosition(position));
    return changeInstance(project, site, id, [&](Instance& instance) { instance = freedAt(instance, position); });
}

Result<Project> setDepth(const Project& project, const std::string& site, const std::string& id, int depth)
{
    RW_CHECK(checkRange("the depth", depth, limits::depth));
    return changeInstance(project, site, id, [&](Instance& instance) { instance.depth = depth; });
}

Result<Project> attach(const Project& project, const std::string& site, const std::string& child,
                       const Attachment& attachment, Linking linking, EditIndex* index)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_CHECK(lookUpInstance(*old, attachment.parent));
    RW_CHECK(checkRange("the offset", attachment.offset, limits::coordinate));
    if (child == attachment.parent)
        return fail("'{}' cannot be attached to itself", child);
    if (const Instance* own = old->instance(child);
        own && project.room(own->room) && project.room(old->instance(attachment.parent)->room)
        && !footprintOf(project, *own).grid.fits(footprintOf(project, *old->instance(attachment.parent)).grid))
        return fail("'{}' and '{}' have different grids, so their cells cannot meet; join them with a portal", child,
                    attachment.parent);
    if (EditIndex once; (index ? *index : once).hangsFrom(*old, attachment.parent, child))
        return fail("that would make a cycle: '{}' already hangs from '{}'; detach it first", attachment.parent, child);

    RW_TRY(Project attached, changeInstance(project, site, child, [&](Instance& instance) {
               instance.attachment = attachment;
               instance.position = {};
           }));
    if (linking == Linking::None)
        return attached;
    return link(attached, site, {.from = attachment.parent, .to = child, .twoWay = linking == Linking::TwoWay});
}

Result<Project> detach(const Project& project, const std::string& site, const std::string& id)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_CHECK(lookUpInstance(*old, id));
    const std::vector<PlacedInstance> layout = layOut(project, *old);
    return moveInstance(project, site, id, std::ranges::find(layout, id, &PlacedInstance::id)->bounds.origin());
}

Result<Project> link(const Project& project, const std::string& site, const Link& added)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_CHECK(lookUpInstance(*old, added.from));
    RW_CHECK(lookUpInstance(*old, added.to));
    if (added.from == added.to)
        return fail("'{}' cannot be linked to itself", added.from);

    const LinkKey key = linkKey(added.from, added.to);
    Link made = added;
    if (const Shared<Link>* found = old->links.find(key)) {
        const Link& existing = **found;
        if (existing.twoWay && added.twoWay)
            return project;
        made.twoWay = added.twoWay || (!existing.twoWay && existing.from == added.to);
        made.extras = existing.extras;
    }
    Site changed = *old;
    changed.links = changed.links.with(key, std::move(made));
    return project.with(std::move(changed));
}

Result<Project> unlink(const Project& project, const std::string& site, const std::string& a, const std::string& b)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    if (!old->links.contains(linkKey(a, b)))
        return fail("'{}' and '{}' are not linked in site '{}'", a, b, site);
    Site changed = *old;
    changed.links = changed.links.without(linkKey(a, b));
    return project.with(std::move(changed));
}

} // namespace rw
