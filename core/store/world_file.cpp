#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {

std::string fileText(const World& world)
{
    Json sites = Json::array(Json::Layout::Block);
    for (const auto& [id, placed] : world.sites)
        sites.push(
            Json::object().add("id", id).add("site", placed.site).add("at", placed.position).addMissing(placed.extras));
    Json file = withProperties(fileHeader("world").add("id", world.id.text()), world.properties, world.extras);
    return toFileText(file.add("sites", std::move(sites)));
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
            world.sites =
                world.sites.with(id, {line.text("site"), line.point("at", coordinateRange, Point{}), line.rest()});
        }
        world.extras = file.rest();
        return world;
    });
}

} // namespace rw
