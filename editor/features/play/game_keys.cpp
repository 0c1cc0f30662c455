#include "editor/features/play/game_keys.h"

#include "core/devices/gamepad.h"
#include "core/render/qt_types.h"
#include "editor/ui/tr.h"
#include "runtime-preview/engine/state.h"

namespace rw::editor {

namespace {

using runtime::Input;

struct GameControl {
    const char* id;
    bool Input::* action;
    const char* button;
};

constexpr GameControl gameControls[] = {{"game.left", &Input::left, "dpleft"},
                                        {"game.right", &Input::right, "dpright"},
                                        {"game.up", &Input::up, "dpup"},
                                        {"game.down", &Input::down, "dpdown"},
                                        {"game.jump", &Input::jump, "a"},
                                        {"game.attack", &Input::attack, "x"},
                                        {"game.spin", &Input::spin, "leftshoulder"},
                                        {"game.use", &Input::use, "y"},
                                        {"game.potion", &Input::potion, "b"},
                                        {"game.dash", &Input::dash, "rightshoulder"}};

bool isKeyOf(const GameAction& action, int key)
{
    const QKeySequence keys(toQt(action.key));
    return !keys.isEmpty() && keys[0].key() == key;
}

} // namespace

std::vector<ActionDefinition> GameKeys::definitions()
{
    std::vector<ActionDefinition> all{{"game.left", Tr::tr("Left"), "", {"Left", "A"}},
                                      {"game.right", Tr::tr("Right"), "", {"Right", "D"}},
                                      {"game.up", Tr::tr("Up"), "", {"Up", "W"}},
                                      {"game.down", Tr::tr("Down"), "", {"Down", "S"}},
                                      {"game.jump", Tr::tr("Jump, or Attack from Above"), "", {"Space", "Z"}},
                                      {"game.attack", Tr::tr("Attack"), "", {"X"}},
                                      {"game.spin", Tr::tr("Spin"), "", {"C"}},
                                      {"game.use", Tr::tr("Use, Talk, or Try Again"), "", {"E", "Return"}},
                                      {"game.potion", Tr::tr("Drink a Potion"), "", {"Q"}},
                                      {"game.dash", Tr::tr("Dash"), "", {"Shift", "V"}}};
    for (ActionDefinition& each : all)
        each.takesAnyKey = true;
    return all;
}

bool GameKeys::uses(int key) const
{
    return std::ranges::any_of(gameControls,
                               [&](const GameControl& control) { return m_actions.isKeyOf(control.id, key, 0); })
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
    for (const GameControl& control : gameControls)
        input.*control.action = buttons.contains(control.button) || std::ranges::any_of(keys, [&](int key) {
                                    return m_actions.isKeyOf(control.id, key, 0);
                                });
    return input;
}

QString GameKeys::keyOf(const char* control) const
{
    return m_actions.named(QString("game.") + control)->keyOrTitle();
}

} // namespace rw::editor
