#include "core/layout/site_json.h"

#include "core/layout/site_layout.h"

namespace rw {

Json layoutAsJson(const Project& project, const Site& site)
{
    Json rooms = Json::array(Json::Layout::Block);
    for (const auto& [id, instance, bounds] : layOut(project, site)) {
        Json room = Json::object().add("id", id).add("room", instance->room).add("x", bounds.x).add("y", bounds.y);
        rooms.push(room.add("width", bounds.width).add("height", bounds.height).add("depth", instance->depth));
    }
    Json links = Json::array(Json::Layout::Block);
    for (const auto& [key, link] : site.links)
        links.push(Json::object().add("from", link->from).add("to", link->to).add("twoWay", link->twoWay));
    return Json::object(Json::Layout::Block).add("rooms", std::move(rooms)).add("links", std::move(links));
}

Json layoutAsJson(const World& world)
{
    Json sites = Json::array(Json::Layout::Block);
    for (const auto& [id, placed] : world.sites)
        sites.push(Json::object()
                       .add("id", id)
                       .add("site", placed.site)
                       .add("x", placed.position.x)
                       .add("y", placed.position.y));
    return Json::object(Json::Layout::Block).add("sites", std::move(sites));
}

} // namespace rw
