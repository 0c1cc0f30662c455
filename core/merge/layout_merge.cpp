#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/json/json_scanner.h"
#include "core/layout/site_layout.h"
#include "core/merge/merging.h"
#include "core/store/project_files.h"

#include <climits>
#include <set>

namespace rw {
namespace {

using Renames = std::map<std::string, std::string>;

/// An instance that has gone and one that has come are the same if no other has their mark.
template <class Things, class MarkOf>
Renames pairedByMark(const Things& base, const Things& side, MarkOf markOf)
{
    std::map<std::string, std::array<std::vector<std::string>, 2>> byMark;
    base.diff(side, [&](const std::string& id, const auto* old, const auto* now) {
        if (!old || !now)
            byMark[markOf(id, old ? *old : *now)][old ? 0 : 1].push_back(id);
    });
    Renames renames;
    for (const auto& [mark, ids] : byMark) {
        if (ids[0].size() == 1 && ids[1].size() == 1)
            renames[ids[0][0]] = ids[1][0];
    }
    return renames;
}

Site renamed(const Site& site, const std::string& id, const std::string& newId)
{
    const Result<Project> project = renameInstance(Project().with(site), site.name, id, newId);
    return project ? *project->site(site.name) : site;
}

World renamed(const World& world, const std::string& id, const std::string& newId)
{
    const Result<Project> project = renameSiteInstance(Project().with(world), world.name, id, newId);
    return project ? *project->world(world.name) : world;
}

/// A site's file cannot tell a renamed room from another one in its place. Only a rename is taken to keep all of an
/// instance's links, and if another room has been given just those, then what the other side did there fits it too.
bool keepsItsLinks(const Site& base, const Site& side, const std::string& id, const std::string& newId)
{
    const auto neighboursOf = [](const Site& site, const std::string& own) {
        std::set<std::string> others;
        for (const auto& [ends, link] : site.links) {
            if (ends.first == own || ends.second == own)
                others.insert(ends.first == own ? ends.second : ends.first);
        }
        return others;
    };
    const std::set<std::string> before = neighboursOf(base, id);
    return !before.empty() && before == neighboursOf(side, newId);
}

template <class T>
void shareRenamesOf(T& base, T& ours, T& theirs)
{
    for (const auto& [side, other] : {std::pair(&ours, &theirs), std::pair(&theirs, &ours)}) {
        const auto wasRenamed = [&, &changed = *side](const std::string& name, const std::string& newName) {
            if constexpr (std::is_same_v<T, Site>)
                return keepsItsLinks(base, changed, name, newName);
            return false;
        };
        for (const auto& [id, newId] : renamedInstances(base, *side, wasRenamed)) {
            // Where the other side has taken that id for something else, the two stay apart.
            if (T followed = renamed(*other, id, newId); followed != *other) {
                base = renamed(base, id, newId);
                *other = std::move(followed);
            }
        }
    }
}

Json lineOf(const Site& site, const std::string& id)
{
    const Site alone{.id = site.id, .instances = decltype(site.instances)().with(id, *site.instance(id))};
    return parseJson(fileText(alone)).value()["rooms"].items().front();
}

} // namespace

Renames renamedInstances(const Site& base, const Site& side, const WasRenamed& wasRenamed)
{
    // An id that is its room's name changes with that, and then the room says nothing.
    Renames renames =
        pairedByMark(base.instances, side.instances, [](const std::string&, const Shared<Instance>& each) {
            return fmt::format("{} {}", each->order, each->room);
        });
    renames.merge(pairedByMark(base.instances, side.instances, [](const std::string& id, const Shared<Instance>& each) {
        const Attachment held = each->attachment.value_or(Attachment{.offset = INT_MAX});
        return fmt::format("{} {} {} {} {} {} {}", each->order, each->depth, each->position.x, each->position.y,
                           sideWords.of(held.side), held.offset, id == each->room ? "" : id);
    }));
    std::erase_if(renames, [&](const auto& ids) {
        const std::string& room = base.instance(ids.first)->room;
        const std::string& newRoom = side.instance(ids.second)->room;
        return room != newRoom && !wasRenamed(room, newRoom);
    });
    return renames;
}

Renames renamedInstances(const World& base, const World& side, const WasRenamed& wasRenamed)
{
    Renames renames = pairedByMark(base.sites, side.sites, [](const std::string& id, const SiteInstance& each) {
        return fmt::format("{} {} {} {}", each.position.x, each.position.y, each.join ? each.join->anchor : "",
                           id == each.site ? "" : id);
    });
    std::erase_if(renames, [&](const auto& ids) {
        const std::string& site = base.sites.find(ids.first)->site;
        const std::string& newSite = side.sites.find(ids.second)->site;
        return site != newSite && !wasRenamed(site, newSite);
    });
    return renames;
}

void shareRenames(Site& base, Site& ours, Site& theirs)
{
    shareRenamesOf(base, ours, theirs);
}

void shareRenames(World& base, World& ours, World& theirs)
{
    shareRenamesOf(base, ours, theirs);
}

Site withLinksTurnedAs(const Site& ours, Site theirs)
{
    for (const auto& [key, own] : ours.links) {
        if (const Shared<Link>* other = theirs.links.find(key);
            other && own->twoWay && (*other)->twoWay && (*other)->from != own->from)
            theirs.links = theirs.links.with(key, Link{own->from, own->to, true, (*other)->extras});
    }
    return theirs;
}

Site withoutNewCycles(Site merged, const Site& ours, Json& conflicts)
{
    for (const std::vector<std::string>& cycle : attachmentCycles(merged)) {
        const auto theirs = std::ranges::find_if(cycle, [&](const std::string& id) {
            return ours.instance(id) && ours.instance(id)->attachment != merged.instance(id)->attachment;
        });
        if (theirs == cycle.end())
            continue;
        const Json line = lineOf(merged, *theirs);
        Instance instance = *merged.instance(*theirs);
        instance.attachment = ours.instance(*theirs)->attachment;
        instance.position = ours.instance(*theirs)->position;
        merged.instances = merged.instances.with(*theirs, std::move(instance));
        conflicts.push(Json()
                           .add("place", fmt::format("rooms '{}', whose attachment to '{}' would make a cycle", *theirs,
                                                     line["attach"]["to"].text()))
                           .add("ours", lineOf(merged, *theirs))
                           .add("theirs", line)
                           .add("has", "ours")
                           .add("path", Json::array().push("rooms").push(*theirs)));
    }
    return merged;
}

} // namespace rw
