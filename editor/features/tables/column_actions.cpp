#include "core/edit/registry_edits.h"
#include "core/registry/cell_text.h"
#include "core/registry/column_edits.h"
#include "core/registry/row_edits.h"
#include "editor/features/tables/table_page.h"
#include "editor/features/tables/table_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

/// From the answers to Add Column: its name, its type and its value in every row.
Result<Table> withAskedColumn(const Table& table, const std::string& recordType, const QStringList& answers)
{
    IdSource ids = IdSource::random();
    RW_TRY(Table added, withColumnAdded(table, answers[0].toStdString(), std::string(columnTypes[answers[1].toInt()]),
                                        ids, recordType));
    const std::size_t column = added.columns().size() - 1;
    const std::string owner = added.columns()[column].owner();
    RW_TRY(const Json value,
           answers[2].isEmpty() ? Json() : parseCell(added.columns()[column], answers[2].toStdString()));
    for (std::size_t row = 0; row < added.rows.size() && !value.isNull(); ++row) {
        if (owner.empty() || added.cell(row, 0).text() == owner) {
            RW_TRY(added, added.withCell(row, column, value));
        }
    }
    return added;
}

void askForColumn(TablePage& page)
{
    using Kind = Prompt::Field::Kind;
    QStringList types;
    for (const std::string_view type : columnTypes)
        types.append(toQt(type));
    const auto accept = [model = QPointer(&page.model)](const QStringList& answers) {
        if (model && model->isShown()
            && model->replace(Tr::tr("Add a column"), withAskedColumn(model->table(), model->recordType(), answers)))
            model->moveTo({model->size().x - 1, model->current().y});
    };
    // Tried on no rows, so that it is quick enough to ask at each key.
    const auto obstacle = [empty = withRows(page.model.table(), {}),
                           type = page.model.recordType()](const QStringList& answers) {
        const Result<Table> tried = withAskedColumn(empty, type, answers);
        return tried ? QString() : toQt(tried.error().cause);
    };
    page.editor().messages.prompt(
        {Tr::tr("Add a column"),
         Tr::tr("The default goes into every row. With none, they are null."),
         Tr::tr("Add"),
         {{"answerField", Tr::tr("Name")},
          {"choice:Type", Tr::tr("Type"), Kind::Choice, QString::number(types.indexOf("string")), types},
          {.id = "defaultField", .label = Tr::tr("Default"), .optional = true}},
         accept,
         obstacle});
}

/// Moves the current column so many places, or with none deletes it.
void reshape(TablePage& page, const Phrase& step, int by)
{
    const RegistryModel& model = page.model;
    const Point place = model.current();
    const Result<Table> table =
        by == 0 ? withoutColumn(model.table(), model.currentColumn())
                : withColumnMoved(model.table(), model.currentColumn(), model.columnAt(place.x + by));
    changeColumns(page.editor(), model.name(), step.with(model.table().columns()[model.currentColumn()].name),
                  model.columnAt(std::min(place.x, place.x + by)),
                  Tr::tr("A game that reads this table by position will read the wrong columns."),
                  [table, name = model.name()](const Project& project) {
                      return table.and_then([&](const Table& each) { return withTable(project, name, each); });
                  });
}

} // namespace

void changeColumns(EditorContext& editor, const std::string& table, const QString& step, std::size_t firstColumn,
                   const QString& harm, const std::function<Result<Project>(const Project&)>& edit)
{
    const Result<Project> edited = edit(editor.document.committed());
    // No game can be reading a column that has never been saved.
    const std::optional<Document::Home>& home = editor.document.home();
    const Registry* saved = home ? home->saved.registry(table) : nullptr;
    if (!edited || !saved || firstColumn >= saved->table.columns().size())
        return void(editor.document.apply(step, edited));
    editor.messages.confirm({Tr::tr("%1?").with(step), harm, Tr::tr("Change It"), [&editor, step, edit] {
                                 editor.document.apply(step, edit(editor.document.committed()));
                             }});
}

void addColumnActions(Registrar& add, EditorContext& editor)
{
    const auto reshaping = [&editor](const Phrase& step, int by) {
        return onTable(editor, [step, by](TablePage& page) { reshape(page, step, by); });
    };
    const auto has = [&editor](int by) {
        return tableWhere(editor, Tr::tr("There is no column there"), [by](const RegistryModel& model) {
            return model.current().x + by >= 0 && model.current().x + by < model.size().x;
        });
    };
    add.actions({Menu::Data, 30},
                {{"table.cells.addColumn",
                  Tr::tr("Add Column…"),
                  "column",
                  {},
                  onTable(editor, askForColumn),
                  tableWhere(editor, {}, {})},
                 {"table.cells.columnLeft",
                  Tr::tr("Move Column Left"),
                  "",
                  {},
                  reshaping(Tr::tr("Move the column %1"), -1),
                  has(-1)},
                 {"table.cells.columnRight",
                  Tr::tr("Move Column Right"),
                  "",
                  {},
                  reshaping(Tr::tr("Move the column %1"), 1),
                  has(1)},
                 {"table.cells.deleteColumn",
                  Tr::tr("Delete Column"),
                  "",
                  {},
                  reshaping(Tr::tr("Delete the column %1"), 0),
                  has(0)},
                 {"table.cells.sort",
                  Tr::tr("Sort the View by This Column"),
                  "",
                  {},
                  onTable(editor, [](TablePage& page) { page.model.cycleSort(page.model.current().x); }),
                  has(0)}});
}

} // namespace rw::editor
