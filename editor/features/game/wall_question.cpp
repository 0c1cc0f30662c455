#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/edit/wall_edits.h"
#include "core/registry/game_tables.h"
#include "editor/features/game/game_parts.h"
#include <QRegularExpression>

namespace rw::editor {
namespace {

Result<Project> withTypeSolid(const Project& project, const std::string& type)
{
    const Registry* rules = project.registry(objectRulesTable);
    const auto column = rules ? rules->table.findColumn("is_solid") : std::nullopt;
    const auto row =
        column ? Reference{.target = objectRulesTable, .targetColumn = keyColumnOf(project, objectRulesTable)}.rowOf(
                     project, type)
               : std::nullopt;
    return row ? setCell(project, objectRulesTable, *row, *column, true)
               : failure(Tr::tr("ObjectRules has no row for '%1'").with(type));
}

bool isGround(const Room& room, const Layer& layer)
{
    int count = 0;
    if (const auto* tiles = layer.as<TileLayer>())
        tiles->cells.forEachIn(room.cellsOf(layer), [&](Point, TileCell) { ++count; });
    return count == room.cellsOf(layer).width * room.cellsOf(layer).height;
}

void askForWalls(EditorContext& editor)
{
    std::map<std::string, int> layers;
    std::set<std::string> types;
    for (const auto& [name, room] : editor.document.project().rooms) {
        types.insert(room->terrain().legend.begin(), room->terrain().legend.end());
        for (const Shared<Layer>& layer : room->layers) {
            if (canGiveWalls(*layer) && !isGround(*room, *layer))
                ++layers[layer->name];
        }
    }
    QStringList captions;
    std::vector<std::function<Result<Project>(const Project&)>> edits;
    for (const std::string& type : types) {
        captions.append(Tr::tr("The terrain type %1").with(type));
        edits.emplace_back([type](const Project& project) { return withTypeSolid(project, type); });
    }
    std::vector<std::pair<std::string, int>> commonest(layers.begin(), layers.end());
    std::ranges::stable_sort(commonest, std::greater(), [](const auto& each) {
        return std::pair(
            toQt(each.first)
                .contains(QRegularExpression("wall|solid|block|colli", QRegularExpression::CaseInsensitiveOption)),
            each.second);
    });
    for (const auto& [name, count] : commonest) {
        captions.append(Tr::tr("The layer %1").with(name));
        edits.emplace_back([own = name](const Project& project) { return makeWallsOf(project, own); });
    }
    if (captions.isEmpty())
        return editor.messages.inform(
            Tr::tr("Nothing is solid yet: paint the terrain, or add a layer and make it the walls"));
    editor.messages.prompt({Tr::tr("What is solid?"),
                            Tr::tr("Play and the checks need to know where the walls are. A layer that you choose "
                                   "stays their source, in every room. If there are none yet, cancel, and later use "
                                   "Room › Choose the Walls."),
                            Tr::tr("Use It"),
                            {{"choice:Walls", Tr::tr("Walls"), Prompt::Field::Kind::Choice, {}, captions}},
                            [&editor, edits](const QStringList& answers) {
                                editor.document.apply(Tr::tr("Choose the walls"),
                                                      edits[answers[0].toInt()](editor.document.committed()));
                            }});
}

} // namespace

void addWallQuestion(Registrar& add, EditorContext& editor)
{
    add.actions({Menu::Room, 71}, {{"game.walls",
                                    Tr::tr("Choose the Walls…"),
                                    "",
                                    {},
                                    [&editor] { askForWalls(editor); },
                                    Needs(editor).project}});
}

} // namespace rw::editor
