#include "core/edit/dungeon_edits.h"

#include "core/edit/layer_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/layout/seams.h"
#include "core/model/names.h"
#include "core/navigation/navmask.h"

namespace rw {
namespace {

struct Landmark {
    Rect cells;
    std::string name;
    std::string className;
    std::string key;
};

std::vector<Landmark> landmarksOf(const Dungeon& dungeon)
{
    const auto at = [](Point cell) { return Rect::at(cell, {1, 1}); };
    std::vector<Landmark> marks{
        {dungeon.temple, "temple"}, {at(dungeon.start), "", "start"}, {at(dungeon.goal), "", "goal"}};
    for (std::size_t index = 0; index < dungeon.keys.size(); ++index) {
        marks.push_back({at(dungeon.keys[index]), "", "key", std::to_string(index + 1)});
        marks.push_back({at(dungeon.doors[index]), "", "door", std::to_string(index + 1)});
    }
    return marks;
}

/// Keys are named after the dungeon, to keep them apart from those of another.
Result<Project> addPart(const Project& project, const std::string& name, const std::string& dungeonName,
                        const Dungeon& dungeon, const Rect& part, IdSource& ids)
{
    const Size tile = project.settings->tileSize;
    RW_TRY(Project changed, newRoom(project, name, part.size(), tile, ids));
    TerrainLayer terrain;
    std::array<std::uint16_t, 3> values{};
    std::ranges::transform(dungeonTerrain(project), values.begin(),
                           [&](const std::string& type) { return terrain.cellFor(type).value(); });
    terrain.cells = Grid<std::uint16_t>::fromRows(part.size(), [&](int y, std::span<std::uint16_t> row) {
        for (int x = 0; x < part.width; ++x)
            row[x] = values[static_cast<std::size_t>(dungeon.cells[part.origin() + Point(x, y)])];
    });
    RW_TRY(changed, changeLayer(changed, name, changed.room(name)->terrainLayer().id, [&](Layer& layer) {
               layer.content = terrain;
               return Result<>();
           }));
    for (const Landmark& mark : landmarksOf(dungeon)) {
        if (!part.overlaps(mark.cells))
            continue;
        const Box box = toBox(Rect::at((mark.cells.origin() - part.origin()) * tile, mark.cells.size() * tile));
        const bool isPoint = mark.className == "start" || mark.className == "key";
        Object object{.id = ids.next(),
                      .name = mark.name,
                      .className = mark.className,
                      .shape = isPoint ? Shape::Point : Shape::Rectangle,
                      .position = isPoint ? box.centre() : box.origin(),
                      .size = isPoint ? Vec() : box.size()};
        if (!mark.key.empty())
            object.properties.push_back({"key", "text", dungeonName + ' ' + mark.key});
        RW_TRY(changed, addObject(changed, name, object, ids));
    }
    return changed;
}

bool corridorCrosses(const Dungeon& dungeon, const Rect& from, const Rect& to)
{
    const Side side = seamBetween(from, to)->side;
    const Rect shared = stripBeyond(from, side).intersected(to);
    for (int index = 0; index < shared.width * shared.height; ++index) {
        const Point cell = shared.origin() + Point(index % shared.width, index / shared.width);
        if (dungeon.cells[cell] != Dungeon::Cell::Wall && dungeon.cells[cell - stepTo(side)] != Dungeon::Cell::Wall)
            return true;
    }
    return false;
}

} // namespace

std::array<std::string, 3> dungeonTerrain(const Project& project)
{
    const TerrainTypes types(project);
    const auto open = [&](const char* key) { return types.contains(key) && !types[key].isSolid() ? key : ""; };
    return {types["stone_wall"].isSolid() ? "stone_wall" : std::string(solidTerrain), open("path"), open("floor")};
}

Result<Project> addDungeonRoom(const Project& project, const std::string& name, const Dungeon& dungeon, IdSource& ids)
{
    return addPart(project, name, name, dungeon, dungeon.cells.area, ids);
}

Result<Project> addDungeonSite(const Project& project, const std::string& name, const Dungeon& dungeon, IdSource& ids)
{
    RW_TRY(Project changed, newSite(project, name, ids));
    std::map<std::string, Rect> parts;
    for (const Rect& part : dungeon.parts) {
        const std::string room = fmt::format("{}-{:02}", name, parts.size() + 1);
        parts[room] = part;
        RW_TRY(changed, addPart(changed, room, name, dungeon, part, ids));
        RW_TRY(changed, addInstance(changed, name, room, room, part.origin() * project.settings->tileSize));
    }
    const Site joined = withInferredConnections(changed, *changed.site(name));
    Site site = joined;
    for (const auto& [key, link] : joined.links) {
        if (!corridorCrosses(dungeon, parts.at(link->from), parts.at(link->to)))
            site.links = site.links.without(key);
    }
    return changed.with(std::move(site));
}

} // namespace rw
