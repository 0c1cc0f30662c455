#include "editor/features/play/game_keys.h"

#include "editor/ui/tr.h"
#include "runtime-preview/engine/state.h"

namespace rw::editor {

namespace {

using runtime::Input;

constexpr std::pair<const char*, bool Input::*> gameControls[] = {
    {"game.left", &Input::left}, {"game.right", &Input::right}, {"game.up", &Input::up},
    {"game.down", &Input::down}, {"game.jump", &Input::jump},   {"game.attack", &Input::attack},
    {"game.spin", &Input::spin}, {"game.use", &Input::use},     {"game.potion", &Input::potion}};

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
                                      {"game.use", Tr::tr("Talk, or Try Again"), "", {"E", "Return"}},
                                      {"game.potion", Tr::tr("Drink a Potion"), "", {"Q"}}};
    for (ActionDefinition& each : all)
        each.takesAnyKey = true;
    return all;
}

bool GameKeys::uses(int key) const
{
    return std::ranges::any_of(gameControls,
                               [&](const auto& control) { return m_actions.isKeyOf(control.first, key, 0); });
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

Input GameKeys::input() const
{
    Input input;
    for (const int key : m_held + m_tapped) {
        for (const auto& [id, control] : gameControls)
            input.*control = input.*control || m_actions.isKeyOf(id, key, 0);
    }
    return input;
}

QString GameKeys::keyOf(const char* control) const
{
    return m_actions.named(QString("game.") + control)->keyOrTitle();
}

} // namespace rw::editor
