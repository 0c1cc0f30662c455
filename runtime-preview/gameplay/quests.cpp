#include "runtime-preview/gameplay/quests.h"

#include "runtime-preview/plans/objectives.h"

namespace rw::runtime {
namespace {

/// A room is cleared once the player has defeated all that it spawns of those that count, if it spawns any.
bool isCleared(const Game& game, int room, Victory victory)
{
    bool any = false;
    for (const Marker& spawn : game.level->markers(room, Marker::Kind::Spawn)) {
        if (!countsFor(game.rules, spawn, victory))
            continue;
        if (const auto lock = game.state.spawnLocks.find(spawn.id);
            lock == game.state.spawnLocks.end() || !lock->second)
            return false;
        any = true;
    }
    return any;
}

/// A line stays for long enough to be read, and the game goes on under it.
void ageDialogue(const Game& game)
{
    State& state = game.state;
    if (state.dialogue.empty())
        return;
    const bool dismissed = game.player()->intent.use && state.dialogueAge > 0;
    if (state.isChoosing()) {
        Speech& speech = state.speeches.front();
        const auto pressed = [&](bool Input::* key) { return game.input.*key && !(state.held.*key) ? 1 : 0; };
        const int count = static_cast<int>(speech.choices.size());
        speech.chosen = (speech.chosen + count + pressed(&Input::down) - pressed(&Input::up)) % count;
    }
    if ((++state.dialogueAge > stepsIn(2.5) + 3 * std::ssize(state.dialogue.front()) && !state.isChoosing())
        || dismissed)
        dismissLine(game);
}

} // namespace

bool countsFor(const Rules& rules, const Marker& spawn, Victory victory)
{
    const std::optional<int> index = victory == Victory::None ? std::nullopt : rules.kindNamed(spawn.subject);
    return index
           && (victory == Victory::EliminateBoss ? rules.actors[*index].victoryTarget
                                                 : rules.actors[*index].hostilityTo(playerGroup) > 0);
}

void giveItem(const Game& game, const std::string& id)
{
    const auto found = game.rules.items.find(id);
    if (found == game.rules.items.end())
        return void(game.report("log").add("message", fmt::format("'{}' is not a row of Items", id)));
    const Item& item = found->second;
    Fighter& fighter = *game.player()->fighter;
    int& count = game.state.inventories[game.state.playerId][id];
    count = item.slot.empty() ? count + 1 : 1;
    fighter.potions += item.type == "heal" ? 1 : 0;
    fighter.bonus += item.type == "boost_atk" ? item.amount : 0;
    if (item.slot.empty())
        return;
    std::string& worn = game.state.equipped[item.slot];
    if (const auto old = game.rules.items.find(worn);
        old == game.rules.items.end() || old->second.attack + old->second.defence < item.attack + item.defence)
        worn = id;
}

void giveAbility(const Game& game, const std::string& ability)
{
    if (game.state.abilities.insert(ability).second)
        game.report("ability").add("name", ability);
}

Speech& say(const Game& game, const std::string& line, const std::string& speaker)
{
    State& state = game.state;
    const std::size_t index = std::ranges::find(state.dialogue, line) - state.dialogue.begin();
    if (index == state.dialogue.size())
        state.dialogue.push_back(line);
    game.report("dialogue").add("text", line).addUnless("", "speaker", speaker);
    state.speeches.resize(std::max(state.speeches.size(), index + 1));
    return state.speeches[index] = {speaker};
}

void dismissLine(const Game& game)
{
    State& state = game.state;
    state.dialogue.erase(state.dialogue.begin());
    state.dialogueAge = 0;
    if (state.speeches.empty())
        return;
    const Speech speech = std::move(state.speeches.front());
    state.speeches.erase(state.speeches.begin());
    if (speech.choices.empty())
        return;
    const Choice& choice = speech.choices[speech.chosen];
    game.report("choice").add("text", choice.text);
    if (!choice.signal.empty())
        game.scratch.emitted.push_back({choice.signal, {choice.text}});
    if (!choice.event.empty())
        runEvent(game, choice.event);
}

void advanceQuest(const Game& game, const Json& quest)
{
    const std::string& id = quest["quest_id"].text();
    Quest& own = game.state.quests[id];
    if (own.status != Quest::Status::Active)
        return;
    game.report("objective_completed").add("objectiveId", fmt::format("{}.{}", id, own.objective));
    if (++own.objective < std::ssize(quest["objectives"].items()))
        return;
    own.status = Quest::Status::Completed;
    game.report("quest").add("questId", id).add("status", "completed");
}

void win(const Game& game, std::string_view cause)
{
    if (game.state.outcome != State::Outcome::Playing)
        return;
    game.state.outcome = State::Outcome::Won;
    game.report("won").add("cause", cause);
}

void updateQuests(const Game& game)
{
    ageDialogue(game);
    for (const Json& quest : game.rules.quests) {
        const auto own = game.state.quests.find(quest["quest_id"].text());
        const std::span<const Json> objectives = quest["objectives"].items();
        if (own == game.state.quests.end() || own->second.status != Quest::Status::Active
            || own->second.objective >= std::ssize(objectives))
            continue;
        // One with no type waits for an event. One that is wrong was reported before play.
        if (const Json& objective = objectives[own->second.objective];
            objective.find("type") && holds(game, objective).value_or(false))
            advanceQuest(game, quest);
    }
    const int room = game.player()->body.room;
    if (const Victory victory = game.level->room(room).content->room->victory;
        victory != Victory::None && isCleared(game, room, victory))
        win(game, victoryWords.of(victory));
}

} // namespace rw::runtime
