#pragma once

#include "editor/api/action_registry.h"

#include <QSettings>

namespace rw::editor {

/// The designer's own keys for the actions, kept between runs, and the list in which they are changed.
class KeyBindings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool awaitsKey READ awaitsKey NOTIFY changed)
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)

public:
    KeyBindings(ActionRegistry& actions, QSettings& settings) : m_actions(actions), m_settings(settings) {}

    /// Once all the actions have been added.
    void load();
    RowModel* rows() { return &m_rows; }
    bool awaitsKey() const { return m_awaiting != nullptr; }

    /// Lists the actions that have these words in their menu, title or keys.
    Q_INVOKABLE void list(const QString& words);
    /// Gives the key to the action that was clicked, and takes it from any other. Esc gives up.
    Q_INVOKABLE void take(int key, int modifiers);
    Q_INVOKABLE void resetAll();

signals:
    void wanted();
    void changed();

private:
    Row rowOf(EditorAction& action);
    void await(EditorAction& action, bool adds);
    /// Returns the titles of those that had any of them.
    QStringList takeFromOthers(const EditorAction& action, const QList<QKeySequence>& keys, bool stored);
    void give(EditorAction& action, const QList<QKeySequence>& keys);
    void store(EditorAction& action, const QList<QKeySequence>& keys);
    void show(const QString& advice = {});

    ActionRegistry& m_actions;
    QSettings& m_settings;
    RowModel m_rows;
    QStringList m_words;
    QString m_advice;
    EditorAction* m_awaiting = nullptr;
    bool m_adds = false; ///< The key that is awaited is one more, and not in place of the others.
};

} // namespace rw::editor
