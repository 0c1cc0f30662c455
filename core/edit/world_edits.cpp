#include "core/edit/world_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/site_edits.h"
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
    changed.sites = changed.sites.with(id, std::move(moved));
    return project.with(std::move(changed));
}

Result<Project> removeSiteInstance(const Project& project, const std::string& world, const std::string& id)
{
    RW_TRY(World changed, worldWith(project, world, id));
    changed.sites = changed.sites.without(id);
    return project.with(std::move(changed));
}

} // namespace rw
