#pragma once

#include "core/model/room.h"
#include "core/model/world.h"
#include "editor/api/requirement.h"

#include <QKeySequence>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rw::editor {

enum class Menu { File, Edit, View, World, Room, Assets, Data, Play, Tools, Help, None };

/// Where a group of commands is listed. A menu draws a line where the tens of the order change.
struct MenuPlace {
    Menu menu = Menu::None;
    int order = 0;
    QString submenu;
};

struct ActionDefinition {
    QString id; ///< It never changes, since designers' keys are stored by it. Buttons and context menus go by its
                ///< beginning.
    QString text;
    QString icon;
    QStringList keys;
    std::function<void()> run;
    Requirement needs;
    std::function<bool()> checked;
    std::function<QString()> currentText; ///< For text that changes, as Undo's does.
    bool repeats = true;                  ///< While its key is held.
    bool quiet = false;        ///< Its key has other uses, so pressing that while it cannot run says nothing.
    bool keepsGesture = false; ///< It leaves a drag under way alone.
    bool keepsFocus = false;   ///< It leaves a field that is being typed in alone.
    /// For a key that is no command, but is read by a part of the window: which part, as the list of keys calls it.
    QString scope;
    bool takesAnyKey = false; ///< Its keys are read one by one, never with Ctrl or Shift, and Shift can be one of them.
};

/// A command of the window. Being one is all that it takes to appear in a menu and in the search, and to have a key.
class EditorAction : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the action registry")
    Q_PROPERTY(QString name READ id CONSTANT)
    Q_PROPERTY(QString icon READ icon CONSTANT)
    Q_PROPERTY(QVariantList keys READ keys NOTIFY keysChanged)
    Q_PROPERTY(QString keyText READ keyText NOTIFY keysChanged)
    Q_PROPERTY(QString keyOrTitle READ keyOrTitle NOTIFY keysChanged)
    Q_PROPERTY(bool repeats READ repeats CONSTANT)
    Q_PROPERTY(bool exists READ exists CONSTANT)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(bool checked READ isChecked NOTIFY changed)

public:
    EditorAction(ActionDefinition definition, MenuPlace place, QObject* parent);

    const ActionDefinition& definition() const { return m_definition; }
    const MenuPlace& place() const { return m_place; }
    QString id() const { return m_definition.id; }
    /// False for what stands in for the command of a feature that is left out.
    bool exists() const { return !id().isEmpty(); }
    QString icon() const { return m_definition.icon; }
    bool repeats() const { return m_definition.repeats; }
    QString text() const { return m_text; }
    /// The text without the part that changes.
    QString title() const { return m_definition.text; }
    /// Why it cannot run now; empty if it can.
    QString obstacle() const { return m_obstacle; }
    bool isEnabled() const { return m_obstacle.isEmpty(); }
    bool isChecked() const { return m_checked; }

    QVariantList keys() const { return {m_keys.begin(), m_keys.end()}; }
    /// The first, as the system spells it.
    QString keyText() const { return m_keys.value(0).toString(QKeySequence::NativeText); }
    /// How a hint names it.
    QString keyOrTitle() const { return m_keys.isEmpty() ? title() : keyText(); }
    const QList<QKeySequence>& boundKeys() const { return m_keys; }
    QList<QKeySequence> defaultKeys() const { return {m_definition.keys.begin(), m_definition.keys.end()}; }
    void bind(const QList<QKeySequence>& keys);

    /// Runs it, or says why it cannot run.
    Q_INVOKABLE void trigger();
    /// With a reason, that is why it cannot run, whatever it needs.
    void refresh(const QString& blockedBy);

signals:
    void changed();
    void keysChanged();
    void aboutToRun();
    void ran();
    void refused();

private:
    ActionDefinition m_definition;
    MenuPlace m_place;
    QList<QKeySequence> m_keys = defaultKeys();
    QString m_text;
    QString m_obstacle;
    bool m_checked = false;
};

} // namespace rw::editor
