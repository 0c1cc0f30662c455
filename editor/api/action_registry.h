#pragma once

#include "editor/api/editor_action.h"
#include "editor/document/messages.h"
#include "editor/ui/row_model.h"

class QJSEngine;
class QQmlEngine;

namespace rw::editor {

/// Every command, and every key that can be rebound. Menus, buttons, shortcuts and the search are made from it.
class ActionRegistry : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Actions)
    QML_SINGLETON
    Q_PROPERTY(QStringList commands READ commands NOTIFY commandsChanged)
    Q_PROPERTY(QStringList menus READ menuTitles CONSTANT)

public:
    explicit ActionRegistry(Messages& messages);
    /// For QML. The engine must have the registry as its property `actions`.
    static ActionRegistry* create(QQmlEngine* engine, QJSEngine*);

    void add(const MenuPlace& place, std::vector<ActionDefinition> group);

    /// For commands that come and go with the project: these take the place of all whose ids begin so.
    void replace(const QString& prefix, const MenuPlace& place, std::vector<ActionDefinition> group);

    /// In the order of the menus, and then the keys that are no commands.
    const std::vector<EditorAction*>& all() const { return m_actions; }
    /// Never null: for an id that no feature has registered, it is one that does nothing.
    Q_INVOKABLE rw::editor::EditorAction* named(const QString& id) const;
    /// The ids of those that are commands.
    QStringList commands() const;
    Q_INVOKABLE QStringList idsIn(const QString& prefix) const;
    /// A line for a row's menu, or for the search. It has no label if there is no such command.
    Row rowOf(const QString& id) const;

    /// By Menu. `&` marks the letter that opens each with Alt.
    static QStringList menuTitles();
    /// Empty if a command has been given that key.
    Q_INVOKABLE QString keyOfMenu(int menu) const;
    /// The menu and submenu that it is in, or its scope.
    static QString pathOf(const EditorAction& action);
    /// The lines of a menu: ids, `-` before each new group, and `>title` for a submenu.
    Q_INVOKABLE QStringList linesOf(int menu, const QString& submenu) const;
    /// The same for a context menu of the commands whose ids begin so.
    Q_INVOKABLE QStringList linesIn(const QString& prefix) const;

    /// Whether this is one of its keys. Shift and the keypad do not count unless its key has them.
    Q_INVOKABLE bool isKeyOf(const QString& id, int key, int modifiers) const;
    /// For a key that nothing has taken: says why the command that has it cannot run.
    void explainKey(int key, Qt::KeyboardModifiers modifiers) const;

    /// Asks each action again whether it can run.
    void refresh(const QString& blockedBy);

signals:
    void aboutToRun(const rw::editor::EditorAction* action);
    void ran();
    void commandsChanged();

private:
    Messages& m_messages;
    std::vector<EditorAction*> m_actions;
    QHash<QString, EditorAction*> m_byId;
    EditorAction* m_none;
};

} // namespace rw::editor
