#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// A command of an event is a list of its name and its arguments, which are all text.
struct CommandDefinition {
    enum class Takes { Text, Condition, Item, Key, Ability, Quest, Room, Sound, Event };
    struct Argument {
        std::string_view title;
        Takes takes = Takes::Text;
        bool optional = false;
    };

    std::string_view name;
    std::string_view title;
    std::vector<Argument> arguments;
};

const std::vector<CommandDefinition>& commandDefinitions();
/// Null if there is no such command.
const CommandDefinition* definitionOf(const Json& command);
/// Both are empty if it is lacking. Arguments count from 0.
std::string commandName(const Json& command);
std::string commandArgument(const Json& command, std::size_t index = 0);

/// Runs a list of commands. What is wrong with one is reported as a `log` event, as being in `place`.
void runCommands(const Game& game, std::span<const Json> commands, const std::string& place);

/// Terms between commas, which must all hold: `gate`, `!gate`, `coins=3`, `item:sword`, `key:red`, `ability:dash`.
bool conditionHolds(const Rules& rules, const State& state, std::string_view condition);
/// All the conditions of a row of Events, its commands' too.
std::vector<std::string> conditionsOf(const Json& event);

} // namespace rw::runtime
