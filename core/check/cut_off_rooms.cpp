#include "core/check/checks.h"
#include "core/edit/object_edits.h"
#include "core/edit/script_edits.h"
#include "core/edit/site_edits.h"
#include "core/foreign/linked.h"
#include "core/layout/seams.h"

namespace rw {
namespace {

/// The rooms that one can begin in, or come to from outside their site.
std::set<std::string> entrancesOf(const Project& project)
{
    std::set<std::string> rooms;
    for (const auto& entry : project.rooms) {
        forEachObject(*entry.second, [&](const Layer&, const Object& object) {
            if (project.classOf(object) == startClass)
                rooms.insert(entry.first);
        });
    }
    for (const Portal& portal : project.portals())
        rooms.insert(portal.targetRoom);
    return rooms;
}

Fix linkToNeighbour(const Scene& scene, const SceneRoom& room, const std::vector<bool>& reached)
{
    for (const std::size_t other : room.touching) {
        const Link added{scene.rooms[other].key.instance, room.key.instance};
        if (reached[other] && seamBetween(scene.rooms[other].footprint(), room.footprint()))
            return {
                fmt::format("Link it to '{}'", added.from),
                [site = room.site, added](const Project& project, IdSource&) { return link(project, site, added); }};
    }
    return {};
}

void checkReachable(const Scene& scene, const std::function<bool(const SceneRoom&)>& isEntrance, Problems& problems)
{
    std::vector<std::vector<std::size_t>> exits(scene.rooms.size());
    for (const auto& [from, to, twoWay] : scene.links) {
        exits[from].push_back(to);
        if (twoWay)
            exits[to].push_back(from);
    }
    std::vector<std::size_t> pending;
    for (std::size_t index = 0; index < scene.rooms.size(); ++index) {
        if (isEntrance(scene.rooms[index]))
            pending.push_back(index);
    }
    // With no way in yet, a site is taken to begin where it has the most links, so that its strays are still found.
    if (pending.empty() && !exits.empty())
        pending.push_back(std::ranges::max_element(exits, {}, &std::vector<std::size_t>::size) - exits.begin());
    std::vector<bool> reached(scene.rooms.size());
    while (!pending.empty()) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (!reached[index])
            pending.insert(pending.end(), exits[index].begin(), exits[index].end());
        reached[index] = true;
    }
    for (std::size_t index = 0; index < scene.rooms.size(); ++index) {
        if (const SceneRoom& room = scene.rooms[index]; !reached[index])
            problems.push_back({.severity = Problem::Severity::Warning,
                                .message = fmt::format("No link or portal leads to '{}'", room.key.instance),
                                .subject = Subject{Subject::Kind::Site, room.site},
                                .instance = room.key.instance,
                                .fix = linkToNeighbour(scene, room, reached)});
    }
}

} // namespace

void checkCutOffRooms(const Project& project, Problems& problems)
{
    if (travelsByScript(project))
        return;
    const std::set<std::string> entrances = entrancesOf(project);
    std::set<std::pair<std::string, std::string>> gateways;
    for (const auto& [name, world] : project.worlds) {
        for (const auto& [key, link] : world->links) {
            for (const RoomKey* end : {&link.to, link.twoWay ? &link.from : &link.to}) {
                if (const Site* site = project.siteOf(*world, end->siteInstance))
                    gateways.emplace(site->name, end->instance);
            }
        }
    }
    for (const auto& [name, site] : project.sites) {
        // A game's own code leads from map to map, until someone says here where play begins.
        if (isLinked(*site) && entrances.empty())
            continue;
        checkReachable(
            sceneOf(project, {Subject::Kind::Site, name}).value(),
            [&](const SceneRoom& room) {
                return entrances.contains(room.room) || gateways.contains({room.site, room.key.instance});
            },
            problems);
    }
}

} // namespace rw
