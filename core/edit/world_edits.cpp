#include "core/edit/world_edits.h"

#include "core/edit/anchor_edits.h"
#include "core/edit/damage.h"
#include "core/edit/lookup.h"
#include "core/edit/portal_edits.h"
#include "core/edit/site_edits.h"
#include "core/layout/world_layout.h"
#include "core/model/names.h"

namespace rw {
namespace {

Result<World> worldWith(const Project& project, const std::string& name, const std::string& id)
{
    RW_TRY(const World* world, lookUpWorld(project, name));
    if (!world->sites.contains(id))
        return fail("world '{}' has no site '{}'", name, id);
    return *world;
}

} // namespace

Result<Project> newWorld(const Project& project, const std::string& name, IdSource& ids)
{
    RW_CHECK(checkNewName("world", name, project.worlds));
    return project.with(World{.id = ids.next(), .name = name});
}

Result<Project> addSiteInstance(const Project& project, const std::string& world, const std::string& id,
                                const std::string& site, Point position)
{
    RW_TRY(const World* old, lookUpWorld(project, world));
    RW_CHECK(lookUpSite(project, site));
    RW_CHECK(checkName(id));
    RW_CHECK(checkPosition(position));
    if (old->sites.contains(id))
        return fail("world '{}' already has a site with the id '{}'; give this one another id", world, id);
    World changed = *old;
    changed.sites = changed.sites.with(id, {site, position});
    return project.with(std::move(changed));
}

Result<Project> moveSiteInstance(const Project& project, const std::string& world, const std::string& id,
                                 Point position)
{
    RW_TRY(World changed, worldWith(project, world, id));
    RW_CHECK(checkPosition(position));
    SiteInstance moved = *changed.sites.find(id);
    moved.position = position;
    moved.join.reset();
    changed.sites = changed.sites.with(id, std::move(moved));
    return project.with(std::move(changed));
}

Result<Project> removeSiteInstance(const Project& project, const std::string& world, const std::string& id)
{
    RW_TRY(World changed, worldWith(project, world, id));
    changed.sites = changed.sites.without(id);
    return withWorldsMended(project, project.with(std::move(changed)));
}

Result<Project> renameSiteInstance(const Project& project, const std::string& world, const std::string& id,
                                   const std::string& newId)
{
    RW_TRY(const World old, worldWith(project, world, id));
    RW_CHECK(checkName(newId));
    RW_CHECK(checkReadable(project, InTables | InPlaytests));
    World changed =
        withLinkEnds(old, [&](RoomKey& end) { end.siteInstance = end.siteInstance == id ? newId : end.siteInstance; });
    changed.sites = {};
    for (auto [each, placed] : old.sites) {
        if (placed.join && placed.join->parent == id)
            placed.join->parent = newId;
        changed.sites = changed.sites.with(each == id ? newId : each, std::move(placed));
    }
    if (changed.sites.size() != old.sites.size())
        return fail("world '{}' already has a site with the id '{}'", world, newId);
    return changePortals(project.with(std::move(changed)), [&](Portal& portal) {
        if (portal.target.world == world && portal.target.site == id)
            portal.target.site = newId;
    });
}

Result<Project> joinSites(const Project& project, const std::string& world, const std::string& id, const Join& join)
{
    RW_CHECK(worldWith(project, world, join.parent));
    RW_TRY(World changed, worldWith(project, world, id));
    if (id == join.parent)
        return fail("'{}' cannot be joined to itself", id);
    if (followsSite(changed, join.parent, id))
        return fail("that would make a cycle: '{}' already follows '{}'; detach it first", join.parent, id);
    for (const auto& [holder, anchor] : {std::tie(join.parent, join.parentAnchor), std::tie(id, join.anchor)}) {
        RW_TRY(const Site* site, lookUpSite(project, changed.sites.find(holder)->site));
        if (!site->anchors.contains(anchor))
            return fail("site '{}' has no anchor '{}'; promote one of its rooms' anchors first", site->name, anchor);
    }
    SiteInstance joined = *changed.sites.find(id);
    joined.position = {};
    joined.join = join;
    changed.sites = changed.sites.with(id, std::move(joined));
    return project.with(std::move(changed));
}

Result<Project> detachSite(const Project& project, const std::string& world, const std::string& id)
{
    RW_TRY(const World old, worldWith(project, world, id));
    return moveSiteInstance(project, world, id, siteOrigins(project, old).at(id));
}

bool followsSite(const World& world, const std::string& id, const std::string& ancestor)
{
    std::string at = id;
    // The count ends the climb where a file edited by hand has a cycle.
    for (std::size_t steps = 0; at != ancestor && steps < world.sites.size(); ++steps) {
        if (const SiteInstance* placed = world.sites.find(at); placed && placed->join)
            at = placed->join->parent;
    }
    return at == ancestor;
}

Result<Project> linkSites(const Project& project, const std::string& world, const WorldLink& added)
{
    if (added.from.siteInstance == added.to.siteInstance)
        return fail("both rooms are in '{}'; link them in their site", added.from.siteInstance);
    Project linked = project;
    for (const RoomKey& end : {added.from, added.to}) {
        RW_TRY(const World holder, worldWith(project, world, end.siteInstance));
        RW_TRY(linked, setGateway(linked, holder.sites.find(end.siteInstance)->site, end.instance, true));
    }
    World changed = *linked.world(world);
    WorldLink made = added;
    if (const WorldLink* existing = changed.links.find(added.key())) {
        made.twoWay = added.twoWay || (!existing->twoWay && existing->from == added.to);
        made.extras = existing->extras;
    }
    changed.links = changed.links.with(added.key(), std::move(made));
    return linked.with(std::move(changed));
}

Result<Project> unlinkSites(const Project& project, const std::string& world, const RoomKey& a, const RoomKey& b)
{
    RW_TRY(World changed, worldWith(project, world, a.siteInstance));
    const auto key = WorldLink{a, b}.key();
    if (!changed.links.contains(key))
        return fail("'{}' in '{}' and '{}' in '{}' are not linked", a.instance, a.siteInstance, b.instance,
                    b.siteInstance);
    changed.links = changed.links.without(key);
    return project.with(std::move(changed));
}

Project withWorldsMended(const Project& before, Project after)
{
    for (const auto& [name, old] : before.worlds) {
        const World edited = *after.world(name);
        World world = edited;
        for (auto [id, placed] : edited.sites) {
            if (!placed.join || after.hasAnchors(edited, id, *placed.join)
                || !before.hasAnchors(*old, id, *placed.join))
                continue;
            placed.join.reset();
            placed.position = siteOrigins(before, *old).at(id);
            world.sites = world.sites.with(id, std::move(placed));
        }
        for (const auto& [key, link] : edited.links) {
            const auto isLost = [&, was = old.get()](const RoomKey& end) {
                return before.isGateway(*was, end) && !after.isGateway(edited, end);
            };
            if (isLost(link.from) || isLost(link.to))
                world.links = world.links.without(key);
        }
        if (!(world == edited))
            after = after.with(std::move(world));
    }
    return after;
}

World withLinkEnds(World world, const std::function<void(RoomKey&)>& change)
{
    for (auto [key, link] : std::exchange(world.links, {})) {
        change(link.from);
        change(link.to);
        world.links = world.links.with(link.key(), link);
    }
    return world;
}

} // namespace rw
