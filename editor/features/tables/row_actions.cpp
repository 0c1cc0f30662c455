#include "core/edit/references.h"
#include "core/registry/row_edits.h"
#include "editor/features/tables/table_page.h"
#include "editor/features/tables/table_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

void addRow(TablePage& page)
{
    RegistryModel& model = page.model;
    IdSource ids = IdSource::random();
    const std::size_t row = model.hasCurrent() ? model.currentRow() + 1 : model.table().rows.size();
    if (model.replace(Tr::tr("Add a row"), withRowInserted(model.table(), row, ids, model.recordType())))
        model.reveal(row, 0);
}

void duplicateRows(TablePage& page)
{
    RegistryModel& model = page.model;
    IdSource ids = IdSource::random();
    std::vector<std::size_t> rows = model.selectedRows();
    std::ranges::sort(rows, std::greater());
    Table table = model.table();
    for (const std::size_t row : rows)
        table = withRowDuplicated(table, row, ids);
    if (model.replace(Tr::tr("Duplicate rows"), table))
        model.reveal(rows.back() + 1, model.currentColumn());
}

void moveRows(RegistryModel& model, int by)
{
    const Rect rows = model.selection();
    Table table = model.table();
    for (int step = 0; step < rows.height; ++step) {
        const int y = by < 0 ? rows.y + step : rows.bottom() - 1 - step;
        table = withRowsSwapped(table, model.rowAt(y), model.rowAt(y + by));
    }
    if (model.replace(Tr::tr("Move rows"), table))
        model.select(model.current() + Point(0, by), model.corner() + Point(0, by));
}

void fillDown(TablePage& page)
{
    RegistryModel& model = page.model;
    const Rect places = model.selection();
    if (const int source = places.height == 1 ? places.y - 1 : places.y; source >= 0)
        model.fill(Tr::tr("Fill down"), places, [&](Point place) { return model.cellAt({place.x, source}); });
}

void deleteSelectedRows(TablePage& page)
{
    EditorContext& editor = page.editor();
    const std::vector<std::size_t> rows = page.model.selectedRows();
    const Result<Project> edited = deleteRows(editor.document.committed(), page.name(), rows);
    const QString step = Tr::tr("Delete %1 of %2").with(countOf(rows.size(), "row"), page.name());
    if (!edited)
        return editor.messages.refuse(edited.error());
    editor.messages.confirmIfUsed(step, textsOf(usesOfRows(editor.document.committed(), page.name(), rows)), "",
                                  [&editor, model = QPointer(&page.model), step, edited] {
                                      editor.document.apply(step, edited);
                                      if (model)
                                          model->moveTo(model->selection().origin());
                                  });
}

} // namespace

void goToTarget(TablePage& page, std::size_t column)
{
    const Project project = page.editor().document.project();
    const std::optional<Reference> reference = referenceOf(project, page.name(), column);
    const std::optional<std::size_t> row =
        reference->rowOf(project, page.model.table().cell(page.model.currentRow(), column));
    if (!row)
        return page.editor().messages.refuse(Tr::tr("this cell names no row of %1").with(reference->target));
    page.editor().navigator.reveal(CellLocation{reference->target, *row, reference->targetColumn.value_or(0)});
}

void addRowActions(Registrar& add, EditorContext& editor)
{
    const Requirement cell = tableWhere(editor, Tr::tr("Select a cell first"), &RegistryModel::hasCurrent);
    const auto canMove = [&](int by) {
        return cell
               && tableWhere(editor, Tr::tr("Turn the filter and the sorting off first"),
                             [](const RegistryModel& model) { return !model.isRearranged(); })
               && tableWhere(editor, Tr::tr("They are at the end already"), [by](const RegistryModel& model) {
                      return model.selection().y + by >= 0 && model.selection().bottom() + by <= model.size().y;
                  });
    };
    const auto moving = [&editor](int by) {
        return onTable(editor, [by](TablePage& page) { moveRows(page.model, by); });
    };
    add.actions({Menu::Data, 10},
                {{"table.cells.addRow",
                  Tr::tr("Add Row"),
                  "plus",
                  {"Ctrl+Return", "Ins"},
                  onTable(editor, addRow),
                  tableWhere(editor, Tr::tr("Add a column first"),
                             [](const RegistryModel& model) { return model.size().x > 0; })},
                 {"table.cells.duplicateRows",
                  Tr::tr("Duplicate Rows"),
                  "duplicate",
                  {"Ctrl+Shift+D"},
                  onTable(editor, duplicateRows),
                  cell},
                 {"table.cells.rowsUp", Tr::tr("Move Rows Up"), "up", {"Alt+Up"}, moving(-1), canMove(-1)},
                 {"table.cells.rowsDown", Tr::tr("Move Rows Down"), "down", {"Alt+Down"}, moving(1), canMove(1)},
                 {"table.cells.deleteRows",
                  Tr::tr("Delete Rows"),
                  "trash",
                  {"Shift+Delete"},
                  onTable(editor, deleteSelectedRows),
                  cell},
                 {"table.cells.fillDown", Tr::tr("Fill Down"), "", {"Ctrl+D"}, onTable(editor, fillDown), cell}});

    const auto refers = [&editor](const RegistryModel& model) {
        return referenceOf(editor.document.project(), model.name(), model.currentColumn()).has_value();
    };
    add.actions({Menu::Data, 20},
                {{"table.cells.target",
                  Tr::tr("Go to Target"),
                  "",
                  {"F12"},
                  onTable(editor, [](TablePage& page) { goToTarget(page, page.model.currentColumn()); }),
                  cell && tableWhere(editor, Tr::tr("This column refers to no other table"), refers)},
                 {"table.cells.uses",
                  Tr::tr("Find Uses of This Row"),
                  "",
                  {"Shift+F12"},
                  onTable(editor,
                          [&editor](TablePage& page) {
                              editor.navigator.reveal(UsesLocation{CellLocation{page.name(), page.model.currentRow()}});
                          }),
                  cell}});
}

} // namespace rw::editor
