#pragma once

#include <string>
#include <vector>

namespace rw::app {

/// Runs the command that the words name, the first being the program. Returns the exit status: 0 done, 1 bad input,
/// 2 wrong usage.
int runCommandLine(std::vector<std::string> words);

} // namespace rw::app
