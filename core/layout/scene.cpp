#include "core/layout/scene.h"

#include "core/edit/lookup.h"
#include "core/layout/seams.h"
#include "core/layout/site_layout.h"

#include <ranges>

namespace rw {
namespace {

struct PlacedSite {
    std::string id;
    const Site* site;
    Point origin;
};

Scene sceneOfSites(const Project& project, const std::vector<PlacedSite>& sites)
{
    Scene scene;
    for (const auto& [id, site, origin] : sites) {
        for (PlacedInstance& placed : layOut(project, *site)) {
            scene.rooms.push_back({.key = {id, std::move(placed.id)},
                                   .site = site->name,
                                   .siteOrigin = origin,
                                   .room = placed.instance->room,
                                   .bounds = placed.bounds.moved(origin),
                                   .depth = placed.instance->depth});
        }
    }
    std::ranges::stable_sort(scene.rooms, {}, &SceneRoom::depth);
    for (std::size_t index = 0; index < scene.rooms.size(); ++index) {
        scene.indexOf.emplace(scene.rooms[index].key, index);
        scene.bounds = scene.bounds.united(scene.rooms[index].bounds);
    }
    for (const PlacedSite& placed : sites) {
        for (const auto& [key, link] : placed.site->links) {
            const auto from = scene.indexOf.find({placed.id, link->from});
            const auto to = scene.indexOf.find({placed.id, link->to});
            if (from != scene.indexOf.end() && to != scene.indexOf.end())
                scene.links.push_back({from->second, to->second, link->twoWay});
        }
    }
    return scene;
}

} // namespace

const SceneRoom* Scene::find(const RoomKey& key) const
{
    const auto found = indexOf.find(key);
    return found == indexOf.end() ? nullptr : &rooms[found->second];
}

const SceneRoom* Scene::at(Vec point, std::optional<int> depth) const
{
    for (const SceneRoom& room : std::views::reverse(rooms)) {
        if (toBox(room.bounds).contains(point) && depth.value_or(room.depth) == room.depth)
            return &room;
    }
    return nullptr;
}

std::vector<std::pair<std::size_t, std::size_t>> Scene::overlaps() const
{
    std::vector<Rect> rects(rooms.size());
    std::ranges::transform(rooms, rects.begin(), &SceneRoom::bounds);
    auto pairs = meetingPairs(rects);
    std::erase_if(pairs, [&](const auto& pair) {
        return rooms[pair.first].depth != rooms[pair.second].depth || !rects[pair.first].overlaps(rects[pair.second]);
    });
    return pairs;
}

Result<Scene> sceneOf(const Project& project, const Subject& subject)
{
    if (subject.kind == Subject::Kind::Room) {
        RW_TRY(const Room* room, lookUpRoom(project, subject.name));
        const SceneRoom alone{.key = {"", room->name}, .room = room->name, .bounds = Rect::at({}, room->pixelSize())};
        return Scene{.rooms = {alone}, .indexOf = {{alone.key, 0}}, .bounds = alone.bounds};
    }
    if (subject.kind == Subject::Kind::Site) {
        RW_TRY(const Site* site, lookUpSite(project, subject.name));
        return sceneOfSites(project, {{"", site, {}}});
    }
    RW_TRY(const World* world, lookUpWorld(project, subject.name));
    std::vector<PlacedSite> sites;
    for (const auto& [id, placed] : world->sites) {
        if (const Site* site = project.site(placed.site))
            sites.push_back({id, site, placed.position});
    }
    return sceneOfSites(project, sites);
}

bool layoutsDiffer(const Project& before, const Project& after)
{
    bool differ = before.sites != after.sites || before.worlds != after.worlds || before.settings != after.settings;
    before.rooms.diff(after.rooms, [&](const std::string&, const Shared<Room>* old, const Shared<Room>* now) {
        differ = differ || !old || !now || (*old)->pixelSize() != (*now)->pixelSize();
    });
    return differ;
}

} // namespace rw
