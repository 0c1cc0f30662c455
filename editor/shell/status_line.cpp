#include "editor/shell/status_line.h"

#include "core/registry/validation.h"
#include "core/render/qt_types.h"
#include "editor/pages/page.h"
#include "editor/shell/workspace.h"
#include "runtime-preview/engine/engine.h"

namespace rw::editor {

QString statusHint(const Workspace& app)
{
    if (!app.document.isOpen())
        return {};
    if (app.tabs.page())
        return app.tabs.page()->hint();
    if (const RegistryModel& model = app.table; !app.tabs.showsCanvas()) {
        const std::string fault =
            model.hasCurrent()
                ? faultOfCell(model.table().columns()[model.columnAt(model.current().x)], model.cellAt(model.current()))
                : "";
        return fault.empty() ? "Type or press Enter to edit a cell  ·  Delete sets it to null  ·  Right-click for rows "
                               "and columns"
                             : toQt("This cell is wrong: " + fault);
    }
    if (!app.play.isPlaying())
        return app.tools.hint();
    const QString pause = app.actions.named("play.pause")->keyOrTitle();
    if (app.play.isPaused())
        return "Paused; edit anything, and " + pause + " goes on  ·  " + app.tools.hint();
    return QString(app.document.project().settings->movement == Movement::TopDown
                       ? "Arrows or WASD walk  ·  Space attacks"
                       : "Arrows run and climb  ·  Space jumps  ·  X attacks")
           + "  ·  C spins  ·  E talks  ·  Q drinks  ·  " + pause + " pauses  ·  "
           + app.actions.named("play.stop")->keyOrTitle() + " stops";
}

QString statusPlace(const Workspace& app)
{
    if (!app.tabs.showsCanvas())
        return {};
    const std::optional<Vec> point =
        app.play.isRunning() ? app.play.engine()->state().player().body.position : app.tools.hovered();
    const SceneRoom* edited = app.view.isEditing() ? app.view.selected() : nullptr;
    const SceneRoom* placed = !point                                             ? nullptr
                              : edited && toBox(edited->bounds).contains(*point) ? edited
                                                                                 : app.view.roomAt(*point);
    QStringList parts;
    if (placed)
        parts.append(toQt(placed->key.instance));
    if (const auto room = placed ? app.document.resolver().ground(*placed) : nullptr) {
        const Point cell = floorDiv(floored(*point) - placed->bounds.origin(), room->room->tileSize);
        parts.append(QString("%1, %2").arg(cell.x).arg(cell.y));
        if (const TerrainType* terrain = room->terrainAt(cell))
            parts.append(toQt(terrain->key));
    }
    if (app.view.depth())
        parts.append(QString("depth %1 only").arg(*app.view.depth()));
    const double percent = app.camera.zoom() * 100;
    parts.append(QString::number(percent, 'f', percent < 10 ? 1 : 0) + " %");
    return parts.join("  ·  ");
}

} // namespace rw::editor
