#include "core/json/json_scanner.h"
#include "core/layout/seams.h"
#include "importers/formats.h"
#include "importers/ldtk/ldtk_project.h"

namespace rw {
namespace {

using namespace ldtk;

Result<std::string> placeLevel(Definitions& project, const Json& level, JsonFaults& faults, const Path& source)
{
    const std::string wanted = JsonFields(level, faults).text("identifier");
    RW_TRY(std::string placed, project.job.place(&Project::rooms, "room", wanted, source,
                                                 [&](const std::string& name, Id id) -> Result<Room> {
                                                     RW_TRY(Room room, readLevel(project, level, faults, id));
                                                     room.name = name;
                                                     return room;
                                                 }));
    project.job.noteRoom(placed, wanted, project.file);
    return placed;
}

Result<std::string> placeSeparateLevel(Definitions& project, const Path& file, const Path& source)
{
    RW_TRY(const std::string text, project.job.read(file));
    RW_TRY(const Json own, inFile(file.string(), parseJson(text)));
    JsonFaults faults(text);
    noteUnread(project, own, "Level");
    return inFile(file.string(), placeLevel(project, own, faults, source));
}

/// Returns the room's name. A level whose file is missing, or in a linked game damaged, gets one too, so that its place
/// is kept.
Result<std::string> importLevel(Definitions& project, const Json& level)
{
    const Path source = project.job.partOf(project.file, keyOf(level));
    if (level["layerInstances"].isArray() || level["externalRelPath"].text().empty())
        return placeLevel(project, level, project.faults, source);
    const Path file = followPath(project.file, level["externalRelPath"].text());
    if (project.job.exists(file)) {
        Result<std::string> room = placeSeparateLevel(project, file, source);
        if (room || !project.job.game)
            return room;
        project.job.game->faults.push_back(room.error());
    } else {
        project.warn(fmt::format("the level '{}' is missing; its place is kept", file.string()));
    }
    const Room* earlier = project.job.importedFrom(&Project::rooms, source);
    return earlier ? earlier->name : unusedName(usableName(level["identifier"].text()), project.job.project().rooms);
}

/// Rooms that touch are linked anyway. This adds those above and below one another, and those that overlap.
void linkNeighbours(Site& site, std::span<const Json> levels, const std::map<std::string, std::string>& instances)
{
    for (const Json& level : levels) {
        for (const Json& neighbour : level["__neighbours"].items()) {
            const auto other = instances.find(neighbour.find("levelIid") ? neighbour["levelIid"].text()
                                                                         : neighbour["levelUid"].text());
            const std::string& own = instances.at(keyOf(level));
            if (other != instances.end() && other->second != own && neighbour["dir"].text().size() == 1
                && !site.links.contains(linkKey(own, other->second)))
                site.links = site.links.with(linkKey(own, other->second), Link{own, other->second});
        }
    }
}

Result<> importWorld(Definitions& project, const Json& world, const std::string& name)
{
    const std::span<const Json> levels = JsonFields(world, project.faults).list("levels");
    const std::string& layout = world["worldLayout"].text();
    const bool linear = layout.starts_with("Linear");
    Site site;
    std::map<std::string, std::string> instances;
    Point next{};
    for (const Json& level : levels) {
        JsonFields fields(level, project.faults);
        const Size size(fields.integer("pxWid", {1, pixels.high}), fields.integer("pxHei", {1, pixels.high}));
        Instance instance{
            .position = linear ? next : Point(fields.integer("worldX", pixels, 0), fields.integer("worldY", pixels, 0)),
            .depth = fields.integer("worldDepth", {-limits::depth, limits::depth}, 0),
            .order = static_cast<int>(site.instances.size())};
        RW_TRY(instance.room, importLevel(project, level));
        if (!project.job.project().room(instance.room)) {
            instance.standInSize = size;
            instance.extras.addUnless({}, linkKeyName, project.job.game ? Json().add("part", keyOf(level)) : Json());
        }
        const int axis = layout == "LinearVertical" ? 1 : 0;
        next[axis] = std::min(next[axis] + size[axis], pixels.high);
        const std::string id =
            unusedName(instance.room, [&](const std::string& other) { return site.instance(other); });
        instances[keyOf(level)] = id;
        site.instances = site.instances.with(id, std::move(instance));
    }
    RW_CHECK(project.faults.orValue(0));
    site = withInferredConnections(project.job.project(), std::move(site));
    linkNeighbours(site, levels, instances);
    if (project.job.game && linear)
        site.extras.add(linkKeyName, Json().add("hasNoPositions", true));
    return project.job.addSiteAndWorld(
        site, name, &world == &project.root ? project.file : project.job.partOf(project.file, keyOf(world)));
}

void addCommands(const Definitions& project)
{
    Settings settings = *project.job.project().settings;
    const Json link = Json().add(linkKeyName, project.job.linkTo(project.file, ""));
    for (const Json& command : project.root["customCommands"].items())
        settings.commands.push_back({command["command"].text(), command["command"].text(), "", true, link});
    project.job.project() = project.job.project().with(std::move(settings));
}

} // namespace

Json ldtk::summaryOf(const Json& root)
{
    return Json().add("nextUid", root["nextUid"]).add("defs", root["defs"]);
}

Result<> importLdtk(ImportJob& job, const Path& file,
                    std::string text) // NOLINT(performance-unnecessary-value-param): as every format
{
    RW_TRY(const Json root, parseJson(text));
    if (root.find("layerInstances"))
        return fail("this is one level of an LDtk project; import its .ldtk file, which has the tilesets and rules");
    JsonFaults faults(text);
    JsonFields fields(root, faults);
    if (!root["defs"].isObject())
        fields.reject("defs", "must be an object, with the project's layers and tilesets");
    if (!root["levels"].isArray() && !root["worlds"].isArray())
        fields.reject("levels", "must be a list");
    const std::span<const Json> worlds = fields.list("worlds");
    RW_CHECK(faults.orValue(0));

    Definitions project{job, file, root, faults};
    RW_CHECK(readTilesets(project));
    readTerrainTypes(project);
    RW_CHECK(readEntityClasses(project));
    if (worlds.empty() || !root["levels"].empty())
        RW_CHECK(importWorld(project, root, file.stem().string()));
    for (const Json& world : worlds)
        RW_CHECK(importWorld(project, world, worlds.size() == 1 ? file.stem().string() : world["identifier"].text()));
    if (job.game) {
        job.game->files[job.game->keyOf(file)].summary = summaryOf(root);
        addCommands(project);
        return {};
    }
    noteUnread(project, root, "Root");
    warnOfUnread(project);
    return {};
}

} // namespace rw
