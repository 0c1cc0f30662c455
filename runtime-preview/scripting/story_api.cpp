#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/combat.h"
#include "runtime-preview/gameplay/event_commands.h"
#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/scripting/game_api.h"
#include "runtime-preview/scripting/machine.h"

#include <algorithm>

/// The functions of `game` that are about progress, dialogue, input, sound and the HUD.
namespace rw::runtime {

namespace {

/// For what adds to the state or to the step's events, which a loop must not do without end.
Game& gameToAddTo(lua_State* lua)
{
    Sandbox::of(lua).charge(100);
    return gameOf(lua);
}

int readFlag(lua_State* lua)
{
    const Named<Json>& flags = gameOf(lua).state.flags;
    const auto found = flags.find(textAt(lua, 1));
    return give(lua, found == flags.end() ? Value() : valueOf(found->second));
}

int writeFlag(lua_State* lua)
{
    const Game& game = gameToAddTo(lua);
    const std::string name = textAt(lua, 1);
    const Json value = lua_isnone(lua, 2) ? Json(true) : jsonOf(valueAt(lua, 2));
    const auto before = game.state.flags.find(name);
    if (before == game.state.flags.end() ? value.isNull() : before->second == value)
        return 0;
    constexpr std::size_t mostFlags = 10'000;
    constexpr std::size_t longestFlag = 4096;
    if (name.size() + toText(value).size() > longestFlag
        || (before == game.state.flags.end() && game.state.flags.size() >= mostFlags))
        refuse(lua, "there can be {} flags of {} bytes each; keep more in self.state", mostFlags, longestFlag);
    value.isNull() ? void(game.state.flags.erase(name)) : void(game.state.flags[name] = value);
    game.report("flag").add("name", name).add("value", value);
    return 0;
}

int emitSignal(lua_State* lua)
{
    constexpr std::size_t mostSignals = 10'000;
    std::vector<Scratch::Signal>& emitted = gameToAddTo(lua).scratch.emitted;
    if (emitted.size() >= mostSignals)
        refuse(lua, "{} events have been emitted in this frame; does a script emit what it listens for?", mostSignals);
    emitted.push_back({textAt(lua, 1), valueAt(lua, 2)});
    return 0;
}

int winGame(lua_State* lua)
{
    win(gameOf(lua), "a script");
    return 0;
}

int loseGame(lua_State* lua)
{
    if (const Game& game = gameOf(lua); game.state.outcome == State::Outcome::Playing)
        lose(game, lua_isnoneornil(lua, 1) ? "a script" : textAt(lua, 1));
    return 0;
}

int readRow(lua_State* lua)
{
    Stage& stage = gameOf(lua).stage;
    const std::string registry = textAt(lua, 1);
    if (!stage.project().registry(registry))
        refuse(lua, "there is no registry '{}'", registry);
    Sandbox::of(lua).charge(50);
    return give(lua, stage.machine().rowOf(stage.project(), registry, textAt(lua, 2)));
}

std::string soundAt(lua_State* lua)
{
    const std::string name = optionalTextAt(lua, 1);
    if (const Game& game = gameToAddTo(lua); !name.empty() && !game.rules.soundNamed(name))
        game.report("log").add("message", fmt::format("there is no sound '{}'", name));
    return name;
}

int playEffect(lua_State* lua)
{
    if (const std::string name = soundAt(lua); !name.empty())
        gameOf(lua).report("sound").add("assetId", name);
    return 0;
}

int changeMusic(lua_State* lua)
{
    playMusic(gameOf(lua), soundAt(lua));
    return 0;
}

bool isDownIn(lua_State* lua, const Input& input)
{
    const std::string name = textAt(lua, 1);
    const std::vector<GameAction>& own = gameOf(lua).stage.project().settings->play.actions;
    auto bit = std::ranges::find(keyWords, name) - keyWords.begin();
    if (bit == std::ssize(keyWords))
        bit += std::ranges::find(own, name, &GameAction::name) - own.begin();
    if (std::cmp_equal(bit, keyWords.size() + own.size()))
        refuse(lua, "there is no action '{}'; add it under Game in the project's settings", name);
    return (input.keys() >> bit & 1) != 0;
}

int isHeld(lua_State* lua)
{
    return give(lua, Value{isDownIn(lua, gameOf(lua).input)});
}

int wasPressed(lua_State* lua)
{
    return give(lua, Value{isDownIn(lua, gameOf(lua).input) && !isDownIn(lua, gameOf(lua).state.held)});
}

int lockInput(lua_State* lua)
{
    const Game& game = gameOf(lua);
    const bool locks = lua_toboolean(lua, 1) != 0;
    if (std::exchange(game.state.scripts.inputLocked, locks) != locks)
        game.player()->intent = {};
    return 0;
}

int countIn(const Game& game, const std::string& item)
{
    const auto inventory = game.state.inventories.find(game.state.playerId);
    return inventory != game.state.inventories.end() && inventory->second.contains(item) ? inventory->second.at(item)
                                                                                         : 0;
}

int howManyAt(lua_State* lua)
{
    return lua_isnoneornil(lua, 2) ? 1 : std::max(static_cast<int>(numberAt(lua, 2, 1e6)), 0);
}

int giveItems(lua_State* lua)
{
    if (!gameOf(lua).rules.items.contains(textAt(lua, 1)))
        refuse(lua, "'{}' is not a row of Items", textAt(lua, 1));
    for (int left = howManyAt(lua); left > 0; --left)
        giveItem(gameToAddTo(lua), textAt(lua, 1));
    return 0;
}

int takeItems(lua_State* lua)
{
    const Game& game = gameOf(lua);
    const std::string item = textAt(lua, 1);
    const int left = countIn(game, item) - howManyAt(lua);
    if (left > 0) {
        game.state.inventories[game.state.playerId][item] = left;
    } else if (left == 0) {
        game.state.inventories[game.state.playerId].erase(item);
        std::erase_if(game.state.equipped, [&item](const auto& worn) { return worn.second == item; });
    }
    return give(lua, Value{left >= 0});
}

int countItems(lua_State* lua)
{
    return give(lua, Value{static_cast<long long>(countIn(gameOf(lua), textAt(lua, 1)))});
}

int testCondition(lua_State* lua)
{
    return give(lua, Value{conditionHolds(gameOf(lua).rules, gameOf(lua).state, textAt(lua, 1))});
}

int readQuest(lua_State* lua)
{
    const Named<Quest>& quests = gameOf(lua).state.quests;
    const auto found = quests.find(textAt(lua, 1));
    if (found == quests.end())
        refuse(lua, "'{}' is not a row of Quests", textAt(lua, 1));
    push(lua, {std::string(questWords.of(found->second.status))});
    return 1 + give(lua, Value{found->second.objective + 1LL});
}

int runCommand(lua_State* lua)
{
    const Game& game = gameToAddTo(lua);
    Json command = Json::array();
    for (int index = 1; index <= std::max(lua_gettop(lua), 1); ++index)
        command.push(textAt(lua, index));
    if (const std::string fault = faultOfCommand(game.rules, command); !fault.empty())
        raise(lua, fault);
    runCommands(game, {&command, 1}, "a script");
    return 0;
}

int runRowOfEvents(lua_State* lua)
{
    if (!gameOf(lua).rules.events.contains(textAt(lua, 1)))
        refuse(lua, "'{}' is not a row of Events", textAt(lua, 1));
    runEvent(gameToAddTo(lua), textAt(lua, 1));
    return 0;
}

std::string textOfValue(const Value& value)
{
    return value.as<std::string>() ? *value.as<std::string>() : value.isNil() ? "" : textOf(value);
}

int sayLine(lua_State* lua)
{
    constexpr std::size_t mostLines = 1000;
    const Game& game = gameToAddTo(lua);
    const Value options = valueAt(lua, 2);
    if (game.state.dialogue.size() >= mostLines)
        refuse(lua, "{} lines of dialogue are waiting already", mostLines);
    Speech& speech = say(game, textAt(lua, 1), textOfValue(options["speaker"]));
    for (const auto& [place, choice] : options["choices"].entries())
        speech.choices.push_back({.text = textOfValue(choice),
                                  .signal = options["event"].isNil() ? "choice" : textOfValue(options["event"])});
    return 0;
}

int setHudItem(lua_State* lua, HudItem item, int colorIndex)
{
    constexpr std::size_t mostItems = 64;
    Named<HudItem>& hud = gameOf(lua).state.scripts.hud;
    const std::string name = textAt(lua, 1);
    if (lua_isnoneornil(lua, 2)) {
        hud.erase(name);
        return 0;
    }
    const std::optional<Color> color = lua_isnoneornil(lua, colorIndex) ? white : Color::parse(textAt(lua, colorIndex));
    if (!color)
        refuse(lua, "'{}' is not a colour such as #ff8800", textAt(lua, colorIndex));
    if (hud.size() >= mostItems && !hud.contains(name))
        refuse(lua, "the HUD can have {} texts and bars at most", mostItems);
    item.color = *color;
    hud[name] = std::move(item);
    return 0;
}

int setHudText(lua_State* lua)
{
    return setHudItem(lua, {optionalTextAt(lua, 2)}, 3);
}

int setHudBar(lua_State* lua)
{
    return setHudItem(
        lua, {optionalTextAt(lua, 3), lua_isnoneornil(lua, 2) ? 0 : std::clamp(numberAt(lua, 2), 0.0, 1.0)}, 4);
}

constexpr luaL_Reg storyApi[] = {
    {"frame", [](lua_State* lua) { return give(lua, Value{static_cast<long long>(gameOf(lua).state.frame)}); }},
    {"random", [](lua_State* lua) { return give(lua, Value{gameOf(lua).state.random.real()}); }},
    {"talking", [](lua_State* lua) { return give(lua, Value{!gameOf(lua).state.dialogue.empty()}); }},
    {"flag", readFlag},
    {"set_flag", writeFlag},
    {"emit", emitSignal},
    {"win", winGame},
    {"lose", loseGame},
    {"row", readRow},
    {"sound", playEffect},
    {"music", changeMusic},
    {"input", isHeld},
    {"pressed", wasPressed},
    {"lock_input", lockInput},
    {"give", giveItems},
    {"take", takeItems},
    {"count", countItems},
    {"holds", testCondition},
    {"quest", readQuest},
    {"command", runCommand},
    {"run_event", runRowOfEvents},
    {"say", sayLine},
    {"hud_text", setHudText},
    {"hud_bar", setHudBar}};

} // namespace

std::span<const luaL_Reg> storyFunctions()
{
    return storyApi;
}

} // namespace rw::runtime
