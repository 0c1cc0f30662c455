#include "app/command.h"
#include "core/base/text.h"
#include "core/edit/kept_tiles.h"
#include "core/edit/lookup.h"
#include "core/edit/paint_edits.h"
#include "core/foreign/linked.h"
#include "core/foreign/tiled_conventions.h"
#include "core/model/layer_groups.h"
#include "importers/linked/linked_game.h"

namespace rw::app {
namespace {

/// By the name that it has here or had in its game. The room's own come first.
Result<const Tileset*> tilesetCalled(const Project& project, const Room& room, const std::string& name)
{
    std::vector<std::string> candidates = room.usedTilesets();
    for (const auto& [other, tileset] : project.tilesets) {
        if (linkOf(*tileset)["file"] == linkOf(room)["file"])
            candidates.push_back(other);
    }
    candidates.push_back(name);
    for (const auto& [other, tileset] : project.tilesets)
        candidates.push_back(other);
    for (const std::string& candidate : candidates) {
        const Tileset* tileset = project.tileset(candidate);
        if (tileset
            && (candidate == name || tileset->extras[tiled::notesKey]["name"] == name
                || linkOf(*tileset)["name"] == name || linkOf(*tileset)["title"] == name))
            return tileset;
    }
    return lookUp(project.tilesets, name, "the project", "tileset");
}

Result<Tile> tileCalled(const Project& project, const Room& room, const std::string& words)
{
    const std::size_t colon = words.rfind(':');
    RW_TRY(const Tileset* tileset, tilesetCalled(project, room, words.substr(0, colon)));
    const std::string place = words.substr(colon + 1);
    const std::vector<int> cell = parseIntegers(place);
    if (tileset->isCollection() ? tileset->details({.image = place}) != nullptr
                                : cell.size() == 2 && Rect::at({}, tileset->gridSize()).contains({cell[0], cell[1]}))
        return Tile{tileset->name,
                    tileset->isCollection() ? TileKey{.image = place} : TileKey{.row = cell[1], .column = cell[0]}};
    return tileset->isCollection() ? fail("'{}' is a collection, and has no image '{}'", tileset->name, place)
                                   : fail("'{}' has {} columns and {} rows, counted from 0, and so no tile {}",
                                          tileset->name, tileset->gridSize().x, tileset->gridSize().y, place);
}

/// The values of an LDtk grid also go by their numbers.
Result<std::string> keyCalled(const Layer& layer, const std::string& word)
{
    const std::vector<std::string> legend = keyGridOf(layer) ? keyGridOf(layer)->legend : std::vector<std::string>();
    const Json& values = linkOf(layer)["values"];
    if (!values.isArray() || !parseInteger(word) || std::ranges::count(legend, word) > 0)
        return word;
    const auto place = static_cast<std::size_t>(std::ranges::find(values.items(), parseInteger(word), &Json::integer)
                                                - values.items().begin());
    if (parseInteger(word) == 0)
        return "";
    return place < std::min(legend.size(), values.items().size())
               ? Result<std::string>(legend[place])
               : fail("the layer '{}' has no value {}", layer.name, word);
}

Result<Project> paintCells(const Project& project, const Arguments& arguments)
{
    RW_TRY(const Room* room, lookUpRoom(project, arguments.text("ROOM")));
    RW_TRY(const Layer* layer, layerCalled(*room, arguments.text("--layer"), [&](const Layer& each) {
               return each.as<TileLayer>() ? !arguments.has("--value") : keyGridOf(each) && !arguments.has("--tile");
           }));
    const Rect all = room->cellsOf(*layer);
    const Point at = arguments.pair("--at");
    const Size size = arguments.pair("--size", {1, 1});
    if (!all.contains(at) || size.x < 1 || size.y < 1)
        return all.contains(at)
                   ? fail("the size must be at least 1x1")
                   : fail("{},{} is outside '{}', which is {}x{}", at.x, at.y, layer->name, all.width, all.height);
    BrushCell brush;
    if (arguments.has("--tile")) {
        RW_TRY(brush.tile, tileCalled(project, *room, arguments.text("--tile")));
    }
    RW_TRY(brush.terrain, keyCalled(*layer, arguments.text("--value")));
    return paint(project, room->name, layer->id, CellSet::rectangle(Rect::at(at, glm::min(size, all.size() - at))),
                 {{brush}, [](Point) { return 1; }});
}

std::string checkOneBrush(const Arguments& arguments)
{
    if (std::ranges::count_if(std::array{"--tile", "--value", "--erase"},
                              [&](const char* name) { return arguments.has(name); })
        != 1)
        return "give exactly one of --tile, --value and --erase";
    return arguments.has("--tile") && arguments.text("--tile").find(':') == std::string::npos
               ? "--tile takes TILESET:COLUMN,ROW"
               : "";
}

Result<Project> withEachChosenRoom(Project project, const Arguments& arguments,
                                   const std::function<Result<Project>(const Project&, const std::string&)>& edit)
{
    std::vector<std::string> names = arguments.has("--all") ? std::vector<std::string>() : arguments.texts("[ROOM]");
    for (const auto& [name, room] : arguments.has("--all") ? project.rooms : ByName<Room>())
        names.push_back(name);
    for (const std::string& name : names) {
        RW_TRY(project, edit(project, name));
    }
    return project;
}

Result<Project> retile(const Project& project, const Arguments& arguments)
{
    return withEachChosenRoom(project, arguments, retileRoom);
}

Result<Project> runAutomapping(const Project& project, const Arguments& arguments)
{
    IdSource ids = IdSource::random();
    std::set<std::string> warned;
    return withEachChosenRoom(
        project, arguments, [&](const Project& before, const std::string& name) -> Result<Project> {
            RW_TRY(const Room* room, lookUpRoom(before, name));
            // A linked folder has its rule maps among its rooms.
            if (arguments.has("--all") && automap::looksLikeRuleMap(*room))
                return before;
            RW_TRY(const RuleMaps rules,
                   readRuleMaps(projectFolder(arguments).value_or(Path()), before, name, arguments.text("--rules")));
            for (const Error& warning : rules.warnings)
                printWarnings(warned.insert(warning.text()).second ? Warnings{warning} : Warnings());
            return automapRoom(before, name, rules, ids);
        });
}

std::string checkChosenRooms(const Arguments& arguments)
{
    return arguments.has("[ROOM]") == arguments.has("--all") ? "give either rooms or --all" : "";
}

} // namespace

Commands cellCommands()
{
    const Parameter rooms{"[ROOM]", "The rooms", Form::Texts};
    const Parameter all{"--all", "Every room", Form::Flag};
    return {{"room paint",
             "Paint or erase a block of cells",
             "room paint cellar --layer Ground --at 2,3 --size 4x1 --tile stone:1,0",
             {{"ROOM", "The room"},
              {.name = "--layer", .help = "Its name", .valueName = "NAME", .required = true},
              {.name = "--at", .help = "The top left cell", .form = Form::Point, .required = true},
              {"--size", "In cells; 1x1 by default", Form::Size},
              {"--tile", "A tile of a sheet, or with TILESET:IMAGE of a collection", Form::Text, "TILESET:COLUMN,ROW"},
              {"--value", "A terrain type or data key, or the number of an IntGrid value", Form::Text, "KEY"},
              {"--erase", "Empty the cells", Form::Flag}},
             paintCells,
             checkOneBrush},
            {"room retile",
             "Work out every tile that rules make afresh",
             "room retile --all",
             {rooms, all},
             retile,
             checkChosenRooms},
            {"room automap",
             "Run Tiled's automapping rules",
             "room automap town --rules maps/rules.txt",
             {rooms,
              all,
              {.name = "--rules", .help = "A rule map, or a list of them", .valueName = "FILE", .required = true}},
             runAutomapping,
             checkChosenRooms}};
}

} // namespace rw::app
