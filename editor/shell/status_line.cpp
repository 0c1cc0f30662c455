#include "editor/shell/status_line.h"

#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"

namespace rw::editor {

QString statusHint(const EditorContext& editor)
{
    if (const TabPage* page = editor.tabs.page())
        return page->hint();
    if (!editor.tabs.showsCanvas())
        return {};
    return editor.viewport.isPlaying() ? editor.viewport.simulation()->hint() : editor.viewport.tools.hint();
}

QString statusPlace(const EditorContext& editor)
{
    if (!editor.tabs.canvasIsShown())
        return {};
    const Viewport& viewport = editor.viewport;
    const std::optional<Vec> point =
        viewport.isRunning() ? viewport.simulation()->player().position : viewport.tools.hovered();
    const SceneRoom* edited = editor.selection.isEditing() ? editor.selection.placed() : nullptr;
    const SceneRoom* placed = !point                                      ? nullptr
                              : edited && editor.selection.isOver(*point) ? edited
                                                                          : editor.view.roomAt(*point);
    QStringList parts;
    if (placed)
        parts.append(toQt(placed->key.instance));
    if (const auto room = placed ? editor.document.resolver().ground(*placed) : nullptr) {
        const Point cell = room->room->relief().cellAt(*point - Vec(placed->bounds.origin()));
        parts.append(QString("%1, %2").arg(cell.x).arg(cell.y));
        if (const TerrainType* terrain = room->terrainAt(cell))
            parts.append(toQt(terrain->key));
        if (!room->room->heights.cells.empty())
            parts.append(Tr::tr("height %1").with(int{room->room->heights.cells.at(cell)}));
    }
    if (editor.view.depth())
        parts.append(Tr::tr("depth %1 only").with(*editor.view.depth()));
    const double percent = viewport.camera.zoom() * 100;
    parts.append(QString::number(percent, 'f', percent < 10 ? 1 : 0) + " %");
    return parts.join("  ·  ");
}

QStringList toolbarOf(const EditorContext& editor)
{
    QStringList ids;
    auto add = [&ids, last = -1](const QString& id, int group) mutable {
        if (std::exchange(last, group) != group && !ids.isEmpty())
            ids.append("-");
        ids.append(id);
    };
    if (!editor.tabs.canvasIsShown())
        return ids;

    // In a room, the tools for cells and those for objects take turns, and each set offers the way to the other.
    const ToolBox& tools = editor.viewport.tools;
    const Mode mode = editor.viewport.mode();
    for (const ToolGroup group : {ToolGroup::Rooms, ToolGroup::Navigation, ToolGroup::Cells, ToolGroup::Objects}) {
        bool wanted = true;
        for (const ToolDefinition& tool : tools.all()) {
            if (tool.group == group && mode == (tool.isInsideRoom() ? Mode::Paint : Mode::Arrange)
                && std::exchange(wanted, mode == Mode::Arrange || group == tools.group()))
                add(tool.id, static_cast<int>(group));
        }
    }
    for (const ToolbarButton& button : editor.contributions.toolbar) {
        if (button.isShown())
            add(button.action, 100 + button.order / 10);
    }
    return ids;
}

} // namespace rw::editor
