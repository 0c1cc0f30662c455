#include "core/layout/site_json.h"
#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

Json writeSiteInstance(const std::string& id, const SiteInstance& placed)
{
    Json line = Json::object().add("id", id).add("site", placed.site);
    if (!placed.join || placed.position != Point{})
        line.add("at", placed.position);
    if (const std::optional<Join>& join = placed.join)
        line.add("join", Json::object()
                             .add("anchor", join->anchor)
                             .add("to", join->parent)
                             .add("toAnchor", join->parentAnchor)
                             .addMissing(join->extras));
    return line.addMissing(placed.extras);
}

SiteInstance readSiteInstance(JsonFields& line)
{
    SiteInstance placed{line.text("site"), line.point("at", coordinateRange, Point{})};
    if (const Json& json = line.take("join"); !json.isNull()) {
        JsonFields join(json, line.faults());
        placed.join = {join.text("anchor"), join.text("to"), join.text("toAnchor"), join.rest()};
    }
    placed.extras = line.rest();
    return placed;
}

} // namespace

std::string fileText(const World& world)
{
    Json sites = Json::array(Json::Layout::Block);
    for (const auto& [id, placed] : world.sites)
        sites.push(writeSiteInstance(id, placed));
    Json links = Json::array(Json::Layout::Block);
    for (const auto& [key, link] : world.links)
        links.push(linkAsJson(link).addMissing(link.extras));
    Json file = withProperties(fileHeader("world").add("id", world.id.text()), world.properties, world.extras);
    return toFileText(file.add("sites", std::move(sites)).addUnless(Json::array(), "links", std::move(links)));
}

Result<World> readWorld(std::string_view text, const std::string& name)
{
    return readProjectFile(text, "world", [&](JsonFields& file) {
        World world{.id = readId(file), .name = name, .properties = readProperties(file)};
        for (const Json& json : file.list("sites")) {
            JsonFields line(json, file.faults());
            const std::string id = line.text("id");
            if (world.sites.contains(id))
                line.reject("id", fmt::format("is '{}' for two sites of this world", id));
            world.sites = world.sites.with(id, readSiteInstance(line));
        }
        for (const Json& json : file.list("links")) {
            JsonFields line(json, file.faults());
            WorldLink link{{line.text("from"), line.text("fromRoom")},
                           {line.text("to"), line.text("toRoom")},
                           line.flag("twoWay", true),
                           line.rest()};
            if (const WorldLink* earlier = world.links.find(link.key()))
                absorbLink(link, *earlier);
            world.links = world.links.with(link.key(), link);
        }
        world.extras = file.rest();
        return world;
    });
}

} // namespace rw
