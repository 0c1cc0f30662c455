#include "editor/shell/built_in.h"

#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

class CanvasPage : public TabPage {
public:
    using TabPage::TabPage;

    QString title() const override
    {
        return !m_editor.document.hasProject() ? QString()
               : m_editor.view.subject()       ? toQt(m_editor.view.subject()->name)
                                               : Tr::tr("Canvas");
    }
    QString icon() const override
    {
        return m_editor.view.subject() ? toQt(subjectWords.of(m_editor.view.subject()->kind)) : "world";
    }
};

std::vector<Row> inspectorRows(EditorContext& editor)
{
    Form form = editor.newForm();
    if (TabPage* page = editor.tabs.page(); page && !editor.selection.item()) {
        page->addFields(form);
    } else if (editor.document.hasProject()) {
        if (!editor.selection.item())
            editor.viewport.tools.addFields(form);
        for (const InspectorSection& section : editor.contributions.inspector) {
            if (section.appliesTo(editor.selection))
                section.build(form);
        }
    }
    return form.takeRows();
}

std::vector<Row> historyRows(Document& document)
{
    const History& history = document.history();
    std::vector<Row> rows;
    rows.reserve(history.steps().size());
    for (std::size_t step = 0; step < history.steps().size(); ++step)
        rows.push_back({.look = {.label = toQt(history.steps()[step].label),
                                 .selected = step == history.position(),
                                 .dimmed = step > history.position()},
                        .click = [&document, step] { document.goTo(step); }});
    return rows;
}

void addInspector(Registrar& add, EditorContext& editor)
{
    auto& rows = add.own<RowModel>([&editor] { return inspectorRows(editor); });
    // Not on each preview: a brush stroke changes none of it until it ends.
    rows.refreshOn(editor.document, &Document::stateChanged)
        .refreshOn(editor.selection, &Selection::changed)
        .refreshOn(editor.selection, &Selection::contentsChanged)
        .refreshOn(editor.selection, &Selection::itemChanged)
        .refreshOn(editor.viewport.tools, &ToolBox::chosen)
        .refreshOn(editor.tabs, &Tabs::currentChanged)
        .refreshOn(editor.contributions, &Contributions::inspectorChanged)
        .refreshOn(rows, &RowModel::used);
    QObject::connect(&editor.tabs, &Tabs::pageChanged, &rows, [&editor, &rows] {
        if (editor.tabs.page())
            rows.refresh();
    });
    QObject::connect(&rows, &RowModel::used, &editor.tabs, &Tabs::update);
    add.panel({.id = "inspector",
               .title = Tr::tr("Inspector"),
               .icon = "sliders",
               .place = {Dock::Right, 10, 0.9},
               .qml = "InspectorPanel.qml",
               .backend = &rows});
}

} // namespace

void registerBuiltIns(Registrar& add, EditorContext& editor)
{
    add.tab({.kind = Tabs::canvasKind, .qml = "CanvasTab.qml", .make = [&editor](const std::string&) {
                 return std::make_unique<CanvasPage>(editor);
             }});
    addInspector(add, editor);

    auto& history = add.own<RowModel>([&editor] { return historyRows(editor.document); })
                        .refreshOn(editor.document, &Document::stateChanged);
    add.panel({.id = "history", .title = Tr::tr("History"), .icon = "undo", .rows = &history, .help = "editor.md"});
    add.actions({Menu::Edit, 1}, {{"view.history",
                                   Tr::tr("Show the History"),
                                   "",
                                   {"Ctrl+H"},
                                   [&editor] { editor.docks.show("history"); },
                                   Needs(editor).document}});

    addEditActions(add, editor);
    addViewActions(add, editor);
}

} // namespace rw::editor
