#include "core/render/qt_types.h"
#include "core/terrain/biome.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/panels/panel_rows.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

template <class T, class RowOf>
void addSection(std::vector<Row>& rows, Workspace& app, const QString& title, const ByName<T>& things, RowOf rowOf)
{
    if (things.empty())
        return;
    const bool folded = app.panels.isFolded(title);
    rows.push_back({.look = {.label = title,
                             .detail = QString::number(things.size()),
                             .iconName = folded ? "right" : "down",
                             .heading = true},
                    .click = [&app, title] { app.panels.toggleFolded(title); }});
    if (folded)
        return;
    for (const auto& [name, thing] : things) {
        Row row = rowOf(name, *thing);
        row.look.label = toQt(name);
        rows.push_back(std::move(row));
    }
}

Row subjectRow(Workspace& app, const Subject& subject, const QString& icon)
{
    return {.look = {.iconName = icon,
                     .selected = app.tabs.showsCanvas() && app.view.subject() == subject && !app.view.selected()},
            .click =
                [&app, subject] {
                    app.tabs.showCanvas();
                    app.view.show(subject);
                },
            .subject = subject.kind == Subject::Kind::Site ? std::optional(subject) : std::nullopt};
}

Row roomRow(Workspace& app, const Room& room)
{
    return {.look = {.detail = QString("%1×%2").arg(room.size.x).arg(room.size.y),
                     .iconName = "room",
                     .selected = app.tabs.showsCanvas() && app.view.selectedRoom() == &room},
            .click =
                [&app, name = room.name] {
                    app.tabs.showCanvas();
                    app.view.reveal(name);
                },
            .doubleClick =
                [&app] {
                    if (app.view.selected())
                        app.tools.editRoom(RoomKey(app.view.selected()->key));
                },
            .subject = Subject{Subject::Kind::Room, room.name}};
}

} // namespace

std::vector<Row> projectRows(Workspace& app)
{
    const Project& project = app.document.project();
    std::vector<Row> rows;
    addSection(rows, app, "Worlds", project.worlds, [&](const std::string& name, const World&) {
        return subjectRow(app, {Subject::Kind::World, name}, "world");
    });
    addSection(rows, app, "Sites", project.sites, [&](const std::string& name, const Site&) {
        return subjectRow(app, {Subject::Kind::Site, name}, "site");
    });
    addSection(rows, app, "Rooms", project.rooms,
               [&](const std::string&, const Room& room) { return roomRow(app, room); });
    addSection(rows, app, "Registries", project.registries, [&](const std::string& name, const Registry& registry) {
        return Row{.look = {.detail = QString::number(registry.table.rows.size()),
                            .iconName = "table",
                            .selected = app.tabs.registry() == name},
                   .click = [&app, name] { app.tabs.showRegistry(name); }};
    });
    const auto opening = [&app](std::shared_ptr<Page> (*make)(Workspace&, Id)) {
        return [&app, make](const std::string&, const auto& thing) {
            const std::shared_ptr<Page> page = make(app, thing.id);
            return Row{.look = {.iconName = page->icon(),
                                .selected = app.tabs.page() && app.tabs.page()->key() == page->key()},
                       .click = [&app, page] { app.tabs.showPage(page); }};
        };
    };
    ByName<std::string> biomes;
    for (const std::string& id : biomeIds(project))
        biomes = biomes.with(id, id);
    addSection(rows, app, "Biomes", biomes, [&app](const std::string& id, const std::string&) {
        return Row{
            .look = {.iconName = "biome", .selected = app.tabs.page() && app.tabs.page()->key() == "biome " + id},
            .click = [&app, id] { app.tabs.showPage(makeBiomePage(app, id)); }};
    });
    addSection(rows, app, "Playtests", project.playtests, opening(makePlaytestPage));
    addSection(rows, app, "Tilesets", project.tilesets, opening(makeTilesetPage));
    addSection(rows, app, "Rule sets", project.ruleSets, opening(makeRulesPage));
    addSection(rows, app, "Sprites", project.sprites, opening(makeSpritePage));
    return rows;
}

} // namespace rw::editor
