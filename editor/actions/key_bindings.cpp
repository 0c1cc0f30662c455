#include "editor/actions/key_bindings.h"
#include "editor/session/words.h"

namespace rw::editor {
namespace {

QString settingOf(const EditorAction& action)
{
    return "keys/" + action.name();
}

QString textOf(const QList<QKeySequence>& keys)
{
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts.append(key.toString(QKeySequence::NativeText));
    return texts.join("  or  ");
}

/// Two that have one key at first, as Play and Stop do, are never enabled together.
bool mayShare(const EditorAction& one, const EditorAction& other)
{
    return std::ranges::any_of(one.defaultKeys(),
                               [&](const QKeySequence& key) { return other.defaultKeys().contains(key); });
}

} // namespace

void KeyBindings::load()
{
    for (EditorAction* action : m_actions.all()) {
        if (!m_settings.contains(settingOf(*action)))
            continue;
        QList<QKeySequence> keys = QKeySequence::listFromString(m_settings.value(settingOf(*action)).toString());
        keys.removeIf([](const QKeySequence& key) { return key.toString().isEmpty(); });
        action->bind(keys);
    }
}

void KeyBindings::list(const QString& words)
{
    m_words = words.split(' ', Qt::SkipEmptyParts);
    m_awaiting = nullptr;
    show();
}

void KeyBindings::take(int key, int modifiers)
{
    constexpr Qt::Key held[] = {Qt::Key_Shift,   Qt::Key_Control, Qt::Key_Alt,      Qt::Key_AltGr,  Qt::Key_Meta,
                                Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_CapsLock, Qt::Key_unknown};
    if (!m_awaiting || key == 0 || std::ranges::count(held, key) > 0)
        return;
    EditorAction& action = *std::exchange(m_awaiting, nullptr);
    if (key == Qt::Key_Escape)
        return show();
    const Qt::KeyboardModifiers with = Qt::KeyboardModifiers::fromInt(modifiers) & ~Qt::KeypadModifier;
    const QKeySequence wanted(QKeyCombination(with, static_cast<Qt::Key>(key)));
    for (QString title : ActionRegistry::menus()) {
        if (wanted == ActionRegistry::keyOfMenu(title))
            return show(
                QString("%1 opens the %2 menu, so choose another key.").arg(textOf({wanted}), title.remove('&')));
    }
    give(action, {wanted});
}

void KeyBindings::resetAll()
{
    m_awaiting = nullptr;
    for (EditorAction* action : m_actions.all())
        store(*action, action->defaultKeys());
    show("Every command has its default key again.");
}

void KeyBindings::give(EditorAction& action, const QList<QKeySequence>& keys)
{
    QStringList losers;
    for (EditorAction* other : m_actions.all()) {
        QList<QKeySequence> left = other->boundKeys();
        if (other != &action && !mayShare(action, *other)
            && left.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            store(*other, left);
            losers.append(other->title());
        }
    }
    store(action, keys);
    show(losers.isEmpty() ? "" : QString("%1 was taken from %2.").arg(textOf(keys), losers.join(" and ")));
}

void KeyBindings::store(EditorAction& action, const QList<QKeySequence>& keys)
{
    action.bind(keys);
    if (keys == action.defaultKeys())
        m_settings.remove(settingOf(action));
    else
        m_settings.setValue(settingOf(action), QKeySequence::listToString(keys));
}

Row KeyBindings::rowOf(EditorAction& action)
{
    const bool isDefault = action.boundKeys() == action.defaultKeys();
    return {.look = {.label = action.menu() + "  ▸  " + action.title(),
                     .detail = &action == m_awaiting          ? "Press a key"
                               : action.boundKeys().isEmpty() ? "no key"
                                                              : textOf(action.boundKeys()),
                     .iconName = action.icon(),
                     .selected = &action == m_awaiting,
                     .buttons = {!isDefault                     ? "undo"
                                 : action.boundKeys().isEmpty() ? ""
                                                                : "close"},
                     .tips = {!isDefault                     ? "Back to the default"
                              : action.boundKeys().isEmpty() ? ""
                                                             : "Remove its keys"}},
            .click =
                [this, &action] {
                    m_awaiting = &action;
                    show(QString("Press the new key for %1, or Esc to leave it.").arg(action.title()));
                },
            .pressButton = [this, &action, isDefault](
                               int) { give(action, isDefault ? QList<QKeySequence>() : action.defaultKeys()); }};
}

void KeyBindings::show(const QString& advice)
{
    m_advice = advice.isEmpty() ? "Click a command, then press the key that you want for it." : advice;
    std::vector<Row> rows;
    for (EditorAction* action : m_actions.inMenuOrder()) {
        const QString text = action->menu() + ' ' + action->title() + ' ' + textOf(action->boundKeys());
        if (hasAllWords(text, m_words))
            rows.push_back(rowOf(*action));
    }
    m_rows.setRows(std::move(rows));
    emit changed();
}

} // namespace rw::editor
