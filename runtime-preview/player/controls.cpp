#include "runtime-preview/player/controls.h"
#include "core/base/text.h"

namespace rw::runtime {

Input inputFrom(std::set<std::string> held, const PlaySettings& settings)
{
    Input input;
    // A key or button that the project has taken does nothing else.
    for (std::size_t bit = 0; bit < std::min(settings.actions.size(), mostOwnActions); ++bit) {
        const GameAction& action = settings.actions[bit];
        if (std::erase_if(held,
                          [&action](const std::string& name) {
                              return name == action.button || name == '#' + action.name
                                     || foldCase(name) == foldCase(action.key);
                          })
            > 0)
            input.own |= 1U << bit;
    }
    for (const Control& control : controls)
        input.*control.action =
            held.contains(control.button) || held.contains(std::string("#") + control.word)
            || std::ranges::any_of(control.keys, [&held](const char* key) { return key && held.contains(key); });
    return input;
}

} // namespace rw::runtime
