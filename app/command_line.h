#pragma once

#include "app/command.h"

namespace rw::app {

Commands allCommands();
/// What stands for a parameter's value in help: `WxH`, `left|right`. Empty if it takes any text, or nothing.
std::string valueNameOf(const Parameter& parameter);

/// Runs the command that the words name, the first being the program. Returns the exit status: 0 done, 1 bad input,
/// 2 wrong usage.
int runCommandLine(std::vector<std::string> words);

/// Returns a function that applies the edit which some words name, for scripts. Wrong usage is an error like any other.
std::function<Result<Project>(const Project&, const std::vector<std::string>& words)> editInterpreter();

} // namespace rw::app
