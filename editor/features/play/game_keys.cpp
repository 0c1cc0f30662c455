#include "editor/features/play/game_keys.h"

#include "core/devices/gamepad.h"
#include "core/render/qt_types.h"
#include "editor/ui/tr.h"
#include "runtime-preview/engine/state.h"
#include "runtime-preview/player/controls.h"

namespace rw::editor {

namespace {

using runtime::Input;

using runtime::Control;
using runtime::controls;

QString idOf(const Control& control)
{
    return QString("game.") + control.word;
}

bool isKeyOf(const GameAction& action, int key)
{
    const QKeySequence keys(toQt(action.key));
    return !keys.isEmpty() && keys[0].key() == key;
}

} // namespace

std::vector<ActionDefinition> GameKeys::definitions()
{
    const QStringList titles{Tr::tr("Left"),
                             Tr::tr("Right"),
                             Tr::tr("Up"),
                             Tr::tr("Down"),
                             Tr::tr("Jump, or Attack from Above"),
                             Tr::tr("Attack"),
                             Tr::tr("Spin"),
                             Tr::tr("Use, Talk, or Try Again"),
                             Tr::tr("Drink a Potion"),
                             Tr::tr("Dash")};
    std::vector<ActionDefinition> all;
    for (const Control& control : controls) {
        all.push_back({.id = idOf(control),
                       .text = titles[std::ssize(all)],
                       .keys = {control.keys[0], control.keys[1]},
                       .takesAnyKey = true});
        all.back().keys.removeAll(QString());
    }
    return all;
}

bool GameKeys::uses(int key) const
{
    return std::ranges::any_of(controls,
                               [&](const Control& control) { return m_actions.isKeyOf(idOf(control), key, 0); })
           || std::ranges::any_of(m_document.project().settings->play.actions,
                                  [key](const GameAction& action) { return isKeyOf(action, key); });
}

void GameKeys::take(int key, bool down)
{
    if (down) {
        m_held.insert(key);
        m_tapped.insert(key);
    } else {
        m_held.remove(key);
    }
}

void GameKeys::release()
{
    m_held.clear();
    m_tapped.clear();
}

void GameKeys::readGamepad()
{
    m_buttons = gamepadButtonsDown();
}

Input GameKeys::input() const
{
    Input input;
    QSet<int> keys = m_held + m_tapped;
    std::set<std::string> buttons = m_buttons;
    // A key or button that the project has taken does nothing else.
    const std::vector<GameAction>& own = m_document.project().settings->play.actions;
    for (std::size_t bit = 0; bit < std::min(own.size(), mostOwnActions); ++bit) {
        if (keys.removeIf([&](int key) { return isKeyOf(own[bit], key); }) + buttons.erase(own[bit].button) > 0)
            input.own |= 1U << bit;
    }
    for (const Control& control : controls)
        input.*control.action = buttons.contains(control.button) || std::ranges::any_of(keys, [&](int key) {
                                    return m_actions.isKeyOf(idOf(control), key, 0);
                                });
    return input;
}

QString GameKeys::keyOf(const char* control) const
{
    return m_actions.named(QString("game.") + control)->keyOrTitle();
}

} // namespace rw::editor
