#include "core/edit/subject_edits.h"

#include "core/edit/damage.h"
#include "core/edit/lookup.h"
#include "core/edit/portal_edits.h"
#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/model/names.h"

namespace rw {
namespace {

using Kind = Subject::Kind;

/// The ids of a subject's instances, by the site or world that holds them.
std::map<std::string, std::vector<std::string>> instancesOf(const Project& project, const Subject& subject)
{
    std::map<std::string, std::vector<std::string>> found;
    for (const auto& [name, site] : subject.kind == Kind::Room ? project.sites : ByName<Site>()) {
        for (const auto& [id, instance] : site->instances) {
            if (instance->room == subject.name)
                found[name].push_back(id);
        }
    }
    for (const auto& [name, world] : project.worlds) {
        for (const auto& [id, placed] : world->sites) {
            if (subject.kind == Kind::Site && placed.site == subject.name)
                found[name].push_back(id);
        }
    }
    return found;
}

unsigned referrersOf(Kind kind)
{
    return InTables | InPlaytests | (kind == Kind::World ? 0U : InWorlds) | (kind == Kind::Room ? InSites : 0U);
}

template <class Visit>
auto withCollection(Kind kind, Visit visit)
{
    return kind == Kind::Room   ? visit(&Project::rooms)
           : kind == Kind::Site ? visit(&Project::sites)
                                : visit(&Project::worlds);
}

Result<Project> renameInSite(const Project& project, const std::string& name, const std::vector<std::string>& ids,
                             const std::string& oldName, const std::string& newName)
{
    Site site = *project.site(name);
    for (const std::string& id : ids) {
        Instance instance = *site.instance(id);
        instance.room = newName;
        site.instances = site.instances.with(id, std::move(instance));
    }
    const bool idFollows = std::ranges::count(ids, oldName) > 0 && !site.instance(newName);
    return idFollows ? renameInstance(project.with(site), name, oldName, newName) : project.with(site);
}

Result<Project> renameInWorld(const Project& project, const std::string& name, const std::vector<std::string>& ids,
                              const std::string& oldName, const std::string& newName)
{
    World world = *project.world(name);
    for (const std::string& id : ids) {
        SiteInstance placed = *world.sites.find(id);
        placed.site = newName;
        world.sites = world.sites.with(id, std::move(placed));
    }
    const bool idFollows = std::ranges::count(ids, oldName) > 0 && !world.sites.contains(newName);
    return idFollows ? renameSiteInstance(project.with(world), name, oldName, newName) : project.with(world);
}

/// The names in a portal that are of this kind.
std::vector<std::string*> namesIn(Portal& portal, Kind kind)
{
    if (kind == Kind::Room)
        return {&portal.room, &portal.targetRoom};
    if (kind == Kind::World)
        return {&portal.target.world};
    return portal.target.world.empty() ? std::vector{&portal.target.site} : std::vector<std::string*>();
}

} // namespace

std::vector<std::string> usesOf(const Project& project, const Subject& subject)
{
    std::vector<std::string> uses;
    for (const auto& [holder, ids] : instancesOf(project, subject))
        uses.push_back(fmt::format("{} '{}'{}", subject.kind == Kind::Room ? "site" : "world", holder,
                                   ids.size() > 1 ? fmt::format(" ({} times)", ids.size()) : ""));
    const auto leadsThere = [&](Portal portal) {
        const Site* reached = subject.kind == Kind::Site ? project.siteOf(portal.target) : nullptr;
        return (reached && reached->name == subject.name)
               || std::ranges::any_of(namesIn(portal, subject.kind),
                                      [&](const std::string* name) { return *name == subject.name; });
    };
    for (const Portal& portal : project.portals()) {
        if (leadsThere(portal))
            uses.push_back(fmt::format("portal '{}'", portal.id));
    }
    for (const auto& [name, playtest] : project.playtests) {
        if (leadsThere({.targetRoom = playtest->room, .target = playtest->place}))
            uses.push_back(fmt::format("playtest '{}'", name));
    }
    std::ranges::move(unreadableUses(project, referrersOf(subject.kind)), std::back_inserter(uses));
    return uses;
}

Result<Project> rename(const Project& project, const Subject& subject, const std::string& newName)
{
    const std::string_view word = subjectWords.of(subject.kind);
    RW_CHECK(checkReadable(project, referrersOf(subject.kind)));
    RW_TRY(Project renamed, withCollection(subject.kind, [&](auto things) -> Result<Project> {
               RW_TRY(const auto* old, lookUp(project.*things, subject.name, "the project", word));
               Project without = project;
               without.*things = (project.*things).without(subject.name);
               RW_CHECK(checkNewName(word, newName, without.*things));
               auto thing = *old;
               thing.name = newName;
               return without.with(std::move(thing));
           }));
    for (const auto& [holder, ids] : instancesOf(project, subject)) {
        RW_TRY(renamed, subject.kind == Kind::Room ? renameInSite(renamed, holder, ids, subject.name, newName)
                                                   : renameInWorld(renamed, holder, ids, subject.name, newName));
    }
    return changePortals(renamed, [&](Portal& portal) {
        for (std::string* name : namesIn(portal, subject.kind))
            *name = *name == subject.name ? newName : *name;
    });
}

Result<Project> erase(const Project& project, const Subject& subject)
{
    Project erased = project;
    for (const auto& [holder, ids] : instancesOf(project, subject)) {
        if (subject.kind == Kind::Room) {
            RW_TRY(erased, removeInstances(erased, holder, ids));
            continue;
        }
        for (const std::string& id : ids) {
            RW_TRY(erased, removeSiteInstance(erased, holder, id));
        }
    }
    return withCollection(subject.kind, [&](auto things) -> Result<Project> {
        RW_CHECK(lookUp(erased.*things, subject.name, "the project", subjectWords.of(subject.kind)));
        erased.*things = (erased.*things).without(subject.name);
        return erased;
    });
}

std::vector<std::pair<Subject, std::string>> renamedSubjects(const Project& before, const Project& after)
{
    std::vector<std::pair<Subject, std::string>> renamed;
    for (const Kind kind : {Kind::Room, Kind::Site, Kind::World}) {
        std::map<Id, std::string> gone;
        std::map<Id, std::string> come;
        withCollection(kind, [&](auto things) {
            (before.*things).diff(after.*things, [&](const std::string& name, const auto* old, const auto* now) {
                if (!old || !now)
                    (old ? gone : come)[(old ? *old : *now)->id] = name;
            });
        });
        for (const auto& [id, name] : come) {
            if (gone.contains(id))
                renamed.emplace_back(Subject{kind, gone[id]}, name);
        }
    }
    return renamed;
}

Id idOf(const Project& project, const Subject& subject)
{
    return withCollection(subject.kind, [&](auto things) {
        const auto* found = (project.*things).find(subject.name);
        return found ? (*found)->id : Id{};
    });
}

std::optional<Subject> findById(const Project& project, Subject::Kind kind, Id id)
{
    return withCollection(kind, [&](auto things) -> std::optional<Subject> {
        for (const auto& [name, thing] : project.*things) {
            if (thing->id == id)
                return Subject{kind, name};
        }
        return std::nullopt;
    });
}

} // namespace rw
