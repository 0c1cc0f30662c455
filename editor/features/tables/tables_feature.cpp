#include "editor/features/tables/tables_feature.h"

#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/game_tables.h"
#include "editor/features/tables/table_page.h"
#include "editor/features/tables/table_parts.h"
#include "editor/ui/tr.h"

#include <numeric>

namespace rw::editor {

namespace {

void addTableKeys(Registrar& add)
{
    add.keys(Tr::tr("In a table"),
             {{"table.key.edit", Tr::tr("Edit the Cell"), "", {"Return", "Enter", "F2"}},
              {"table.key.fill", Tr::tr("Fill the Selection with What Is Typed"), "", {"Ctrl+Return", "Ctrl+Enter"}},
              {"table.key.toggle", Tr::tr("Tick or Untick the Cell"), "", {"Space"}},
              {"table.key.left", Tr::tr("Left"), "", {"Left"}},
              {"table.key.right", Tr::tr("Right"), "", {"Right"}},
              {"table.key.up", Tr::tr("Up"), "", {"Up"}},
              {"table.key.down", Tr::tr("Down"), "", {"Down"}},
              {"table.key.next", Tr::tr("Next Cell"), "", {"Tab"}},
              {"table.key.previous", Tr::tr("Previous Cell"), "", {"Backtab"}},
              {"table.key.pageUp", Tr::tr("Page Up"), "", {"PgUp"}},
              {"table.key.pageDown", Tr::tr("Page Down"), "", {"PgDown"}},
              {"table.key.first", Tr::tr("First Column"), "", {"Home"}},
              {"table.key.last", Tr::tr("Last Column"), "", {"End"}}});
}

void askForNewTable(EditorContext& editor)
{
    QString missing;
    for (const GameTable& table : gameTables())
        missing = missing.isEmpty() && editor.document.hasProject()
                          && !editor.document.project().registry(table.draft.recordType)
                      ? toQt(table.draft.recordType)
                      : missing;
    editor.messages.prompt(Tr::tr("New table, named:"), missing, [&editor](const std::string& name) {
        IdSource ids = IdSource::random();
        if (editor.document.apply(Tr::tr("New table %1").with(name), addTable(editor.document.committed(), name, ids)))
            editor.tabs.show("table", name);
    });
}

void deleteTable(TablePage& page)
{
    EditorContext& editor = page.editor();
    const std::string name = page.name();
    std::vector<std::size_t> rows(page.model.table().rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::vector<Use> uses = usesOfRows(editor.document.project(), name, rows);
    for (Use& use : uses)
        use.onDelete = Reference::OnDelete::Unsaid;
    editor.messages.confirmIfUsed(Tr::tr("Delete table %1").with(name), textsOf(uses), "", [&editor, name] {
        editor.document.apply(Tr::tr("Delete table %1").with(name), removeTable(editor.document.committed(), name));
    });
}

void addWholeTableActions(Registrar& add, EditorContext& editor)
{
    const auto asking = [&editor](const QString& title, FileRequest::Mode mode,
                                  void (RegistryModel::*use)(const Path&)) {
        return onTable(editor, [=](TablePage& page) {
            page.editor().messages.chooseFiles({title,
                                                mode,
                                                Tr::tr("CSV and TSV"),
                                                {"csv", "tsv", "txt"},
                                                [model = QPointer(&page.model), use](const std::vector<Path>& paths) {
                                                    if (model && model->isShown())
                                                        std::invoke(use, *model, paths.front());
                                                }});
        });
    };
    const Requirement table = tableWhere(editor, {}, {});
    const Requirement database = Needs(editor).document
                                 && Requirement(Tr::tr("This file is a single table"),
                                                [&editor] { return editor.document.project().manifest.has_value(); });
    add.actions({Menu::Data, 0},
                {{"table.new", Tr::tr("New Table…"), "table", {}, [&editor] { askForNewTable(editor); }, database},
                 {"table.delete", Tr::tr("Delete Table"), "", {}, onTable(editor, deleteTable), database && table}});
    add.actions({Menu::Data, 40},
                {{"table.find",
                  Tr::tr("Find and Replace in the Table"),
                  "search",
                  {"Ctrl+F"},
                  onTable(editor, [](TablePage& page) { emit page.model.findWanted(); }),
                  table},
                 {"table.import",
                  Tr::tr("Replace Rows from CSV or TSV…"),
                  "import",
                  {},
                  asking(Tr::tr("Replace the rows"), FileRequest::Mode::File, &RegistryModel::importCsv),
                  table},
                 {"table.export",
                  Tr::tr("Export as CSV or TSV…"),
                  "export",
                  {},
                  asking(Tr::tr("Export the table"), FileRequest::Mode::NewFile, &RegistryModel::exportCsv),
                  table}});
}

std::vector<Row> registryRows(EditorContext& editor)
{
    std::vector<Row> rows;
    for (const auto& [name, registry] : editor.document.project().registries) {
        Row& row = rows.emplace_back(tabRow(editor, "table", name, name, "table"));
        row.look.detail = QString::number(registry->table.rows.size());
        row.menu = [&editor, own = name] {
            editor.tabs.show("table", own);
            return std::vector{editor.actions.rowOf("view.splitTab"), editor.actions.rowOf("table.import"),
                               editor.actions.rowOf("table.export"), editor.actions.rowOf("table.delete")};
        };
    }
    return rows;
}

} // namespace

std::function<void()> onTable(EditorContext& editor, std::function<void(TablePage&)> run)
{
    return [&editor, run = std::move(run)] { run(*editor.tabs.pageAs<TablePage>()); };
}

Requirement tableWhere(EditorContext& editor, const QString& whyNot, std::function<bool(const RegistryModel&)> test)
{
    const Requirement shown(Tr::tr("Open a table first"),
                            [&editor] { return editor.tabs.pageAs<TablePage>() != nullptr; });
    return !test ? shown : shown && Requirement(whyNot, [&editor, test = std::move(test)] {
                               return test(editor.tabs.pageAs<TablePage>()->model);
                           });
}

void registerTables(Registrar& add, EditorContext& editor)
{
    addWholeTableActions(add, editor);
    addRowActions(add, editor);
    addColumnActions(add, editor);
    addTableKeys(add);
    add.selectionCommands(makeTableCommands(editor));
    add.tab({.kind = "table",
             .icon = "table",
             .qml = "TableTab.qml",
             .make = [&editor](const std::string& name) { return std::make_unique<TablePage>(editor, name); },
             .help = "registries.md"});
    add.projectSection({40,
                        "Registries",
                        Tr::tr("Registries"),
                        Tr::tr("registry"),
                        [&editor] { return registryRows(editor); },
                        {"table.new"}});
    add.destination<CellLocation>([&editor](const CellLocation& cell) {
        auto* page = qobject_cast<TablePage*>(editor.tabs.show("table", cell.table));
        if (page)
            page->model.reveal(cell.row, cell.column);
        return page != nullptr;
    });
    // Without a project there is no canvas to begin on.
    QObject::connect(&editor.document, &Document::replaced, &editor, [&editor] {
        if (const ByName<Registry>& all = editor.document.project().registries;
            !editor.document.hasProject() && !all.empty())
            editor.tabs.show("table", all.entry(0).first);
    });
}

} // namespace rw::editor
