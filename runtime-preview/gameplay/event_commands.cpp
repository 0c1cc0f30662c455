#include "runtime-preview/gameplay/event_commands.h"
#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/quests.h"

namespace rw::runtime {
namespace {

const Json* questNamed(const Rules& rules, std::string_view id)
{
    const auto found = std::ranges::find(rules.quests, id,
                                         [](const Json& quest) { return std::string_view(quest["quest_id"].text()); });
    return found == rules.quests.end() ? nullptr : &*found;
}

/// "gate" is true, "coins=3" a number and "mood=sad" a text.
std::pair<std::string, Json> flagIn(std::string_view text)
{
    const std::size_t mark = text.find('=');
    const std::string_view value = mark == std::string_view::npos ? "true" : trimmed(text.substr(mark + 1));
    return {std::string(trimmed(text.substr(0, mark))), parseJson(value).value_or(Json(value))};
}

/// For a term such as "coins>=3"; nothing for any other. A flag that is not set counts as 0.
std::optional<bool> comparisonIn(const State& state, std::string_view term)
{
    const std::size_t mark = term.find_first_of("<>");
    const bool orEqual = mark != std::string_view::npos && term.substr(mark + 1).starts_with('=');
    const std::optional<double> bound =
        mark == std::string_view::npos ? std::nullopt : parseNumber(trimmed(term.substr(mark + (orEqual ? 2 : 1))));
    if (!bound || term.find('=') < mark)
        return std::nullopt;
    const auto flag = state.flags.find(trimmed(term.substr(0, mark)));
    const double value = flag == state.flags.end() ? 0 : flag->second.number().value_or(0);
    return value == *bound ? orEqual : (value > *bound) == (term[mark] == '>');
}

bool termHolds(const Rules& rules, const State& state, std::string_view term)
{
    if (term.starts_with('!'))
        return !termHolds(rules, state, trimmed(term.substr(1)));
    if (const std::optional<bool> compared = comparisonIn(state, term))
        return *compared;
    const auto [name, wanted] = flagIn(term);
    const std::string subject = name.substr(name.find(':') + 1);
    if (name.starts_with("item:"))
        return state.inventories.contains(state.playerId) && state.inventories.at(state.playerId).contains(subject);
    if (name.starts_with("quest:"))
        return state.quests.contains(subject)
               && (questWords.of(state.quests.at(subject).status) == (wanted.isTrue() ? "active" : wanted.text())
                   || state.quests.at(subject).milestones.contains(wanted.text()));
    if (name.starts_with("key:") || name.starts_with("ability:"))
        return (name.starts_with("key:") ? state.keys : state.abilities).contains(subject);
    if (name.starts_with("class:"))
        return rules.actors[0].className == subject;
    const auto flag = state.flags.find(name);
    return flag != state.flags.end()
           && (wanted.isTrue() ? flag->second != false && flag->second.number() != 0.0 && flag->second != ""
                               : flag->second == wanted);
}

void setQuest(const Game& game, const std::string& id, Quest::Status from, Quest::Status to)
{
    if (Quest& quest = game.state.quests[id]; quest.status == from) {
        quest.status = to;
        game.report("quest").add("questId", id).add("status", questWords.of(to));
    }
}

void switchRoom(const Game& game, const std::string& name, bool on)
{
    const int room = game.findRoom(name);
    if (room < 0 || room == game.player()->body.room)
        return void(game.report("log").add("message",
                                           fmt::format("'{}' is not a room here that the player is outside of", name)));
    on ? void(game.state.roomsOff.erase(room)) : void(game.state.roomsOff.insert(room));
    game.level->switchOff(game.state.roomsOff);
    game.state.liveAround = -1;
}

/// One run of a list of commands.
struct CommandRun {
    const Game& game;
    int depth = 0;                   ///< How many events have run one another to get here.
    std::optional<std::size_t> line; ///< The last that it added to the dialogue.
    bool skipsNext = false;
    std::array<std::string, 2> arguments;

    void run(std::span<const Json> commands, const std::string& place);
};

void runEventAt(const Game& game, const std::string& id, int depth)
{
    constexpr int deepest = 8;
    constexpr std::size_t mostEvents = 10'000;
    const auto event = game.rules.events.find(id);
    if (event == game.rules.events.end())
        return void(game.report("log").add("message", fmt::format("'{}' is not a row of Events", id)));
    if (depth > deepest || (depth > 0 && game.events.size() > mostEvents))
        return void(
            game.report("log").add("message", fmt::format("the event '{}' is run by too many others in a row", id)));
    if (conditionHolds(game.rules, game.state, event->second["condition"].text()))
        CommandRun{game, depth}.run(event->second["script"].items(), fmt::format("the event '{}'", id));
}

void showLine(CommandRun& run)
{
    run.line = &say(run.game, run.arguments[0], run.arguments[1]) - run.game.state.speeches.data();
}

void offerChoice(CommandRun& run)
{
    const Choice choice{run.arguments[0], run.arguments[1]};
    if (!run.line)
        run.line = &say(run.game, "") - run.game.state.speeches.data();
    run.game.state.speeches[*run.line].choices.push_back(choice);
}

void setFlag(CommandRun& run)
{
    const auto [name, value] = flagIn(run.arguments[0]);
    run.game.state.flags[name] = value;
    run.game.report("flag").add("name", name).add("value", value);
}

void noteMilestone(CommandRun& run)
{
    if (const auto [id, milestone] = flagIn(run.arguments[0]);
        run.game.state.quests[id].status == Quest::Status::Active)
        run.game.state.quests[id].milestones.insert(milestone.text());
}

struct Command {
    CommandDefinition definition;
    void (*run)(CommandRun&);
};

const std::vector<Command>& allCommands()
{
    using Takes = CommandDefinition::Takes;
    using Status = Quest::Status;
    using Run = CommandRun&;
    static const std::vector<Command> commands{
        {{"SET_DIALOG", "Say", {{"Line"}, {"Speaker", Takes::Text, true}}}, showLine},
        {{"CHOICE", "Offer a choice", {{"Answer"}, {"Runs", Takes::Event, true}}}, offerChoice},
        {{"IF", "Do the next only if", {{"Condition", Takes::Condition}}},
         [](Run run) { run.skipsNext = !conditionHolds(run.game.rules, run.game.state, run.arguments[0]); }},
        {{"SET_FLAG", "Set a flag", {{"Flag"}}}, setFlag},
        {{"GIVE_ITEM", "Give an item", {{"Item", Takes::Item}}}, [](Run run) { giveItem(run.game, run.arguments[0]); }},
        {{"GIVE_KEY", "Give a key", {{"Key", Takes::Key}}},
         [](Run run) { run.game.state.keys.insert(run.arguments[0]); }},
        {{"GIVE_ABILITY", "Give an ability", {{"Ability", Takes::Ability}}},
         [](Run run) { giveAbility(run.game, run.arguments[0]); }},
        {{"START_QUEST", "Start a quest", {{"Quest", Takes::Quest}}},
         [](Run run) { setQuest(run.game, run.arguments[0], Status::Inactive, Status::Active); }},
        {{"ADVANCE_QUEST", "Advance a quest", {{"Quest", Takes::Quest}}},
         [](Run run) { advanceQuest(run.game, *questNamed(run.game.rules, run.arguments[0])); }},
        {{"COMPLETE_QUEST", "Complete a quest", {{"Quest", Takes::Quest}}},
         [](Run run) { setQuest(run.game, run.arguments[0], Status::Active, Status::Completed); }},
        {{"FAIL_QUEST", "Fail a quest", {{"Quest", Takes::Quest}}},
         [](Run run) { setQuest(run.game, run.arguments[0], Status::Active, Status::Failed); }},
        {{"QUEST_MILESTONE", "Note a quest's milestone", {{"Quest=milestone"}}}, noteMilestone},
        {{"ROOM_OFF", "Switch a room off", {{"Room", Takes::Room}}},
         [](Run run) { switchRoom(run.game, run.arguments[0], false); }},
        {{"ROOM_ON", "Switch a room on", {{"Room", Takes::Room}}},
         [](Run run) { switchRoom(run.game, run.arguments[0], true); }},
        {{"GO_TO", "Send the player to", {{"Room", Takes::Room}, {"Object", Takes::Text, true}}},
         [](Run run) { run.game.scratch.travel = Destination{.room = run.arguments[0], .object = run.arguments[1]}; }},
        {{"PLAY_SOUND", "Play a sound", {{"Sound", Takes::Sound}}},
         [](Run run) { run.game.report("sound").add("assetId", run.arguments[0]); }},
        {{"PLAY_MUSIC", "Play music", {{"Music", Takes::Sound, true}}},
         [](Run run) { playMusic(run.game, run.arguments[0]); }},
        {{"RUN_EVENT", "Run another event", {{"Event", Takes::Event}}},
         [](Run run) { runEventAt(run.game, run.arguments[0], run.depth + 1); }},
        {{"EMIT", "Tell the scripts", {{"Name"}, {"Value", Takes::Text, true}}},
         [](Run run) {
             run.game.scratch.emitted.push_back(
                 {run.arguments[0],
                  run.arguments[1].empty() ? Value() : valueOf(flagIn('=' + run.arguments[1]).second)});
         }},
        {{"WIN", "Win the game", {}}, [](Run run) { win(run.game, "an event"); }}};
    return commands;
}

const Command* commandOf(const Json& command)
{
    const std::string name = commandName(command);
    const auto found =
        std::ranges::find_if(allCommands(), [&](const Command& each) { return each.definition.name == name; });
    return found == allCommands().end() ? nullptr : &*found;
}

void CommandRun::run(std::span<const Json> commands, const std::string& place)
{
    for (const Json& command : commands) {
        // Several conditions in a row must all hold.
        if (skipsNext) {
            skipsNext = commandName(command) == "IF";
            continue;
        }
        arguments = {commandArgument(command), commandArgument(command, 1)};
        if (const std::string fault = faultOfCommand(game.rules, command); !fault.empty())
            game.report("log").add("message", fmt::format("in {}, {}", place, fault));
        else
            commandOf(command)->run(*this);
    }
}

} // namespace

std::string faultOfCommand(const Rules& rules, const Json& command)
{
    if (!command.isArray() || command.empty())
        return fmt::format("{} is not a command and its argument, as a list", toText(command));
    const std::string& name = command.items()[0].text();
    if (!commandOf(command))
        return fmt::format("there is no command '{}'", name);
    if (name == "GIVE_ITEM" && !rules.items.contains(commandArgument(command)))
        return fmt::format("'{}' is not a row of Items", commandArgument(command));
    if (const std::string id =
            name == "QUEST_MILESTONE" ? flagIn(commandArgument(command)).first : commandArgument(command);
        name.find("QUEST") != std::string::npos && !questNamed(rules, id))
        return fmt::format("'{}' is not a row of Quests", id);
    return {};
}

void runEvent(const Game& game, const std::string& id)
{
    runEventAt(game, id, 0);
}

void runCommands(const Game& game, std::span<const Json> commands, const std::string& place)
{
    CommandRun{game}.run(commands, place);
}

const std::vector<CommandDefinition>& commandDefinitions()
{
    static const std::vector<CommandDefinition> definitions = [] {
        std::vector<CommandDefinition> all;
        std::ranges::transform(allCommands(), std::back_inserter(all), &Command::definition);
        return all;
    }();
    return definitions;
}

const CommandDefinition* definitionOf(const Json& command)
{
    return commandOf(command) ? &commandOf(command)->definition : nullptr;
}

std::string commandName(const Json& command)
{
    return command.isArray() && !command.empty() ? command.items()[0].text() : "";
}

std::string commandArgument(const Json& command, std::size_t index)
{
    return command.items().size() > index + 1 ? command.items()[index + 1].text() : "";
}

bool conditionHolds(const Rules& rules, const State& state, std::string_view condition)
{
    return std::ranges::all_of(split(condition, ','), [&](std::string_view term) {
        return trimmed(term).empty() || termHolds(rules, state, trimmed(term).substr(0, 1000));
    });
}

std::vector<std::string> conditionsOf(const Json& event)
{
    std::vector<std::string> conditions{event["condition"].text()};
    for (const Json& command : event["script"].items()) {
        if (commandName(command) == "IF")
            conditions.push_back(commandArgument(command));
    }
    return conditions;
}

} // namespace rw::runtime
