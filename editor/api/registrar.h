#pragma once

#include "editor/api/editor_context.h"

#include <any>

namespace rw::editor {

/// A command that turns a preference on and off.
struct Toggle {
    MenuPlace place;
    QString id;
    QString text;
    QString icon;
    QStringList keys;
    Switch which;
};

/// How a feature adds itself to the editor. Each has a function that is given one of these, and the editor.
class Registrar {
public:
    /// `module` is the last part of the name of the feature's QML module.
    Registrar(EditorContext& editor, QString module, std::vector<std::any>& owned)
        : m_editor(editor), m_module(std::move(module)), m_owned(owned)
    {
    }

    /// Makes something that lives as long as the window. The last that is made is the first to go.
    template <class T, class... Arguments>
    T& own(Arguments&&... arguments)
    {
        const auto made = std::make_shared<T>(std::forward<Arguments>(arguments)...);
        m_owned.emplace_back(made);
        return *made;
    }

    void actions(const MenuPlace& place, std::vector<ActionDefinition> group);
    void toggle(const Toggle& toggle);
    /// Keys that a part of the window reads for itself, so that they can be rebound like any others.
    void keys(const QString& scope, std::vector<ActionDefinition> group);
    /// Each gets a command, and a button in its mode.
    void tools(const MenuPlace& place, std::vector<ToolDefinition> group);
    /// With a toggle, it is drawn only while that is on.
    void overlay(Overlay overlay, const std::optional<Toggle>& toggle = {});
    void panel(PanelDefinition panel);
    void tab(TabDefinition tab);
    void decoration(Decoration decoration);
    void canvasNote(std::function<QString()> note);
    void inspector(InspectorSection section);
    /// Adds to the inspector of objects: fields among their properties, and a section under those.
    void objectInspector(std::function<void(std::vector<Field>&)> fields, std::function<void(Form&)> section);
    void projectSection(ProjectSection section);
    void toolbarButtons(int order, const QStringList& actions, const std::function<bool()>& isShown);
    void problemSource(std::function<std::vector<Row>()> rows);
    void problemAction(ProblemAction action);
    void searchSource(std::function<std::vector<Row>(const QString& words)> rows);
    void selectionCommands(std::unique_ptr<SelectionCommands> commands);
    void quitGuard(std::function<bool(std::function<void()> quit)> mayQuit);
    /// Takes the designer to locations of one kind. It returns false to leave one to other features.
    template <class Kind>
    void destination(std::function<bool(const Kind&)> go)
    {
        m_editor.navigator.addDestination([go = std::move(go)](const Location& location) {
            return std::holds_alternative<Kind>(location) && go(std::get<Kind>(location));
        });
    }

private:
    QString urlOf(const QString& file) const;

    EditorContext& m_editor;
    QString m_module;
    std::vector<std::any>& m_owned;
};

struct Feature {
    const char* name; ///< Of its folder.
    void (*add)(Registrar& add, EditorContext& editor);
};

/// For an inspector section.
std::function<bool(const Selection&)> whenSelected(std::vector<Selection::Kind> kinds);
/// A row of the project panel, for a thing that opens in a tab.
Row tabRow(EditorContext& editor, const std::string& kind, const std::string& name, const std::string& id,
           const QString& icon);

/// Where the panels that offer something to paint with or to place are stacked at first.
inline constexpr PanelDefinition::Place palettePlace{Dock::Right, 20, 1.1};
/// Brings a panel to the front of its stack whenever the palette turns to that kind, for as long as `owner` lives.
void followPalette(EditorContext& editor, const QObject& owner, Palette::Kind kind, const QString& panel);

} // namespace rw::editor
