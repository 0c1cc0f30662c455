#include "core/edit/registry_edits.h"
#include "core/registry/column_edits.h"
#include "core/render/qt_types.h"
#include "editor/actions/standard_actions.h"
#include "editor/actions/table_actions.h"
#include "editor/shell/workspace.h"

namespace rw::editor {

void changeColumns(Workspace& app, const std::string& step, std::size_t firstColumn, const QString& harm,
                   const std::function<Result<Project>(const Project&)>& edit)
{
    const Result<Project> edited = edit(app.document.committed());
    // No game can be reading a column that has never been saved.
    const std::optional<Document::Home>& home = app.document.home();
    const Registry* saved = home ? home->saved.registry(app.table.name()) : nullptr;
    if (!edited || !saved || firstColumn >= saved->table.columns().size())
        return void(app.document.apply(step, edited));
    app.messages.confirm(toQt(step + '?'), harm, "Change It",
                         [&app, step, edit] { app.document.apply(step, edit(app.document.committed())); });
}

void addColumnActions(Workspace& app)
{
    RegistryModel& model = app.table;
    const auto add = [&] {
        app.messages.prompt("Add a column, named:", "", [&](const std::string& name) {
            IdSource ids = IdSource::random();
            if (app.table.replace("Add a column",
                                  withColumnAdded(model.table(), name, "string", ids, model.recordType())))
                model.moveTo({model.size().x - 1, model.current().y});
        });
    };
    const auto reshaping = [&](const char* step, int by) {
        return [&, step, by] {
            const Point place = model.current();
            const Result<Table> table =
                by == 0 ? withoutColumn(model.table(), app.table.currentColumn())
                        : withColumnMoved(model.table(), app.table.currentColumn(), model.columnAt(place.x + by));
            changeColumns(app, fmt::format("{} {}", step, model.table().columns()[app.table.currentColumn()].name),
                          model.columnAt(std::min(place.x, place.x + by)),
                          "A game that reads this table by position will read the wrong columns.",
                          [table, name = model.name()](const Project& project) {
                              return table.and_then([&](const Table& each) { return withTable(project, name, each); });
                          });
        };
    };
    const auto has = [&](int by) {
        return [&, by] { return model.current().x + by >= 0 && model.current().x + by < model.size().x; };
    };
    app.actions.addGroup({
        {"table.cells.addColumn", "Add Column…", "", {}, add, [&] { return model.isShown(); }},
        {"table.cells.columnLeft", "Move Column Left", "", {}, reshaping("Move the column", -1), has(-1)},
        {"table.cells.columnRight", "Move Column Right", "", {}, reshaping("Move the column", 1), has(1)},
        {"table.cells.deleteColumn", "Delete Column", "", {}, reshaping("Delete the column", 0), has(0)},
        {"table.cells.sort",
         "Sort the View by This Column",
         "",
         {},
         [&] { model.cycleSort(model.current().x); },
         has(0)},
    });
}

} // namespace rw::editor
