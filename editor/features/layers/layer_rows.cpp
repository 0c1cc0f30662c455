#include "core/edit/layer_edits.h"
#include "core/edit/project_layers.h"
#include "core/foreign/linked.h"
#include "core/render/qt_types.h"
#include "editor/features/layers/layer_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

void toggle(EditorContext& editor, const std::string& room, const Layer& layer, bool lock)
{
    const Phrase step = lock ? (layer.locked ? Tr::tr("Unlock %1") : Tr::tr("Lock %1"))
                             : (layer.look.visible ? Tr::tr("Hide %1") : Tr::tr("Show %1"));
    editor.document.apply(step.with(layer.name),
                          changeLayer(editor.document.project(), room, layer.id, [lock](Layer& changed) {
                              bool& flag = lock ? changed.locked : changed.look.visible;
                              flag = !flag;
                              return Result<>();
                          }));
}

void askForName(EditorContext& editor, const Layer& layer)
{
    editor.messages.prompt(
        Tr::tr("Rename the layer"), toQt(layer.name),
        [&editor, set = setting(layerChanger(editor, layer, "name"), &Layer::name)](const std::string& name) {
            editor.document.apply(Tr::tr("Rename a layer"), set(editor.document.committed(), name));
        });
}

std::vector<Row> menuOfLayer(EditorContext& editor, const Shared<Layer>& layer)
{
    editor.selection.setLayer(layer->id);
    std::vector rows{menuRow(Tr::tr("Rename…"), [&editor, layer] { askForName(editor, *layer); })};
    for (const char* action :
         {"layer.raise", "layer.lower", "layer.duplicate",
          definitionOf(editor.document.project(), *layer) ? "layer.unshare" : "layer.spread", "layer.remove"})
        rows.push_back(editor.actions.rowOf(action));
    return rows;
}

/// Whose it is, where that is not plain: a room's own among the project's, or the project's with overrides.
QString noteOn(const Project& project, const Room& room, const Layer& layer)
{
    QStringList notes;
    if (definitionOf(project, layer) ? !layer.overrides.empty() : followsProjectLayers(project, room))
        notes.append(layer.overrides.empty() ? Tr::tr("this room") : Tr::tr("overridden"));
    else if (definitionOf(project, layer) && !followsProjectLayers(project, room))
        notes.append(Tr::tr("shared"));
    if (isOwnLayer(layer))
        notes.append(Tr::tr("not in the game"));
    if (layer.walls)
        notes.append(Tr::tr("walls"));
    if (layer.look.inFront)
        notes.append(Tr::tr("in front"));
    return notes.join(", ");
}

QString iconOf(const Layer& layer)
{
    if (layer.as<TileLayer>() && !layer.as<TileLayer>()->rules.empty())
        return "rules";
    if (layer.as<GroupLayer>())
        return "folder";
    return layer.as<DataLayer>() || layer.as<UnknownLayer>() ? "table" : toQt(layer.kind());
}

} // namespace

std::vector<Row> layerRows(EditorContext& editor)
{
    std::vector<Row> rows;
    const Room* room = editor.selection.room();
    if (!room)
        return rows;
    // The list runs from the top layer down, with each group above its members.
    std::vector<std::ptrdiff_t> firstRowAt{0};
    const auto listed = std::make_shared<std::vector<Id>>();
    const auto moving = [&editor, listed, name = room->name](const Shared<Layer>& layer) {
        return [&editor, listed, name, layer](int onto, DropSide side) {
            const LayerPlace place = side == DropSide::Above ? LayerPlace::Above
                                     : side == DropSide::On  ? LayerPlace::Inside
                                                             : LayerPlace::Below;
            applyLayerMove(editor, Tr::tr("Move layer %1").with(layer->name), *layer,
                           moveLayerTo(editor.document.committed(), name, layer->id, place, (*listed)[onto]));
            editor.selection.setLayer(layer->id);
        };
    };
    for (const Shared<Layer>& layer : room->layers) {
        firstRowAt.resize(layer->nesting + 1);
        const Row row{
            .look = {.label = toQt(layer->name),
                     .detail = noteOn(editor.document.project(), *room, *layer),
                     .iconName = iconOf(*layer),
                     .indent = layer->nesting,
                     .selected = layer.get() == editor.selection.layer(),
                     .dimmed = !layer->look.visible,
                     .buttons = {layer->locked ? "locked" : "unlocked", layer->look.visible ? "shown" : "hidden"},
                     .tips = {layer->locked ? Tr::tr("Unlock") : Tr::tr("Lock"),
                              layer->look.visible ? Tr::tr("Hide") : Tr::tr("Show")}},
            .click = [&editor, id = layer->id] { editor.selection.setLayer(id); },
            .doubleClick = [&editor, layer] { askForName(editor, *layer); },
            .pressButton = [&editor, name = room->name,
                            layer](int button) { toggle(editor, name, *layer, button == 0); },
            .menu = [&editor, layer] { return menuOfLayer(editor, layer); },
            .move = moving(layer),
            .holdsRows = layer->as<GroupLayer>() != nullptr};
        listed->insert(listed->begin() + firstRowAt.back(), layer->id);
        rows.insert(rows.begin() + firstRowAt.back(), row);
        firstRowAt.push_back(firstRowAt.back() + 1);
    }
    return rows;
}

} // namespace rw::editor
