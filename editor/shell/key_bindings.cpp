#include "editor/shell/key_bindings.h"

#include "editor/ui/tr.h"
#include "editor/ui/words.h"

#include <QLocale>

namespace rw::editor {
namespace {

QString settingOf(const EditorAction& action)
{
    return "keys/" + action.id();
}

QString textOf(const QList<QKeySequence>& keys)
{
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts.append(key.toString(QKeySequence::NativeText));
    return texts.join(Tr::tr("  or  "));
}

/// Two that have one key at first, as Play and Stop do, are never enabled together; nor are keys of two scopes read
/// together.
bool mayShare(const EditorAction& one, const EditorAction& other)
{
    return one.definition().scope != other.definition().scope
           || std::ranges::any_of(one.defaultKeys(),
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
        // A command that is new in this version gives way to a key that the designer had given to another.
        takeFromOthers(*action, keys, false);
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
    // A game reads keys one by one, and so Shift is as good a key for it as any.
    const bool isAlone = m_awaiting && m_awaiting->definition().takesAnyKey;
    if (!m_awaiting || key == 0 || (std::ranges::count(held, key) > 0 && (!isAlone || key != Qt::Key_Shift)))
        return;
    EditorAction& action = *std::exchange(m_awaiting, nullptr);
    if (key == Qt::Key_Escape)
        return show();
    const Qt::KeyboardModifiers with =
        isAlone ? Qt::NoModifier : Qt::KeyboardModifiers::fromInt(modifiers) & ~Qt::KeypadModifier;
    const QKeySequence wanted(QKeyCombination(with, static_cast<Qt::Key>(key)));
    for (int menu = 0; menu < ActionRegistry::menuTitles().size(); ++menu) {
        if (wanted == m_actions.keyOfMenu(menu))
            return show(Tr::tr("%1 opens the %2 menu, so choose another key.")
                            .with(textOf({wanted}), ActionRegistry::menuTitles()[menu].remove('&')));
    }
    QList<QKeySequence> keys = m_adds ? action.boundKeys() : QList<QKeySequence>();
    keys.removeAll(wanted);
    give(action, keys << wanted);
}

void KeyBindings::resetAll()
{
    m_awaiting = nullptr;
    for (EditorAction* action : m_actions.all())
        store(*action, action->defaultKeys());
    show(Tr::tr("Every command has its default key again."));
}

QStringList KeyBindings::takeFromOthers(const EditorAction& action, const QList<QKeySequence>& keys, bool stored)
{
    QStringList losers;
    for (EditorAction* other : m_actions.all()) {
        QList<QKeySequence> left = other->boundKeys();
        if (other != &action && !mayShare(action, *other)
            && left.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            stored ? store(*other, left) : other->bind(left);
            losers.append(other->title());
        }
    }
    return losers;
}

void KeyBindings::await(EditorAction& action, bool adds)
{
    m_awaiting = &action;
    m_adds = adds;
    show(Tr::tr("Press the new key for %1, or Esc to leave it.").with(action.title()));
}

void KeyBindings::give(EditorAction& action, const QList<QKeySequence>& keys)
{
    const QStringList losers = takeFromOthers(action, keys, true);
    store(action, keys);
    show(losers.isEmpty() ? ""
                          : Tr::tr("%1 was taken from %2.").with(textOf(keys), QLocale().createSeparatedList(losers)));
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
    const bool hasKeys = !action.boundKeys().isEmpty();
    return {.look = {.label = ActionRegistry::pathOf(action) + " ▸ " + action.title(),
                     .detail = &action == m_awaiting ? Tr::tr("Press a key")
                               : hasKeys             ? Phrase(textOf(action.boundKeys()))
                                                     : Tr::tr("no key"),
                     .iconName = action.icon(),
                     .selected = &action == m_awaiting,
                     .buttons = {hasKeys ? "plus" : "", !isDefault ? "undo"
                                                        : hasKeys  ? "close"
                                                                   : ""},
                     .tips = {hasKeys ? Tr::tr("Add another key") : "", !isDefault ? Tr::tr("Back to the default")
                                                                        : hasKeys  ? Tr::tr("Remove its keys")
                                                                                   : ""}},
            .click = [this, &action] { await(action, false); },
            .pressButton =
                [this, &action, isDefault](int button) {
                    button == 0 ? await(action, true)
                                : give(action, isDefault ? QList<QKeySequence>() : action.defaultKeys());
                }};
}

void KeyBindings::show(const QString& advice)
{
    m_advice = advice.isEmpty() ? Tr::tr("Click a command, then press the key that you want for it.") : advice;
    std::vector<Row> rows;
    for (EditorAction* action : m_actions.all()) {
        const QString text =
            ActionRegistry::pathOf(*action) + ' ' + action->title() + ' ' + textOf(action->boundKeys());
        if (hasAllWords(text, m_words))
            rows.push_back(rowOf(*action));
    }
    m_rows.setRows(std::move(rows));
    emit changed();
}

} // namespace rw::editor
