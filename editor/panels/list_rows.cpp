#include "core/registry/game_tables.h"
#include "core/render/qt_types.h"
#include "editor/pages/pages.h"
#include "editor/panels/panel_rows.h"
#include "editor/panels/row_menu.h"
#include "editor/session/paths.h"
#include "editor/shell/workspace.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace rw::editor {

std::vector<Row> terrainRows(Workspace& app)
{
    std::vector<Row> rows;
    for (const TerrainType& type : app.document.resolver().terrainTypes().all()) {
        rows.push_back(
            {.look = {.label = toQt(type.key),
                      .detail = type.isSolid()                     ? "blocks"
                                : type.shape != TerrainShape::Open ? toQt(terrainShapeWords.of(type.shape))
                                : type.speed != 1                  ? QString("speed ×%1").arg(type.speed)
                                                                   : "",
                      .swatch = toQt(type.color),
                      .selected = std::ranges::count(app.palette.terrains().legend, type.key, &BrushCell::terrain) > 0},
             .click =
                 [&app, brushCell = BrushCell{{}, type.key}] {
                     if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
                         app.palette.chooseAlso(brushCell);
                     else
                         app.palette.choose(Stamp::of(brushCell));
                 },
             .menu =
                 [&app] {
                     return std::vector{
                         menuRow("Edit the Terrain Types", [&app] { app.tabs.showRegistry(objectRulesTable); })};
                 }});
    }
    return rows;
}

std::vector<Row> classRows(Workspace& app)
{
    std::vector<Row> rows{
        {.look = {.label = "No class", .iconName = "objects", .selected = app.palette.className().empty()},
         .click = [&app] { app.palette.chooseClass({}); }}};
    for (const bool builtIn : {false, true}) {
        for (const auto& [name, kind] : app.document.project().settings->allClasses()) {
            if (builtInClasses().contains(name) == builtIn)
                rows.push_back(
                    {.look = {.label = toQt(name),
                              .swatch = toQt(kind.color),
                              .selected = name == app.palette.className(),
                              .buttons = {"pencil"},
                              .tips = {"Edit the Class"}},
                     .click = [&app, chosen = name] { app.palette.chooseClass(chosen); },
                     .pressButton = [&app, chosen = name](int) { app.tabs.showPage(makeClassesPage(app), chosen); }});
        }
    }
    return rows;
}

std::vector<Row> historyRows(Workspace& app)
{
    const History& history = app.document.history();
    std::vector<Row> rows;
    rows.reserve(history.steps().size());
    for (std::size_t step = 0; step < history.steps().size(); ++step) {
        rows.push_back({.look = {.label = toQt(history.steps()[step].label),
                                 .selected = step == history.position(),
                                 .dimmed = step > history.position()},
                        .click = [&app, step] { app.document.goTo(step); }});
    }
    return rows;
}

std::vector<Row> recentRows(Workspace& app)
{
    std::vector<Row> rows;
    for (const QString& path : app.preferences.recent()) {
        const QFileInfo info(path);
        const auto forget = [&app, path] { app.preferences.removeRecent(path); };
        rows.push_back({.look = {.label = info.fileName(),
                                 .detail = info.exists() ? briefPath(info.path()) : "not found",
                                 .iconName = info.isFile() ? "table" : "folder",
                                 .dimmed = !info.exists()},
                        .click = [&app, path] { app.files.open(path); },
                        .menu = [forget] { return std::vector{menuRow("Remove from This List", forget)}; }});
    }
    return rows;
}

} // namespace rw::editor
