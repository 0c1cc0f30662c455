#pragma once

#include "editor/actions/editor_action.h"

namespace rw::editor {

class ActionRegistry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(QStringList names READ names CONSTANT)
    Q_PROPERTY(QStringList menus READ menus CONSTANT)

public:
    /// Adds actions that belong together. A menu draws a line between one group and the next.
    void addGroup(std::vector<EditorAction::Definition> group);

    const std::vector<EditorAction*>& all() const { return m_actions; }
    /// The titles of the menus. `&` marks the letter that opens each with Alt.
    static QStringList menus();
    Q_INVOKABLE static QString keyOfMenu(const QString& title);
    std::vector<EditorAction*> inMenuOrder() const;
    QStringList names() const { return namesIn(""); }
    /// The actions whose names start with `prefix`, in the order that they were added.
    Q_INVOKABLE QStringList namesIn(const QString& prefix) const;
    Q_INVOKABLE rw::editor::EditorAction* named(const QString& name) const;

    /// Asks each action again whether it is enabled. None is while `blocked`.
    void refresh(bool blocked);

signals:
    void aboutToRun(const QString& name);
    void ran();

private:
    std::vector<EditorAction*> m_actions;
};

} // namespace rw::editor
