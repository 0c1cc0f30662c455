#include "runtime-preview/solver/progress.h"

#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "runtime-preview/gameplay/contact.h"
#include "runtime-preview/gameplay/event_commands.h"
#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/solver/stand_ins.h"

namespace rw::runtime {
namespace {

/// More foes than this in a room are met in one order, since every order would be too many states.
constexpr std::size_t mostFoesInAnyOrder = 5;

bool hasCommand(const Json& event, const std::function<bool(const std::string&, const std::string&)>& test)
{
    return std::ranges::any_of(event["script"].items(), [&](const Json& command) {
        return !command.empty() && test(commandName(command), commandArgument(command));
    });
}

} // namespace

void ProgressStates::readCondition(const std::string& condition, std::set<std::string>& keysNamed)
{
    m_conditions += condition + '\n';
    for (const std::string_view term : split(condition, ',')) {
        if (const std::size_t mark = term.find("key:"); mark != std::string_view::npos)
            keysNamed.emplace(trimmed(term.substr(0, term.find('=', mark)).substr(mark + 4)));
    }
}

void ProgressStates::readCommands(std::span<const Json> commands)
{
    for (const Json& command : commands) {
        m_canBeWon = m_canBeWon || commandName(command) == "WIN";
        if (commandName(command) == "GIVE_ABILITY")
            m_abilitiesGiven.insert(commandArgument(command));
    }
}

ProgressStates::ProgressStates(MoveGenerator& generator, State start, const std::set<std::string>& kept)
    : m_generator(generator)
{
    std::set<std::string> named; // By conditions.
    std::set<std::string> doorKeys;
    const Stage& stage = *generator.stage();
    for (const auto& [id, event] : stage.rules().events) {
        for (const std::string& condition : conditionsOf(event))
            readCondition(condition, named);
        readCommands(event["script"].items());
    }
    for (const Declaration& declared : allDeclarations(*generator.stage())) {
        for (const std::string& condition : {declared.needs, declared.opensWhen}) {
            if (!condition.empty() && m_gates.insert(condition).second)
                readCondition(condition, named);
        }
        readCommands(declared.gives);
    }
    m_questsMatter = isMentioned("quest:");
    for (const Json& quest : m_questsMatter ? stage.rules().quests : std::vector<Json>())
        m_conditions += toText(quest["objectives"]);
    for (const auto& entry : stage.project().rooms) {
        m_canBeWon = m_canBeWon || entry.second->victory != Victory::None;
        forEachObject(*entry.second, [&](const Layer&, const Object& object) {
            const std::string& kind = stage.project().classOf(object);
            m_canBeWon = m_canBeWon || kind == "goal";
            const Properties properties =
                kind == "door" || (kind == "pickup" && stage.rules().movement == Movement::Platformer)
                    ? stage.resolver().room(entry.first)->propertiesOf(object)
                    : Properties();
            if (const Property* ability = findProperty(properties, "ability"))
                m_abilitiesGiven.insert(ability->value.text());
            if (kind == "door")
                doorKeys.insert(findProperty(properties, "key") ? findProperty(properties, "key")->value.text() : "");
        });
    }
    for (const std::string_view ability : movementAbilities) {
        if (stage.rules().movement == Movement::Platformer && m_abilitiesGiven.contains(std::string(ability))) {
            doorKeys.insert(keyOfAbility(ability));
            named.insert(keyOfAbility(ability));
            m_conditions += keyOfAbility(ability) + '\n';
        }
    }
    m_doorKeys.assign(doorKeys.begin(), doorKeys.end());
    for (const std::string& key : m_doorKeys) {
        if (!named.contains(key) && !kept.contains(key))
            m_plainKeys.insert(key);
    }
    intern(std::move(start));
}

std::optional<int> ProgressStates::numberOfKey(const std::string& key) const
{
    const auto found = std::ranges::lower_bound(m_doorKeys, key);
    return found == m_doorKeys.end() || *found != key ? std::nullopt : std::optional<int>(found - m_doorKeys.begin());
}

const Marker& ProgressStates::markerOf(const Touch& touch) const
{
    return m_generator.level(touch.level).markers(touch.room, touch.kind)[touch.index];
}

std::optional<int> ProgressStates::plainKeyOf(const Touch& door) const
{
    const std::string& key = markerOf(door).subject;
    return isPlain(key) ? numberOfKey(key) : std::nullopt;
}

const Access& ProgressStates::accessWith(int progress, const std::string& key)
{
    const auto [found, isNew] = m_all[progress].withOneKey.try_emplace(key, access(progress, Doors::Closed));
    if (isNew)
        found->second.keys.insert(key);
    return found->second;
}

KeySet ProgressStates::keysOf(const State& state) const
{
    KeySet keys(keyCount());
    for (const std::string& name : state.keys) {
        if (const std::optional<int> key = numberOfKey(name))
            keys.add(*key);
    }
    for (const std::string& ability : state.abilities) {
        if (const std::optional<int> key = numberOfKey(keyOfAbility(ability)))
            keys.add(*key);
    }
    return keys;
}

/// Whether using it a second time would give more than the game does.
bool ProgressStates::isUsedUp(const Marker& marker) const
{
    const auto& events = m_generator.stage()->rules().events;
    if (marker.kind == Marker::Kind::Pickup)
        return (m_questsMatter && isMentioned(toText(marker.subject)))
               || (marker.subject.empty() && !marker.event.empty());
    const auto event = marker.once ? events.find(marker.event) : events.end();
    return event != events.end()
           && (!event->second["condition"].text().empty()
               || hasCommand(event->second, [](const std::string& name, const std::string& argument) {
                      return name == "ADVANCE_QUEST" || name == "IF" || name == "RUN_EVENT" || name.starts_with("ROOM_")
                             || (name == "SET_FLAG" && argument.find('=') != std::string::npos);
                  }));
}

const ProgressStates::Watched& ProgressStates::watchedIn(const Subject& subject)
{
    const Level& level = m_generator.stage()->level(subject);
    const auto [found, isNew] = m_watched.try_emplace(&level);
    Watched& watched = found->second;
    const bool allFoes = m_questsMatter && isMentioned("defeat");
    for (int room = 0; isNew && room < std::ssize(level.scene().rooms); ++room) {
        for (const Marker::Kind kind : {Marker::Kind::Trigger, Marker::Kind::Pickup}) {
            for (const Marker& marker : level.markers(room, kind)) {
                if (isUsedUp(marker))
                    watched.usedUp.push_back(marker.id);
            }
        }
        const Victory victory = allFoes                    ? Victory::EliminateAll
                                : level.room(room).content ? level.room(room).content->room->victory
                                                           : Victory::None;
        std::vector<std::uint64_t> foes;
        for (const Marker& spawn : level.markers(room, Marker::Kind::Spawn)) {
            if (countsFor(m_generator.stage()->rules(), spawn, victory)
                || (allFoes && countsFor(m_generator.stage()->rules(), spawn, Victory::EliminateBoss)))
                foes.push_back(spawn.id);
        }
        if (!foes.empty())
            watched.foes.push_back(std::move(foes));
    }
    return watched;
}

std::string ProgressStates::describeObjects(const State& state)
{
    if (state.spent.empty() && state.spawnLocks.empty())
        return {};
    std::string text;
    const Watched& watched = watchedIn(state.subject);
    for (const std::uint64_t marker : watched.usedUp)
        text += state.spent.contains(marker) ? fmt::format("used {}\n", marker) : "";
    for (const std::vector<std::uint64_t>& foes : watched.foes) {
        for (const std::uint64_t foe : foes) {
            if (state.spawnLocks.contains(foe))
                text += fmt::format("beat {}\n", foe);
            else if (foes.size() > mostFoesInAnyOrder)
                break;
        }
    }
    return text;
}

std::string ProgressStates::describe(const State& state)
{
    constexpr int mostCounted = 64;
    std::string text;
    for (const std::string& key : state.keys)
        text += !isPlain(key) && (numberOfKey(key) || isMentioned("key:" + key)) ? "key " + key + '\n' : "";
    for (const std::string& ability : state.abilities)
        text += isMentioned("ability:" + ability) ? "ability " + ability + '\n' : "";
    for (const auto& [name, value] : state.flags)
        text += isMentioned(name) ? "flag " + name + toText(value) + '\n' : "";
    for (const auto& [item, count] :
         state.inventories.contains(state.playerId) ? state.inventories.at(state.playerId) : Named<int>())
        text += isMentioned(item) ? fmt::format("item {} {}\n", item, m_questsMatter ? std::min(count, mostCounted) : 1)
                                  : "";
    for (const auto& [id, quest] : m_questsMatter ? state.quests : Named<Quest>()) {
        text += fmt::format("quest {} {} {}\n", id, questWords.of(quest.status), quest.objective);
        for (const std::string& milestone : quest.milestones)
            text += milestone + '\n';
    }
    for (const int room : state.roomsOff)
        text += fmt::format("off {}\n", room);
    return text + describeObjects(state);
}

int ProgressStates::intern(State state)
{
    if (state.outcome == State::Outcome::Won)
        return won;
    const auto [found, isNew] = m_numbers.try_emplace(describe(state), static_cast<int>(m_all.size()));
    if (isNew) {
        Access closed{.roomsOff = state.roomsOff};
        std::ranges::set_intersection(state.keys, m_doorKeys, std::inserter(closed.keys, closed.keys.end()));
        const Rules& rules = m_generator.stage()->rules();
        for (const std::string& condition : m_gates) {
            if (conditionHolds(rules, state, condition))
                closed.keys.insert(keyOfCondition(condition));
        }
        for (const std::string& ability : state.abilities) {
            if (rules.movement == Movement::Platformer && std::ranges::count(movementAbilities, ability) > 0)
                closed.abilities.insert(ability);
        }
        Access open = closed;
        open.keys.insert(m_plainKeys.begin(), m_plainKeys.end());
        m_all.push_back({std::move(state), {std::move(closed), std::move(open)}});
    }
    return found->second;
}

std::optional<int> ProgressStates::find(const State& state)
{
    const auto found = m_numbers.find(describe(state));
    return found == m_numbers.end() ? std::nullopt : std::optional(found->second);
}

ProgressStates::Outcome ProgressStates::after(int progress, const Touch& touch)
{
    const Marker& marker = markerOf(touch);
    // A quest may also ask where the player is.
    if (touch.kind == Marker::Kind::Pickup && !m_questsMatter && !isMentioned(marker.subject) && marker.ability.empty())
        return {progress};
    if (const auto known = m_all[progress].next.find(touch); known != m_all[progress].next.end())
        return known->second;
    Level& level = m_generator.level(touch.level);
    State state = m_all[progress].state;
    if (state.spent.contains(marker.id) && isUsedUp(marker))
        return m_all[progress].next[touch] = {progress};

    state.subject = m_generator.subjects()[touch.level];
    Body& body = state.entities.front().body;
    body.position = marker.box.centre();
    body.room = touch.room;
    Scratch scratch;
    std::vector<Event> events;
    const Game game{*m_generator.stage(), m_generator.stage()->rules(), &level, state, {}, scratch, events};
    applyTouch(game, marker);
    for (int lines = 0; !state.dialogue.empty() && lines < 64; ++lines)
        dismissLine(game);
    updateQuests(game);
    std::vector<int> keys = (keysOf(state) -= keysOf(m_all[progress].state)).list();
    std::erase_if(state.keys, [this](const std::string& key) { return isPlain(key); });
    const int next = intern(std::move(state));
    return m_all[progress].next[touch] = {next, std::move(keys)};
}

int ProgressStates::afterDeath(int progress)
{
    if (m_all[progress].state.spawnLocks.empty())
        return progress;
    State state = m_all[progress].state;
    state.spawnLocks.clear();
    return intern(std::move(state));
}

int ProgressStates::afterLeaving(int progress)
{
    if (m_all[progress].state.roomsOff.empty())
        return afterDeath(progress);
    State state = m_all[progress].state;
    state.roomsOff.clear();
    state.spawnLocks.clear();
    return intern(std::move(state));
}

} // namespace rw::runtime
