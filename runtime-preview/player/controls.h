#pragma once

#include "runtime-preview/engine/state.h"

namespace rw::runtime {

/// One of the game's built-in inputs, with its usual keys as Qt names them and its button as SDL does.
struct Control {
    const char* word;
    bool Input::* action;
    std::array<const char*, 2> keys; ///< The second may be null.
    const char* button;
};

inline constexpr Control controls[] = {
    {"left", &Input::left, {"Left", "A"}, "dpleft"}, {"right", &Input::right, {"Right", "D"}, "dpright"},
    {"up", &Input::up, {"Up", "W"}, "dpup"},         {"down", &Input::down, {"Down", "S"}, "dpdown"},
    {"jump", &Input::jump, {"Space", "Z"}, "a"},     {"attack", &Input::attack, {"X"}, "x"},
    {"spin", &Input::spin, {"C"}, "leftshoulder"},   {"use", &Input::use, {"E", "Return"}, "y"},
    {"potion", &Input::potion, {"Q"}, "b"},          {"dash", &Input::dash, {"Shift", "V"}, "rightshoulder"}};

/// From the names of what is held: those keys and buttons, or for touch `#` and the word of a control or the name of an
/// action.
Input inputFrom(std::set<std::string> held, const PlaySettings& settings);

/// Whether a step is worth taking and recording. Once the game is over, only trying again is.
inline bool goesOn(const State& state, const Input& input)
{
    return state.outcome == State::Outcome::Playing
           || (state.outcome == State::Outcome::Lost && (input.use || state.held.use));
}

} // namespace rw::runtime
