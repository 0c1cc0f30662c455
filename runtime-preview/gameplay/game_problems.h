#pragma once

#include "core/check/problems.h"

namespace rw::runtime {

/// The problems that only the runtime can find: scripts that do not load, and events, pickups and cues that name what
/// does not exist. Those that are silenced are left out.
Problems gameProblems(const Project& project);
/// Adds them to those that `findProblems` has found. Errors come first.
Problems withGameProblems(Problems problems, const Project& project);

/// Those that do something: the built-in ones, and those that an actor starts with or a condition asks for.
std::vector<std::string> abilitiesOf(const Project& project);
/// The cues, and then the sound files.
std::vector<std::string> soundsOf(const Project& project);

} // namespace rw::runtime
