#include "editor/api/registrar.h"

namespace rw::editor {

namespace {

template <class Thing>
void insertInOrder(std::vector<Thing>& things, Thing thing)
{
    const auto place = std::ranges::upper_bound(things, thing.order, {}, &Thing::order);
    things.insert(place, std::move(thing));
}

} // namespace

QString Registrar::urlOf(const QString& file) const
{
    return file.isEmpty() ? file : "qrc:/qt/qml/Roomwright/" + m_module + '/' + file;
}

void Registrar::actions(const MenuPlace& place, std::vector<ActionDefinition> group)
{
    m_editor.actions.add(place, std::move(group));
}

void Registrar::toggle(const Toggle& toggle)
{
    Preferences& preferences = m_editor.preferences;
    actions(toggle.place, {{.id = toggle.id,
                            .text = toggle.text,
                            .icon = toggle.icon,
                            .keys = toggle.keys,
                            .run = [&preferences, which = toggle.which] { preferences.toggle(which); },
                            .checked = [&preferences, which = toggle.which] { return preferences.isOn(which); },
                            .repeats = false,
                            .keepsGesture = true}});
}

void Registrar::keys(const QString& scope, std::vector<ActionDefinition> group)
{
    for (ActionDefinition& key : group)
        key.scope = scope;
    actions({}, std::move(group));
}

void Registrar::tools(const MenuPlace& place, std::vector<ToolDefinition> group)
{
    ToolBox& box = m_editor.viewport.tools;
    const Needs need(m_editor);
    for (ToolDefinition& tool : group) {
        actions(place, {{tool.id, tool.title, tool.icon, tool.keys, [&box, id = tool.id] { box.choose(id); },
                         tool.worksInPlay ? need.canvas : need.designing,
                         [&box, id = tool.id] { return box.current().id == id; }}});
        box.add(std::move(tool));
    }
}

void Registrar::overlay(Overlay overlay, const std::optional<Toggle>& toggle)
{
    if (toggle) {
        this->toggle(*toggle);
        overlay.toggle = toggle->which;
    }
    m_editor.viewport.addOverlay(std::move(overlay));
}

void Registrar::panel(PanelDefinition panel)
{
    panel.qml = urlOf(panel.qml);
    m_editor.docks.add(std::move(panel));
}

void Registrar::tab(TabDefinition tab)
{
    tab.qml = urlOf(tab.qml);
    m_editor.tabs.addKind(std::move(tab));
}

void Registrar::decoration(Decoration decoration)
{
    decoration.qml = urlOf(decoration.qml);
    m_editor.contributions.decorations.push_back(std::move(decoration));
}

void Registrar::canvasNote(std::function<QString()> note)
{
    m_editor.contributions.canvasNotes.push_back(std::move(note));
}

void Registrar::inspector(InspectorSection section)
{
    insertInOrder(m_editor.contributions.inspector, std::move(section));
}

void Registrar::objectInspector(std::function<void(std::vector<Field>&)> fields, std::function<void(Form&)> section)
{
    m_editor.contributions.objectFields.push_back(std::move(fields));
    m_editor.contributions.objectSections.push_back(std::move(section));
}

void Registrar::projectSection(ProjectSection section)
{
    insertInOrder(m_editor.contributions.projectSections, std::move(section));
}

void Registrar::toolbarButtons(int order, const QStringList& actions, const std::function<bool()>& isShown)
{
    for (const QString& action : actions)
        insertInOrder(m_editor.contributions.toolbar, {order, action, isShown});
}

void Registrar::problemSource(std::function<std::vector<Row>()> rows)
{
    m_editor.contributions.problemSources.push_back(std::move(rows));
}

void Registrar::problemAction(ProblemAction action)
{
    m_editor.contributions.problemActions.push_back(std::move(action));
}

void Registrar::searchSource(std::function<std::vector<Row>(const QString&)> rows)
{
    m_editor.contributions.searchSources.push_back(std::move(rows));
}

void Registrar::selectionCommands(std::unique_ptr<SelectionCommands> commands)
{
    m_editor.contributions.selectionCommands.push_back(std::move(commands));
}

void Registrar::quitGuard(std::function<bool(std::function<void()>)> mayQuit)
{
    m_editor.contributions.quitGuards.push_back(std::move(mayQuit));
}

std::function<bool(const Selection&)> whenSelected(std::vector<Selection::Kind> kinds)
{
    return [kinds = std::move(kinds)](const Selection& selection) {
        return std::ranges::count(kinds, selection.kind()) > 0;
    };
}

Row tabRow(EditorContext& editor, const std::string& kind, const std::string& name, const std::string& id,
           const QString& icon)
{
    const TabPage* page = editor.tabs.page();
    return {.look = {.label = toQt(name),
                     .iconName = icon,
                     .selected = page && page->definition().kind == kind && page->name() == id},
            .click = [&editor, kind, id] { editor.tabs.show(kind, id); }};
}

void followPalette(EditorContext& editor, const QObject& owner, Palette::Kind kind, const QString& panel)
{
    QObject::connect(&editor.viewport.palette, &Palette::changed, &owner,
                     [&editor, kind, panel, wasOn = false]() mutable {
                         const bool isOn = editor.viewport.palette.kind() == kind;
                         if (!std::exchange(wasOn, isOn) && isOn)
                             editor.docks.raise(panel);
                     });
}

} // namespace rw::editor
