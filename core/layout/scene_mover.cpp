#include "core/layout/scene_mover.h"

#include "core/base/limits.h"
#include "core/layout/site_layout.h"

namespace rw {
namespace {

/// Each is looked for among all the rooms, so that with more, laying out is as quick.
constexpr std::size_t mostCarried = 500;

/// The one site that differs, if nothing else does.
std::pair<const Site*, const Site*> onlyChangedSite(const Project& before, Project after)
{
    std::vector<std::pair<const Site*, const Site*>> changed;
    before.sites.diff(after.sites, [&](const std::string&, const Shared<Site>* old, const Shared<Site>* now) {
        changed.emplace_back(old ? old->get() : nullptr, now ? now->get() : nullptr);
    });
    after.sites = before.sites;
    return changed.size() == 1 && after == before ? changed.front() : std::pair<const Site*, const Site*>();
}

/// Empty if any instance has changed in more than its place.
std::vector<std::string> movedInstances(const Site& before, const Site& after)
{
    std::vector<std::string> ids;
    bool onlyMoved = before.anchors == after.anchors;
    before.instances.diff(
        after.instances, [&](const std::string& id, const Shared<Instance>* old, const Shared<Instance>* now) {
            Instance put = old && now ? **old : Instance();
            if (old && now)
                std::tie(put.position, put.attachment) = std::tie((*now)->position, (*now)->attachment);
            onlyMoved = onlyMoved && old && now && put == **now;
            ids.push_back(id);
        });
    return onlyMoved ? ids : std::vector<std::string>();
}

void findMeetingsOf(Scene& scene, const std::vector<std::size_t>& moved)
{
    const auto hasMoved = [&moved](std::size_t index) { return std::ranges::binary_search(moved, index); };
    std::erase_if(scene.overlaps, [&](const auto& pair) { return hasMoved(pair.first) || hasMoved(pair.second); });
    for (const std::size_t index : moved) {
        for (const std::size_t other : std::exchange(scene.rooms[index].touching, {}))
            std::erase(scene.rooms[other].touching, index);
    }
    for (const std::size_t index : moved) {
        SceneRoom& own = scene.rooms[index];
        for (const SceneRoom* near : scene.within(own.bounds.grown(1))) {
            const auto other = static_cast<std::size_t>(near - scene.rooms.data());
            if (near->depth != own.depth || (other <= index && hasMoved(other)))
                continue;
            if (near->bounds.overlaps(own.bounds)) {
                scene.overlaps.emplace_back(std::minmax(index, other));
            } else if (near->key.siteInstance == own.key.siteInstance) {
                own.touching.push_back(other);
                scene.rooms[other].touching.push_back(index);
            }
        }
    }
}

void followLinks(Scene& scene, const std::set<std::string>& siteInstances, const Site& before, const Site& after,
                 Rect& damage)
{
    before.links.diff(after.links, [&](const LinkKey&, const Shared<Link>* old, const Shared<Link>* now) {
        const Link& link = now ? **now : **old;
        for (const std::string& id : siteInstances) {
            const auto from = scene.indexOf.find({id, link.from});
            const auto to = scene.indexOf.find({id, link.to});
            if (from == scene.indexOf.end() || to == scene.indexOf.end())
                continue;
            std::erase_if(scene.links, [&](const SceneLink& each) {
                return std::minmax(each.from, each.to) == std::minmax(from->second, to->second);
            });
            if (now)
                scene.links.push_back({from->second, to->second, link.twoWay});
            damage = damage.united(scene.areas[from->second]).united(scene.areas[to->second]);
        }
    });
}

} // namespace

bool SceneMover::findCarried(const Scene& scene, const Site& site, const std::vector<std::string>& leaders)
{
    if (m_site == site.name && m_leaders == leaders)
        return !m_carried.empty();
    m_site = site.name;
    m_leaders = leaders;
    m_carried.clear();
    const std::set<std::string> family = withDescendants(site, leaders);
    for (std::size_t index = 0; index < scene.rooms.size(); ++index) {
        if (scene.rooms[index].site == site.name && family.contains(scene.rooms[index].key.instance))
            m_carried.push_back(index);
    }
    // Sites are joined at their anchors, and rooms on other grids are drawn in the order of their places.
    bool hasAnchor = false;
    for (const auto& [name, anchor] : site.anchors)
        hasAnchor = hasAnchor || family.contains(anchor.instance);
    if (m_carried.size() > mostCarried || hasAnchor
        || std::ranges::any_of(scene.rooms, [](const SceneRoom& room) { return !room.grid.style.isOrthogonal(); }))
        m_carried.clear();
    return !m_carried.empty();
}

std::optional<Rect> SceneMover::follow(Scene& scene, const Project& before, const Project& after)
{
    const auto [old, site] = onlyChangedSite(before, after);
    const std::vector<std::string> leaders = old && site ? movedInstances(*old, *site) : std::vector<std::string>();
    if (leaders.empty() || !findCarried(scene, *site, leaders))
        return std::nullopt;
    const auto isCarried = [this](std::size_t index) { return std::ranges::binary_search(m_carried, index); };
    const std::string& siteInstance = scene.rooms[m_carried.front()].key.siteInstance;
    std::optional<Point> travel;
    for (const std::string& id : leaders) {
        const Instance& instance = *site->instance(id);
        const SceneRoom& own = *scene.find({siteInstance, id});
        const SceneRoom* parent =
            instance.attachment ? scene.find({siteInstance, instance.attachment->parent}) : nullptr;
        const Point place =
            parent ? attachedPosition(parent->bounds.moved(-own.siteOrigin), own.bounds.size(), *instance.attachment)
                   : instance.position;
        const Point way = place + own.siteOrigin - own.bounds.origin();
        if ((parent && isCarried(parent - scene.rooms.data())) || travel.value_or(way) != way)
            return std::nullopt;
        travel = way;
    }

    Rect damage;
    std::set<std::string> siteInstances;
    for (const std::size_t index : m_carried) {
        SceneRoom& room = scene.rooms[index];
        damage = damage.united(room.bounds).united(room.bounds.moved(*travel));
        scene.areas[index] = room.bounds = room.bounds.moved(*travel);
        siteInstances.insert(room.key.siteInstance);
    }
    // Tiles may reach out of their room, and neighbours' rules see across the seam.
    damage = damage.grown(std::max(scene.areas[m_carried.front()].width, scene.areas[m_carried.front()].height) / 4);
    findMeetingsOf(scene, m_carried);
    followLinks(scene, siteInstances, *old, *site, damage);
    for (const SceneLink& link : scene.links) {
        if (isCarried(link.from) != isCarried(link.to))
            damage = damage.united(scene.areas[link.from]).united(scene.areas[link.to]);
    }
    scene.bounds = {};
    for (const Rect& area : scene.areas)
        scene.bounds = scene.bounds.united(area);
    for (SceneSite& each : scene.sites) {
        Rect covered = siteInstances.contains(each.id) ? Rect() : each.bounds;
        for (const SceneRoom& room :
             std::span(scene.rooms).first(siteInstances.contains(each.id) ? scene.rooms.size() : 0))
            covered = room.key.siteInstance == each.id ? covered.united(room.bounds) : covered;
        if (const Rect was = std::exchange(each.bounds, covered); was != covered && scene.sites.size() > 1)
            damage = damage.united(was).united(covered);
    }
    for (ScenePortal& portal : scene.portals) {
        portal.from += isCarried(portal.fromRoom) ? Vec(*travel) : Vec();
        if (portal.to && isCarried(portal.toRoom))
            *portal.to += Vec(*travel);
        // An arc swings wide of its ends.
        if (isCarried(portal.fromRoom) || isCarried(portal.toRoom))
            damage = damage.united(scene.bounds.grown(std::max(scene.bounds.width, scene.bounds.height) / 4));
    }
    return damage;
}

} // namespace rw
