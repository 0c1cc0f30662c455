#include "core/edit/layer_edits.h"

#include "core/render/qt_types.h"
#include "editor/panels/panel_rows.h"
#include "editor/panels/row_menu.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

void toggle(Workspace& app, const std::string& room, const Layer& layer, bool lock)
{
    const char* verb = lock ? (layer.locked ? "Unlock" : "Lock") : (layer.look.visible ? "Hide" : "Show");
    app.document.apply(fmt::format("{} {}", verb, layer.name),
                       changeLayer(app.document.project(), room, layer.id, [lock](Layer& changed) {
                           bool& flag = lock ? changed.locked : changed.look.visible;
                           flag = !flag;
                           return Result<>();
                       }));
}

void askForName(Workspace& app, const std::string& room, const Layer& layer)
{
    app.messages.prompt("Rename the layer", toQt(layer.name), [&app, room, id = layer.id](const std::string& name) {
        app.document.apply("Rename a layer", changeLayer(app.document.committed(), room, id, [&](Layer& changed) {
                               changed.name = name;
                               return Result<>();
                           }));
    });
}

std::vector<Row> menuOfLayer(Workspace& app, const std::string& room, const Shared<Layer>& layer)
{
    app.view.setLayer(layer->id);
    std::vector rows{menuRow("Rename…", [&app, room, layer] { askForName(app, room, *layer); })};
    for (const char* action : {"layer.raise", "layer.lower", "layer.duplicate", "layer.spread", "layer.remove"})
        rows.push_back(actionRow(app, action));
    return rows;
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

std::vector<Row> layerRows(Workspace& app)
{
    std::vector<Row> rows;
    const Room* room = app.view.selectedRoom();
    if (!room)
        return rows;
    // The list runs from the top layer down, with each group above its members.
    std::vector<std::ptrdiff_t> firstRowAt{0};
    for (const Shared<Layer>& layer : room->layers) {
        firstRowAt.resize(layer->nesting + 1);
        const Row row{
            .look = {.label = toQt(layer->name),
                     .detail = layer->look.inFront ? "in front" : "",
                     .iconName = iconOf(*layer),
                     .indent = layer->nesting,
                     .selected = layer.get() == app.view.layer(),
                     .dimmed = !layer->look.visible,
                     .buttons = {layer->locked ? "locked" : "unlocked", layer->look.visible ? "shown" : "hidden"},
                     .tips = {layer->locked ? "Unlock" : "Lock", layer->look.visible ? "Hide" : "Show"}},
            .click = [&app, id = layer->id] { app.view.setLayer(id); },
            .doubleClick = [&app, name = room->name, layer] { askForName(app, name, *layer); },
            .pressButton = [&app, name = room->name, layer](int button) { toggle(app, name, *layer, button == 0); },
            .menu = [&app, name = room->name, layer] { return menuOfLayer(app, name, layer); }};
        rows.insert(rows.begin() + firstRowAt.back(), row);
        firstRowAt.push_back(firstRowAt.back() + 1);
    }
    return rows;
}

} // namespace rw::editor
