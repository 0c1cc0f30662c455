#include "core/layout/site_json.h"

#include "core/layout/site_layout.h"
#include "core/layout/world_layout.h"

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

Json layoutAsJson(const Project& project, const World& world)
{
    Json sites = Json::array(Json::Layout::Block);
    for (const auto& [id, origin] : siteOrigins(project, world))
        sites.push(
            Json::object().add("id", id).add("site", world.sites.find(id)->site).add("x", origin.x).add("y", origin.y));
    Json links = Json::array(Json::Layout::Block);
    for (const auto& [key, link] : world.links)
        links.push(linkAsJson(link));
    return Json::object(Json::Layout::Block).add("sites", std::move(sites)).add("links", std::move(links));
}

Json linkAsJson(const WorldLink& link)
{
    Json json = Json::object().add("from", link.from.siteInstance).add("fromRoom", link.from.instance);
    return json.add("to", link.to.siteInstance).add("toRoom", link.to.instance).add("twoWay", link.twoWay);
}

} // namespace rw
