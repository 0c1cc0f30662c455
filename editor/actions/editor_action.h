#pragma once

#include <QKeySequence>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace rw::editor {

/// A command of the window. Being one is all that it takes to appear in a menu and in the search, and to have a key.
class EditorAction : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the action registry")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString icon READ icon CONSTANT)
    Q_PROPERTY(QVariantList keys READ keys NOTIFY keysChanged)
    Q_PROPERTY(QString keyText READ keyText NOTIFY keysChanged)
    Q_PROPERTY(QString keyOrTitle READ keyOrTitle NOTIFY keysChanged)
    Q_PROPERTY(bool repeats READ repeats CONSTANT)
    Q_PROPERTY(bool startsGroup READ startsGroup CONSTANT)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool enabled READ isEnabled NOTIFY changed)
    Q_PROPERTY(bool checked READ isChecked NOTIFY changed)

public:
    struct Definition {
        QString name; ///< `menu.command`; the first part puts it in its menu.
        QString text;
        QString icon;
        QStringList keys;
        std::function<void()> run;
        std::function<bool()> enabled; ///< Always, if not given.
        std::function<bool()> checked;
        std::function<QString()> currentText; ///< For text that changes, as Undo's does.
        bool startsGroup = false;
    };

    EditorAction(Definition definition, QObject* parent);

    QString name() const { return m_definition.name; }
    QString icon() const { return m_definition.icon; }
    QVariantList keys() const { return {m_keys.begin(), m_keys.end()}; }
    /// The first, as the system spells it.
    QString keyText() const { return m_keys.value(0).toString(QKeySequence::NativeText); }
    /// How a hint names it.
    QString keyOrTitle() const { return m_keys.isEmpty() ? title() : keyText(); }
    /// Whether holding its key runs it again and again.
    bool repeats() const;
    const QList<QKeySequence>& boundKeys() const { return m_keys; }
    QList<QKeySequence> defaultKeys() const { return {m_definition.keys.begin(), m_definition.keys.end()}; }
    void bind(const QList<QKeySequence>& keys);
    /// The title of the menu that it is in.
    QString menu() const;
    bool startsGroup() const { return m_definition.startsGroup; }
    QString text() const { return m_text; }
    /// The text without the part that changes.
    QString title() const { return m_definition.text; }
    bool isEnabled() const { return m_enabled; }
    bool isChecked() const { return m_checked; }

    Q_INVOKABLE void trigger();
    void refresh(bool blocked);

signals:
    void changed();
    void keysChanged();
    void aboutToRun(const QString& name);
    void ran();

private:
    Definition m_definition;
    QList<QKeySequence> m_keys = defaultKeys();
    QString m_text;
    bool m_enabled = false;
    bool m_checked = false;
};

} // namespace rw::editor
