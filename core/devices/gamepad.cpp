#include "core/devices/gamepad.h"

#include <SDL.h>

namespace rw {

namespace {

bool startGamepads()
{
    // The window is not SDL's, so to SDL the program is always in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void addButtonsDown(SDL_GameController* pad, std::set<std::string>& down)
{
    for (int index = 0; index < SDL_CONTROLLER_BUTTON_MAX; ++index) {
        if (const auto button = static_cast<SDL_GameControllerButton>(index);
            SDL_GameControllerGetButton(pad, button) != 0)
            down.insert(SDL_GameControllerGetStringForButton(button));
    }
    struct Tilt {
        SDL_GameControllerAxis axis;
        int sign;
        const char* button;
    };
    constexpr int farEnough = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
    for (const Tilt& tilt : {Tilt{SDL_CONTROLLER_AXIS_LEFTX, -1, "dpleft"},
                             {SDL_CONTROLLER_AXIS_LEFTX, 1, "dpright"},
                             {SDL_CONTROLLER_AXIS_LEFTY, -1, "dpup"},
                             {SDL_CONTROLLER_AXIS_LEFTY, 1, "dpdown"},
                             {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, "lefttrigger"},
                             {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, "righttrigger"}}) {
        if (SDL_GameControllerGetAxis(pad, tilt.axis) * tilt.sign > farEnough)
            down.insert(tilt.button);
    }
}

} // namespace

std::set<std::string> gamepadButtonsDown()
{
    static const bool started = startGamepads();
    std::set<std::string> down;
    if (!started)
        return down;
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        pad = pad || SDL_IsGameController(index) == SDL_FALSE ? pad : SDL_GameControllerOpen(index);
        if (pad)
            addButtonsDown(pad, down);
    }
    return down;
}

} // namespace rw
