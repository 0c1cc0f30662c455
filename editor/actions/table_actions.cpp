#include "editor/actions/table_actions.h"
#include "core/base/text.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/game_tables.h"
#include "core/registry/row_edits.h"
#include "core/render/qt_types.h"
#include "editor/actions/standard_actions.h"
#include "editor/shell/workspace.h"

#include <numeric>

namespace rw::editor {
namespace {

void addRowActions(Workspace& app)
{
    RegistryModel& model = app.table;
    const auto add = [&] {
        IdSource ids = IdSource::random();
        const std::size_t row = model.hasCurrent() ? app.table.currentRow() + 1 : model.table().rows.size();
        if (app.table.replace("Add a row", withRowInserted(model.table(), row, ids, model.recordType())))
            model.reveal(row, 0);
    };
    const auto duplicate = [&] {
        IdSource ids = IdSource::random();
        std::vector<std::size_t> rows = model.selectedRows();
        std::ranges::sort(rows, std::greater());
        Table table = model.table();
        for (const std::size_t row : rows)
            table = withRowDuplicated(table, row, ids);
        if (app.table.replace("Duplicate rows", table))
            model.reveal(rows.back() + 1, app.table.currentColumn());
    };
    const auto moving = [&](int by) {
        return [&, by] {
            const Rect rows = model.selection();
            Table table = model.table();
            for (int step = 0; step < rows.height; ++step) {
                const int y = by < 0 ? rows.y + step : rows.bottom() - 1 - step;
                table = withRowsSwapped(table, model.rowAt(y), model.rowAt(y + by));
            }
            if (app.table.replace("Move rows", table))
                model.select(model.current() + Point(0, by), model.corner() + Point(0, by));
        };
    };
    const auto canMove = [&](int by) {
        return [&, by] {
            return model.hasCurrent() && !model.isRearranged() && model.selection().y + by >= 0
                   && model.selection().bottom() + by <= model.size().y;
        };
    };
    const auto fillDown = [&] {
        const Rect places = model.selection();
        const int source = places.height == 1 ? places.y - 1 : places.y;
        if (source >= 0)
            model.fill("Fill down", places, [&](Point place) { return model.cellAt({place.x, source}); });
    };
    const auto hasCell = [&] { return model.hasCurrent(); };
    app.actions.addGroup({
        {"table.cells.addRow", "Add Row", "plus", {"Ctrl+Return", "Ins"}, add, [&] { return model.size().x > 0; }},
        {"table.cells.duplicateRows", "Duplicate Rows", "duplicate", {"Ctrl+Shift+D"}, duplicate, hasCell},
        {"table.cells.rowsUp", "Move Rows Up", "up", {"Alt+Up"}, moving(-1), canMove(-1)},
        {"table.cells.rowsDown", "Move Rows Down", "down", {"Alt+Down"}, moving(1), canMove(1)},
        {"table.cells.deleteRows", "Delete Rows", "trash", {"Shift+Delete"}, [&] { deleteSelectedRows(app); }, hasCell},
        {"table.cells.fillDown", "Fill Down", "", {"Ctrl+D"}, fillDown, hasCell},
    });
    app.actions.addGroup({
        {"table.cells.target",
         "Go to Target",
         "",
         {"F12"},
         [&] { goToTarget(app, app.table.currentColumn()); },
         [&] {
             return model.hasCurrent() && referenceOf(app.document.project(), model.name(), app.table.currentColumn());
         }},
        {"table.cells.uses",
         "Find Uses of This Row",
         "",
         {"Shift+F12"},
         [&] { app.panels.showUses(usesOfRows(app.document.project(), model.name(), {app.table.currentRow()})); },
         hasCell},
    });
}

void addWholeTableActions(Workspace& app)
{
    const auto isShown = [&app] { return app.table.isShown(); };
    app.actions.addGroup({
        {"table.find", "Find and Replace", "search", {"Ctrl+F"}, [&app] { emit app.table.findWanted(); }, isShown},
        {"table.import",
         "Replace Rows from CSV or TSV…",
         "import",
         {},
         [&app] { emit app.table.askForCsv(false); },
         isShown},
        {"table.export", "Export as CSV or TSV…", "export", {}, [&app] { emit app.table.askForCsv(true); }, isShown},
    });
    const auto add = [&app] {
        QString missing;
        for (const GameTable& table : gameTables())
            missing = missing.isEmpty() && app.document.hasProject()
                              && !app.document.project().registry(table.draft.recordType)
                          ? toQt(table.draft.recordType)
                          : missing;
        app.messages.prompt("New table, named:", missing, [&app](const std::string& name) {
            IdSource ids = IdSource::random();
            if (app.document.apply("New table " + name, addTable(app.document.committed(), name, ids)))
                app.tabs.showRegistry(name);
        });
    };
    const auto remove = [&app] {
        const std::string name = app.table.name();
        std::vector<std::size_t> rows(app.table.table().rows.size());
        std::iota(rows.begin(), rows.end(), 0);
        std::vector<Use> uses = usesOfRows(app.document.project(), name, rows);
        for (Use& use : uses)
            use.onDelete = Reference::OnDelete::Unsaid;
        app.messages.confirmIfUsed("Delete table " + name, textsOf(uses), "", [&app, name] {
            app.document.apply("Delete table " + name, removeTable(app.document.committed(), name));
        });
    };
    const auto inDatabase = [&app] { return app.document.project().manifest && !app.play.isRunning(); };
    app.actions.addGroup({
        {"table.new", "New Table…", "table", {}, add, inDatabase},
        {"table.delete",
         "Delete Table",
         "",
         {},
         remove,
         [&app, inDatabase] { return inDatabase() && app.table.isShown(); }},
    });
}

} // namespace

void deleteSelectedRows(Workspace& app)
{
    const std::vector<std::size_t> rows = app.table.selectedRows();
    const Result<Project> edited = deleteRows(app.document.committed(), app.table.name(), rows);
    const std::string step = fmt::format("Delete {} of {}", countOf(rows.size(), "row"), app.table.name());
    if (!edited)
        return app.messages.refuse(edited.error());
    app.messages.confirmIfUsed(step, textsOf(usesOfRows(app.document.committed(), app.table.name(), rows)), "",
                               [&app, step, edited] {
                                   app.document.apply(step, edited);
                                   app.table.moveTo(app.table.selection().origin());
                               });
}

void goToTarget(Workspace& app, std::size_t column)
{
    const Project project = app.document.project();
    const std::optional<Reference> reference = referenceOf(project, app.table.name(), column);
    const std::optional<std::size_t> row =
        reference->rowOf(project, app.table.table().cell(app.table.currentRow(), column));
    if (!row)
        return app.messages.refuse({fmt::format("this cell names no row of {}", reference->target)});
    app.showCell(reference->target, *row, reference->targetColumn.value_or(0));
}

void addTableActions(Workspace& app)
{
    addRowActions(app);
    addColumnActions(app);
    addWholeTableActions(app);
}

} // namespace rw::editor
