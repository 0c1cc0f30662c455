#pragma once

#include "core/model/project.h"

namespace rw {

/// Each line keeps its number, so that a script's errors name the right one.
std::string withoutLuaComments(std::string_view source);

/// Without what designers write for one another: the comments of scripts, and the words of text objects that are
/// hidden.
Project withoutNotes(const Project& project);

} // namespace rw
