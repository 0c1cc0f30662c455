#include "core/render/qt_types.h"
#include "core/terrain/biome.h"
#include "editor/actions/renaming.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/panels/panel_rows.h"
#include "editor/panels/row_menu.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

template <class Things, class RowOf>
std::vector<Row> rowsOf(const Things& things, RowOf rowOf)
{
    std::vector<Row> rows;
    rows.reserve(things.size());
    for (const auto& [name, thing] : things) {
        rows.push_back(rowOf(name, thing));
        rows.back().look.label = toQt(name);
    }
    return rows;
}

/// For a subject, or a kind of art and a name.
template <class... Thing>
std::function<std::vector<Row>()> renameOrDelete(Workspace& app, const Thing&... thing)
{
    return [&app, thing...] {
        return std::vector{menuRow("Rename…", [&app, thing...] { renameAfterAsking(app, thing...); }),
                           menuRow("Delete from Project", [&app, thing...] { deleteAfterAsking(app, thing...); })};
    };
}

Row subjectRow(Workspace& app, const Subject& subject)
{
    return {.look = {.iconName = toQt(subjectWords.of(subject.kind)),
                     .selected = app.tabs.showsCanvas() && app.view.subject() == subject && !app.view.selected()},
            .click =
                [&app, subject] {
                    app.tabs.showCanvas();
                    app.view.show(subject);
                },
            .menu = renameOrDelete(app, subject),
            .subject = subject.kind == Subject::Kind::Site ? std::optional(subject) : std::nullopt};
}

Row roomRow(Workspace& app, const Room& room)
{
    const Subject subject{Subject::Kind::Room, room.name};
    const auto reveal = [&app, name = room.name] {
        app.tabs.showCanvas();
        app.view.reveal(name);
    };
    const auto edit = [&app] {
        if (app.view.selected())
            app.tools.editRoom(RoomKey(app.view.selected()->key));
    };
    const auto menu = [&app, subject, reveal, edit] {
        std::vector<Row> rows = renameOrDelete(app, subject)();
        rows.insert(rows.begin(), menuRow("Edit Room", [reveal, edit] {
                        reveal();
                        edit();
                    }));
        return rows;
    };
    return {.look = {.detail = QString("%1×%2").arg(room.size.x).arg(room.size.y),
                     .iconName = "room",
                     .selected = app.tabs.showsCanvas() && app.view.selectedRoom() == &room},
            .click = reveal,
            .doubleClick = edit,
            .menu = menu,
            .subject = subject};
}

Row registryRow(Workspace& app, const std::string& name, const Registry& registry)
{
    return {.look = {.detail = QString::number(registry.table.rows.size()),
                     .iconName = "table",
                     .selected = app.tabs.registry() == name},
            .click = [&app, name] { app.tabs.showRegistry(name); },
            .menu =
                [&app, name] {
                    app.tabs.showRegistry(name);
                    return std::vector{actionRow(app, "table.import"), actionRow(app, "table.export"),
                                       actionRow(app, "table.delete")};
                }};
}

Row pageRow(Workspace& app, const std::shared_ptr<Page>& page, std::function<std::vector<Row>()> menu = {})
{
    return {.look = {.iconName = page->icon(), .selected = app.tabs.page() && app.tabs.page()->key() == page->key()},
            .click = [&app, page] { app.tabs.showPage(page); },
            .menu = std::move(menu)};
}

std::vector<Row> biomeRows(Workspace& app)
{
    std::map<std::string, std::shared_ptr<Page>> pages;
    for (const std::string& id : biomeIds(app.document.project()))
        pages[id] = makeBiomePage(app, id);
    return rowsOf(pages, [&app](const std::string&, const std::shared_ptr<Page>& page) { return pageRow(app, page); });
}

} // namespace

std::vector<ProjectSection> projectSections(Workspace& app)
{
    const Project& project = app.document.project();
    const auto subjects = [&app](Subject::Kind kind) {
        return [&app, kind](const std::string& name, const auto&) { return subjectRow(app, {kind, name}); };
    };
    const auto art = [&app](std::shared_ptr<Page> (*make)(Workspace&, Id), ArtKind kind) {
        return [&app, make, kind](const std::string& name, const auto& thing) {
            return pageRow(app, make(app, thing->id), renameOrDelete(app, kind, name));
        };
    };
    const auto room = [&app](const std::string&, const Shared<Room>& each) { return roomRow(app, *each); };
    const auto registry = [&app](const std::string& name, const Shared<Registry>& each) {
        return registryRow(app, name, *each);
    };
    const auto playtest = [&app](const std::string&, const Shared<Playtest>& each) {
        return pageRow(app, makePlaytestPage(app, each->id));
    };
    const auto damaged = [&app](const std::string&, const Error& error) {
        return Row{.look = {.iconName = "error"},
                   .click = [&app, error] { app.messages.alert("This file cannot be read", error); }};
    };
    std::vector<ProjectSection> sections;
    const auto add = [&](ProjectSection section) { sections.push_back(std::move(section)); };
    add({"Damaged files", "damaged file", rowsOf(project.damaged, damaged), {"file.backups"}});
    add({"Worlds", "world", rowsOf(project.worlds, subjects(Subject::Kind::World)), {"site.newWorld"}});
    add({"Sites", "site", rowsOf(project.sites, subjects(Subject::Kind::Site)), {"site.new"}});
    add({"Rooms", "room", rowsOf(project.rooms, room), {"site.room", "terrain.dungeon"}});
    add({"Registries", "registry", rowsOf(project.registries, registry), {"table.new"}});
    add({"Biomes", "biome", biomeRows(app), {"terrain.newBiome"}});
    add({"Playtests", "playtest", rowsOf(project.playtests, playtest), {"play.newPlan", "play.runAll"}});
    add({"Tilesets",
         "tileset",
         rowsOf(project.tilesets, art(makeTilesetPage, ArtKind::Tileset)),
         {"assets.add", "assets.browse"}});
    add({"Rule sets", "rule set", rowsOf(project.ruleSets, art(makeRulesPage, ArtKind::RuleSet)), {"assets.newRules"}});
    add({"Sprites",
         "sprite",
         rowsOf(project.sprites, art(makeSpritePage, ArtKind::Sprite)),
         {"assets.add", "assets.browse"}});
    return sections;
}

std::vector<Row> projectRows(Workspace& app)
{
    std::vector<Row> rows;
    for (ProjectSection& section : projectSections(app)) {
        if (section.rows.empty())
            continue;
        const bool folded = app.panels.folded().contains(section.title);
        const auto menu = [&app, actions = section.actions] {
            std::vector<Row> lines;
            for (const QString& action : actions)
                lines.push_back(actionRow(app, action));
            return lines;
        };
        rows.push_back({.look = {.label = section.title,
                                 .detail = QString::number(section.rows.size()),
                                 .iconName = folded ? "right" : "down",
                                 .heading = true},
                        .click = [&app, title = section.title] { app.panels.toggleFolded(title); },
                        .menu = menu});
        if (!folded)
            std::ranges::move(section.rows, std::back_inserter(rows));
    }
    return rows;
}

} // namespace rw::editor
