#include "core/layout/scene.h"

#include "core/base/limits.h"
#include "core/edit/lookup.h"
#include "core/layout/portal_target.h"
#include "core/layout/seams.h"
#include "core/layout/site_layout.h"
#include "core/layout/world_layout.h"
#include "core/registry/game_tables.h"

namespace rw {
namespace {

struct PlacedSite {
    std::string id;
    const Site* site;
    Point origin;
};

void addLink(Scene& scene, const RoomKey& from, const RoomKey& to, bool twoWay)
{
    const auto start = scene.indexOf.find(from);
    const auto end = scene.indexOf.find(to);
    if (start != scene.indexOf.end() && end != scene.indexOf.end())
        scene.links.push_back({start->second, end->second, twoWay});
}

Meetings meetingsAmong(std::span<const SceneRoom> rooms)
{
    std::vector<Footprint> footprints(rooms.size());
    std::ranges::transform(rooms, footprints.begin(), &SceneRoom::footprint);
    return meetingsOf(footprints);
}

/// Where tiles stand up, each room must be drawn after those behind it.
void sortFromTheBack(std::vector<SceneRoom>& rooms)
{
    std::vector<std::vector<std::size_t>> behind(rooms.size());
    for (const auto& [a, b] : meetingsAmong(rooms).touching) {
        const std::optional<Seam> seam = seamBetween(rooms[a].footprint(), rooms[b].footprint());
        const bool isFirstBehind = seam && (seam->side == Side::Right || seam->side == Side::Bottom);
        if (seam && !rooms[a].grid.style.isOrthogonal())
            behind[isFirstBehind ? b : a].push_back(isFirstBehind ? a : b);
    }
    std::vector<SceneRoom> sorted;
    std::vector<bool> isSeen(rooms.size());
    for (std::size_t start = 0; start < rooms.size(); ++start) {
        for (std::vector<std::size_t> path(isSeen[start] ? 0 : 1, start); !path.empty();) {
            isSeen[path.back()] = true;
            const auto next =
                std::ranges::find_if(behind[path.back()], [&](std::size_t other) { return !isSeen[other]; });
            if (next != behind[path.back()].end()) {
                path.push_back(*next);
                continue;
            }
            sorted.push_back(std::move(rooms[path.back()]));
            path.pop_back();
        }
    }
    rooms = std::move(sorted);
}

void partTheGrounds(std::vector<SceneRoom>& rooms)
{
    constexpr long long gap = 1 << 14;
    Rect all;
    for (const SceneRoom& room : rooms)
        all = all.united(room.ground());
    std::vector<GridGeometry> grids;
    if (std::ranges::any_of(rooms, [](const SceneRoom& room) { return room.grid.style.isOrthogonal(); }))
        grids.emplace_back();
    for (SceneRoom& room : rooms) {
        const long long place =
            std::ranges::find_if(grids, [&](const GridGeometry& each) { return each.fits(room.grid); }) - grids.begin();
        if (place == std::ssize(grids))
            grids.push_back(room.grid);
        room.groundShift = static_cast<int>(std::min<long long>(place * (all.width + gap), limits::coordinate));
    }
}

void findMeetings(Scene& scene)
{
    // Rooms are in order of depth.
    for (std::size_t first = 0, end = 0; first < scene.rooms.size(); first = end) {
        while (end < scene.rooms.size() && scene.rooms[end].depth == scene.rooms[first].depth)
            ++end;
        const Meetings meetings = meetingsAmong(std::span(scene.rooms).subspan(first, end - first));
        for (const auto& [a, b] : meetings.overlapping)
            scene.overlaps.emplace_back(first + a, first + b);
        for (const auto& [a, b] : meetings.touching) {
            if (scene.rooms[first + a].key.siteInstance != scene.rooms[first + b].key.siteInstance)
                continue;
            scene.rooms[first + a].touching.push_back(first + b);
            scene.rooms[first + b].touching.push_back(first + a);
        }
    }
}

Scene sceneOfSites(const Project& project, const std::vector<PlacedSite>& sites)
{
    Scene scene;
    for (const auto& [id, site, origin] : sites) {
        Rect covered;
        scene.rooms.reserve(sites.size() == 1 ? site->instances.size() : 0);
        for (PlacedInstance& placed : layOut(project, *site)) {
            covered = covered.united(placed.bounds.moved(origin));
            scene.rooms.push_back({.key = {id, std::move(placed.id)},
                                   .site = site->name,
                                   .siteOrigin = origin,
                                   .room = placed.instance->room,
                                   .bounds = placed.bounds.moved(origin),
                                   .depth = placed.instance->depth,
                                   .gateway = placed.instance->gateway,
                                   .grid = footprintOf(project, *placed.instance).grid});
        }
        if (!id.empty())
            scene.sites.push_back({id, covered});
        for (const auto& [name, position] : anchorsOf(project, *site))
            scene.anchors.push_back(
                {id, name, origin + position, site->anchors.find(name)->instance, site->anchors.find(name)->object});
    }
    if (std::ranges::any_of(scene.rooms, [](const SceneRoom& room) { return !room.grid.style.isOrthogonal(); })) {
        sortFromTheBack(scene.rooms);
        partTheGrounds(scene.rooms);
    }
    if (!std::ranges::is_sorted(scene.rooms, {}, &SceneRoom::depth))
        std::ranges::stable_sort(scene.rooms, {}, &SceneRoom::depth);
    for (std::size_t index = 0; index < scene.rooms.size(); ++index) {
        scene.indexOf.emplace_hint(scene.indexOf.end(), scene.rooms[index].key, index);
        scene.areas.push_back(scene.rooms[index].bounds);
        scene.bounds = scene.bounds.united(scene.rooms[index].bounds);
    }
    findMeetings(scene);
    for (const PlacedSite& placed : sites) {
        for (const auto& [key, link] : placed.site->links)
            addLink(scene, {placed.id, link->from}, {placed.id, link->to}, link->twoWay);
    }
    return scene;
}

Scene withPortals(Scene scene, const Project& project, const Subject& subject)
{
    const std::vector<Portal> portals = project.portals();
    std::map<std::string_view, std::vector<const SceneRoom*>> byRoom;
    for (const SceneRoom& room : scene.rooms) {
        if (!portals.empty() && project.room(room.room))
            byRoom[room.room].push_back(&room);
    }
    const auto middleOf = [&](const SceneRoom& room, Point cell) {
        return Vec(room.bounds.origin()) + project.room(room.room)->relief().centreOf(cell);
    };
    for (std::size_t row = 0; row < portals.size(); ++row) {
        const Portal& portal = portals[row];
        for (const SceneRoom* from : byRoom[portal.room]) {
            const SceneRoom* to = portalTarget(project, subject, portal, *from, byRoom[portal.targetRoom]);
            scene.portals.push_back({row, middleOf(*from, portal.cell),
                                     to ? std::optional(middleOf(*to, portal.targetCell)) : std::nullopt,
                                     static_cast<std::size_t>(from - scene.rooms.data()),
                                     static_cast<std::size_t>((to ? to : from) - scene.rooms.data())});
        }
    }
    return scene;
}

/// Anchors are objects, so a change to those can move a site.
bool objectsDiffer(const Room& before, const Room& after)
{
    const auto holdsObjects = [](const Shared<Layer>& layer) {
        return layer->as<ObjectLayer>() || layer->as<GroupLayer>();
    };
    return !std::ranges::equal(before.layers, after.layers, [&](const Shared<Layer>& a, const Shared<Layer>& b) {
        return a.isSame(b) || (!holdsObjects(a) && !holdsObjects(b));
    });
}

} // namespace

const SceneRoom* portalTarget(const Project& project, const Subject& subject, const Portal& portal,
                              const SceneRoom& from, std::span<const SceneRoom* const> candidates)
{
    const Place& place = portal.target;
    const Site* site = project.siteOf(place);
    const bool inThisWorld = subject == Subject{Subject::Kind::World, place.world};
    const SceneRoom* found = nullptr;
    for (const SceneRoom* room : candidates) {
        const bool isIt = place.instance.empty()
                          || (site && room->site == site->name && room->key.instance == place.instance
                              && (!inThisWorld || room->key.siteInstance == place.site));
        if (isIt && (!found || room->key.siteInstance == from.key.siteInstance))
            found = room;
    }
    return found;
}

Rect SceneRoom::ground() const
{
    if (grid.style.isOrthogonal())
        return bounds;
    // The nudge keeps rooms that are in step from being rounded different ways.
    const Vec cell(grid.groundTile());
    const Point origin =
        grid.style.isHexagonal()
            ? bounds.origin()
            : rounded(unslanted(Vec(bounds.origin()) + grid.toPicture({}), grid.slant()) / cell + 0.0137)
                  * grid.groundTile();
    return Rect::at(origin + Point(groundShift, 0), grid.groundSize());
}

Vec SceneRoom::toGround(Vec inScene) const
{
    return grid.style.isOrthogonal() ? inScene : Vec(ground().origin()) + grid.toGround(inScene - Vec(bounds.origin()));
}

Vec SceneRoom::toScene(Vec onGround) const
{
    return grid.style.isOrthogonal() ? onGround
                                     : Vec(bounds.origin()) + grid.toPicture(onGround - Vec(ground().origin()));
}

const SceneRoom* Scene::find(const RoomKey& key) const
{
    const auto found = indexOf.find(key);
    return found == indexOf.end() ? nullptr : &rooms[found->second];
}

const SceneRoom* Scene::at(Vec point, std::optional<int> depth) const
{
    for (std::size_t index = areas.size(); index-- > 0;) {
        if (toBox(areas[index]).contains(point) && rooms[index].footprint().contains(point)
            && depth.value_or(rooms[index].depth) == rooms[index].depth)
            return &rooms[index];
    }
    return nullptr;
}

std::vector<const SceneRoom*> Scene::within(const Rect& area) const
{
    std::vector<const SceneRoom*> found;
    for (std::size_t index = 0; index < areas.size(); ++index) {
        if (areas[index].overlaps(area))
            found.push_back(&rooms[index]);
    }
    return found;
}

Result<Scene> sceneOf(const Project& project, const Subject& subject)
{
    if (subject.kind == Subject::Kind::Room) {
        RW_TRY(const Room* room, lookUpRoom(project, subject.name));
        const SceneRoom alone{.key = {"", room->name},
                              .room = room->name,
                              .bounds = Rect::at({}, room->pixelSize()),
                              .grid = room->geometry()};
        return withPortals(
            {.rooms = {alone}, .areas = {alone.bounds}, .indexOf = {{alone.key, 0}}, .bounds = alone.bounds}, project,
            subject);
    }
    if (subject.kind == Subject::Kind::Site) {
        RW_TRY(const Site* site, lookUpSite(project, subject.name));
        return withPortals(sceneOfSites(project, {{"", site, {}}}), project, subject);
    }
    RW_TRY(const World* world, lookUpWorld(project, subject.name));
    std::vector<PlacedSite> sites;
    for (const auto& [id, origin] : siteOrigins(project, *world)) {
        if (const Site* site = project.siteOf(*world, id))
            sites.push_back({id, site, origin});
    }
    Scene scene = sceneOfSites(project, sites);
    for (const auto& [key, link] : world->links)
        addLink(scene, link.from, link.to, link.twoWay);
    return withPortals(std::move(scene), project, subject);
}

bool layoutsDiffer(const Project& before, const Project& after)
{
    bool differ = before.sites != after.sites || before.worlds != after.worlds || before.settings != after.settings
                  || before.registry(portalTable) != after.registry(portalTable);
    before.rooms.diff(after.rooms, [&](const std::string&, const Shared<Room>* old, const Shared<Room>* now) {
        differ = differ || !old || !now || (*old)->pixelSize() != (*now)->pixelSize()
                 || (*old)->geometry() != (*now)->geometry() || objectsDiffer(**old, **now);
    });
    return differ;
}

} // namespace rw
