#include "editor/play/game_keys.h"

#include "runtime-preview/engine/state.h"

namespace rw::editor {
namespace {

using runtime::Input;

constexpr std::pair<Qt::Key, bool Input::*> controls[] = {
    {Qt::Key_Left, &Input::left}, {Qt::Key_A, &Input::left},     {Qt::Key_Right, &Input::right},
    {Qt::Key_D, &Input::right},   {Qt::Key_Up, &Input::up},      {Qt::Key_W, &Input::up},
    {Qt::Key_Down, &Input::down}, {Qt::Key_S, &Input::down},     {Qt::Key_Space, &Input::jump},
    {Qt::Key_Z, &Input::jump},    {Qt::Key_X, &Input::attack},   {Qt::Key_C, &Input::spin},
    {Qt::Key_E, &Input::use},     {Qt::Key_Return, &Input::use}, {Qt::Key_Q, &Input::potion}};

} // namespace

bool GameKeys::take(int key, bool down)
{
    if (std::ranges::none_of(controls, [key](const auto& control) { return control.first == key; }))
        return false;
    if (down) {
        m_held.insert(key);
        m_tapped.insert(key);
    } else {
        m_held.remove(key);
    }
    return true;
}

void GameKeys::release()
{
    m_held.clear();
    m_tapped.clear();
}

Input GameKeys::input() const
{
    Input input;
    for (const auto& [key, control] : controls)
        input.*control = input.*control || m_held.contains(key) || m_tapped.contains(key);
    return input;
}

} // namespace rw::editor
