#include "core/layout/world_layout.h"

#include "core/base/limits.h"
#include "core/layout/site_layout.h"
#include "core/model/layer_groups.h"

#include <glm/common.hpp>

namespace rw {

std::vector<std::pair<const Object*, Point>> anchorObjects(const Room& room)
{
    std::vector<std::pair<const Object*, Point>> anchors;
    for (const Shared<Layer>& layer : room.layers) {
        const auto* objects = layer->as<ObjectLayer>();
        if (!objects)
            continue;
        for (const Shared<Object>& object : objects->objects) {
            if (object->className == anchorClass)
                anchors.emplace_back(object.get(), rounded(object->position + offsetOf(room, *layer)));
        }
    }
    return anchors;
}

std::map<std::string, Point> anchorsOf(const Project& project, const Site& site)
{
    std::map<std::string, Point> positions;
    const std::vector<PlacedInstance> layout =
        site.anchors.empty() ? std::vector<PlacedInstance>() : layOut(project, site);
    for (const auto& [name, anchor] : site.anchors) {
        const auto placed = std::ranges::find(layout, anchor.instance, &PlacedInstance::id);
        const Room* room = placed == layout.end() ? nullptr : project.room(placed->instance->room);
        if (!room)
            continue;
        for (const auto& [object, position] : anchorObjects(*room)) {
            if (object->id == anchor.object)
                positions[name] = placed->bounds.origin() + position;
        }
    }
    return positions;
}

std::map<std::string, Point> siteOrigins(const Project& project, const World& world)
{
    std::map<std::string, std::map<std::string, Point>> anchorsBySite;
    const auto anchorAt = [&](const std::string& id, const std::string& anchor) -> std::optional<Point> {
        const SiteInstance* placed = world.sites.find(id);
        const Site* site = placed ? project.site(placed->site) : nullptr;
        if (!site)
            return std::nullopt;
        if (!anchorsBySite.contains(site->name))
            anchorsBySite[site->name] = anchorsOf(project, *site);
        const std::map<std::string, Point>& anchors = anchorsBySite[site->name];
        return anchors.contains(anchor) ? std::optional(anchors.at(anchor)) : std::nullopt;
    };

    std::map<std::string, Point> origins;
    for (const auto& entry : world.sites) {
        // Climb to a site that has its place, then work each out on the way back down.
        std::vector<std::pair<std::string, Point>> path;
        std::string id = entry.first;
        while (origins.emplace(id, world.sites.find(id)->position).second) {
            const std::optional<Join>& join = world.sites.find(id)->join;
            const std::optional<Point> own = join ? anchorAt(id, join->anchor) : std::nullopt;
            const std::optional<Point> parents = own ? anchorAt(join->parent, join->parentAnchor) : std::nullopt;
            if (!parents)
                break;
            path.emplace_back(id, *parents - *own);
            id = join->parent;
        }
        for (Point origin = origins[id]; !path.empty(); path.pop_back())
            origins[path.back().first] = origin =
                glm::clamp(origin + path.back().second, -limits::coordinate - 1, limits::coordinate + 1);
    }
    return origins;
}

} // namespace rw
