#include "core/base/text.h"
#include "core/json/json_scanner.h"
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

bool holds(const Game& game, std::string_view term)
{
    const State& state = game.state;
    if (term.starts_with('!'))
        return !holds(game, trimmed(term.substr(1)));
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
        return game.rules.actors[0].className == subject;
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

using Text = const std::string&;
using enum Quest::Status;

const std::pair<std::string_view, void (*)(const Game&, Text)> commands[] = {
    {"SET_DIALOG",
     [](const Game& game, Text line) {
         if (std::ranges::count(game.state.dialogue, line) == 0)
             game.state.dialogue.push_back(line);
         game.report("dialogue").add("text", line);
     }},
    {"SET_FLAG",
     [](const Game& game, Text text) {
         const auto [name, value] = flagIn(text);
         game.state.flags[name] = value;
         game.report("flag").add("name", name).add("value", value);
     }},
    {"GIVE_ITEM", giveItem},
    {"GIVE_KEY", [](const Game& game, Text key) { game.state.keys.insert(key); }},
    {"GIVE_ABILITY", [](const Game& game, Text ability) { game.state.abilities.insert(ability); }},
    {"START_QUEST", [](const Game& game, Text id) { setQuest(game, id, Inactive, Active); }},
    {"ADVANCE_QUEST", [](const Game& game, Text id) { advanceQuest(game, *questNamed(game.rules, id)); }},
    {"COMPLETE_QUEST", [](const Game& game, Text id) { setQuest(game, id, Active, Completed); }},
    {"FAIL_QUEST", [](const Game& game, Text id) { setQuest(game, id, Active, Failed); }},
    {"QUEST_MILESTONE",
     [](const Game& game, Text text) {
         if (const auto [id, milestone] = flagIn(text); game.state.quests[id].status == Active)
             game.state.quests[id].milestones.insert(milestone.text());
     }},
    {"ROOM_OFF", [](const Game& game, Text room) { switchRoom(game, room, false); }},
    {"ROOM_ON", [](const Game& game, Text room) { switchRoom(game, room, true); }},
    {"PLAY_SOUND", [](const Game& game, Text asset) { game.report("sound").add("assetId", asset); }},
    {"WIN", [](const Game& game, Text) { win(game, "an event"); }},
};

auto commandNamed(std::string_view name)
{
    return std::ranges::find_if(commands, [name](const auto& command) { return command.first == name; });
}

std::string argumentOf(const Json& command)
{
    return command.items().size() > 1 ? command.items()[1].text() : "";
}

} // namespace

std::string faultOfCommand(const Rules& rules, const Json& command)
{
    if (!command.isArray() || command.empty())
        return fmt::format("{} is not a command and its argument, as a list", toText(command));
    const std::string& name = command.items()[0].text();
    if (commandNamed(name) == std::end(commands))
        return fmt::format("there is no command '{}'", name);
    if (name == "GIVE_ITEM" && !rules.items.contains(argumentOf(command)))
        return fmt::format("'{}' is not a row of Items", argumentOf(command));
    if (const std::string id = name == "QUEST_MILESTONE" ? flagIn(argumentOf(command)).first : argumentOf(command);
        name.find("QUEST") != std::string::npos && !questNamed(rules, id))
        return fmt::format("'{}' is not a row of Quests", id);
    return {};
}

void runEvent(const Game& game, const std::string& id)
{
    const auto event = game.rules.events.find(id);
    if (event == game.rules.events.end())
        return void(game.report("log").add("message", fmt::format("'{}' is not a row of Events", id)));
    for (const std::string_view term : split(event->second["condition"].text(), ',')) {
        if (!trimmed(term).empty() && !holds(game, trimmed(term).substr(0, 1000)))
            return;
    }
    for (const Json& command : event->second["script"].items()) {
        if (const std::string fault = faultOfCommand(game.rules, command); !fault.empty())
            game.report("log").add("message", fmt::format("in the event '{}', {}", id, fault));
        else
            commandNamed(command.items()[0].text())->second(game, argumentOf(command));
    }
}

} // namespace rw::runtime
