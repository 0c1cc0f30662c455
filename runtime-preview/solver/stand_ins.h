#pragma once

#include "runtime-preview/scripting/declarations.h"

/// The solver runs no script. In its levels, triggers and doors stand in for what the scripts declare.
namespace rw::runtime {

/// Gives every level that the stage makes from now on its stand-ins.
void useStandIns(Stage& stage);

/// The key that stands for a condition: a gate's, which is held whenever the condition holds.
inline std::string keyOfCondition(const std::string& condition)
{
    return '\n' + condition;
}

/// For the whole project.
std::vector<Declaration> allDeclarations(Stage& stage);

/// What a search cannot follow, as sentences that name it: scripts that declare nothing or not all, and events that
/// send the player somewhere or give a choice. `rooms` are those that it entered, and `conditions` the text of all that
/// reads progress.
std::vector<std::string> unknownsOf(Stage& stage, std::span<const std::pair<const Level*, int>> rooms,
                                    std::string_view conditions);

} // namespace rw::runtime
