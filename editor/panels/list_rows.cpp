#include "core/render/qt_types.h"
#include "editor/pages/pages.h"
#include "editor/panels/panel_rows.h"
#include "editor/shell/workspace.h"

#include <QDir>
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
                      .selected = std::ranges::count(app.palette.terrains().inks, type.key, &Ink::terrain) > 0},
             .click = [&app, ink = Ink{{}, type.key}] {
                 if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
                     app.palette.chooseAlso(ink);
                 else
                     app.palette.choose(Stamp::of(ink));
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
                              .buttons = {"pencil"}},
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
        const QString folder = info.path();
        rows.push_back(
            {.look = {.label = info.fileName(),
                      .detail = !info.exists()                        ? "not found"
                                : folder.startsWith(QDir::homePath()) ? "~" + folder.mid(QDir::homePath().size())
                                                                      : folder,
                      .iconName = info.isFile() ? "table" : "folder",
                      .dimmed = !info.exists()},
             .click = [&app, path] { app.files.open(path); }});
    }
    return rows;
}

std::vector<Row> searchRows(Workspace& app, const QString& query)
{
    constexpr std::size_t most = 200;
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    std::vector<Row> rows;
    const auto offer = [&](Row::Look look, std::function<void()> use) {
        const auto matches = [&](const QString& word) { return look.label.contains(word, Qt::CaseInsensitive); };
        if (rows.size() < most && std::ranges::all_of(words, matches))
            rows.push_back({std::move(look), std::move(use)});
    };
    for (EditorAction* action : app.actions.all()) {
        if (action->isEnabled())
            offer({action->title(), action->keyText(), action->icon()}, [action] { action->trigger(); });
    }
    for (const auto& entry : app.document.project().rooms) {
        offer({toQt(entry.first), "room", "room"}, [&app, name = entry.first] {
            app.tabs.showCanvas();
            app.view.reveal(name);
        });
    }
    for (const auto& entry : app.document.project().registries)
        offer({toQt(entry.first), "registry", "table"}, [&app, name = entry.first] { app.tabs.showRegistry(name); });
    return rows;
}

} // namespace rw::editor
