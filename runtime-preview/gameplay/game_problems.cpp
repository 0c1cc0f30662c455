#include "runtime-preview/gameplay/game_problems.h"

#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/edit/script_edits.h"
#include "core/registry/game_tables.h"
#include "runtime-preview/gameplay/event_commands.h"
#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/scripting/script_problems.h"

#include <algorithm>

namespace rw::runtime {

namespace {

std::set<std::string> abilitiesIn(const Rules& rules)
{
    constexpr std::string_view prefix = "ability:";
    std::set<std::string> known(movementAbilities.begin(), movementAbilities.end());
    known.insert("spin");
    for (const ActorKind& kind : rules.actors)
        known.insert(kind.abilities.begin(), kind.abilities.end());
    for (const auto& [id, event] : rules.events) {
        for (const std::string& condition : conditionsOf(event)) {
            for (const std::string_view term : split(condition, ',')) {
                if (const std::size_t mark = term.find(prefix); mark != std::string_view::npos)
                    known.emplace(trimmed(term.substr(mark + prefix.size())));
            }
        }
    }
    return known;
}

Rules rulesOf(const Project& project)
{
    Warnings warnings;
    return readRules(project, warnings);
}

class GameChecker {
public:
    explicit GameChecker(const Project& project)
        : m_project(project), m_rules(rulesOf(project)), m_abilities(abilitiesIn(m_rules))
    {
    }

    Problems run()
    {
        m_problems = scriptProblems(m_project, [this](const std::string& ability) { return faultOfAbility(ability); });
        checkEvents();
        checkCues();
        for (const auto& [name, room] : m_project.rooms)
            checkRoom(*room);
        return std::move(m_problems);
    }

private:
    std::string faultOfAbility(const std::string& ability)
    {
        if (m_abilities.contains(ability) || (!ability.empty() && m_project.scriptsMention(ability)))
            return {};
        // An object may ask for it, as the kit's gate does.
        for (const auto& [name, room] : m_project.rooms) {
            bool isAsked = false;
            forEachObject(*room, [&](const Layer&, const Object& object) {
                isAsked = isAsked || std::ranges::any_of(object.properties, [&](const Property& property) {
                              return property.value.text().find("ability:" + ability) != std::string::npos;
                          });
            });
            if (isAsked && !ability.empty()) {
                m_abilities.insert(ability);
                return {};
            }
        }
        return fmt::format("'{}' is no built-in ability, and no condition or script asks for it", ability);
    }

    std::string faultOf(const Json& command)
    {
        using Takes = CommandDefinition::Takes;
        std::string fault = faultOfCommand(m_rules, command);
        for (std::size_t index = 0; fault.empty() && index < definitionOf(command)->arguments.size(); ++index) {
            const CommandDefinition::Argument& argument = definitionOf(command)->arguments[index];
            const std::string given = commandArgument(command, index);
            if (given.empty() && argument.optional)
                continue;
            if (argument.takes == Takes::Ability)
                fault = faultOfAbility(given);
            else if (argument.takes == Takes::Sound && !m_rules.soundNamed(given))
                fault = fmt::format("there is no sound '{}'", given);
            else if (argument.takes == Takes::Event && !m_rules.events.contains(given))
                fault = fmt::format("'{}' is not a row of Events", given);
            else if (commandName(command) == "GO_TO" && index == 0 && !m_project.room(given))
                fault = fmt::format("there is no room '{}'", given);
        }
        return fault;
    }

    void checkEvents()
    {
        for (const auto& [id, event] : m_rules.events) {
            std::vector<std::string> faults;
            if (!event["script"].isNull() && !event["script"].isArray())
                faults.emplace_back("the script is not a list of commands");
            std::ranges::transform(event["script"].items(), std::back_inserter(faults),
                                   [this](const Json& command) { return faultOf(command); });
            for (const std::string& fault : faults) {
                if (!fault.empty())
                    m_problems.push_back(
                        {.message = fmt::format("In the event '{}', {}", id, fault),
                         .table = eventsTable,
                         .row = rowOfEvent(m_project, id).value_or(0),
                         .column = m_project.registry(eventsTable)->table.findColumn("script").value_or(0),
                         .check = "events"});
            }
        }
    }

    void checkCues()
    {
        const Registry* sounds = m_project.registry(soundsTable);
        const std::vector<Json> rows = sounds && sounds->table.findColumn("cue")
                                           ? gameRecords(sounds->table, soundsTable).value_or(std::vector<Json>())
                                           : std::vector<Json>();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (const std::string& asset = rows[row]["asset"].text();
                !asset.empty() && !m_rules.soundFiles.contains(asset))
                m_problems.push_back(
                    {.message = fmt::format("The cue '{}' is of '{}', which is not a sound among the assets",
                                            rows[row]["cue"].text(), asset),
                     .table = soundsTable,
                     .row = row,
                     .column = sounds->table.findColumn("asset").value_or(0),
                     .check = "sounds"});
        }
    }

    std::string faultOfPickup(const Object& object)
    {
        const ObjectClass* kind = m_project.settings->classNamed("pickup");
        const auto field = [&](const char* name) {
            const Property* own = findProperty(object.properties, name);
            const Field* usual = kind ? kind->field(name) : nullptr;
            return own ? own->value.text() : usual ? usual->initial.text() : "";
        };
        if (!field("ability").empty())
            return faultOfAbility(field("ability"));
        // A tile may give its objects their properties.
        const bool gives = !field("item").empty() || !field("event").empty() || object.className.empty()
                           || !m_project.scriptOf("pickup").empty();
        return gives ? "" : "it gives nothing; choose an item, an ability or an event";
    }

    void checkRoom(const Room& room)
    {
        const Subject subject{Subject::Kind::Room, room.name};
        // An imported game's music may be its own engine's to find.
        if (const Property* music = findProperty(room.properties, "music"); music && !music->value.text().empty()
                                                                            && !m_rules.soundFiles.empty()
                                                                            && !m_rules.soundNamed(music->value.text()))
            m_problems.push_back({.severity = Problem::Severity::Warning,
                                  .message = fmt::format("The music of '{}' is '{}', and there is no such sound",
                                                         room.name, music->value.text()),
                                  .subject = subject,
                                  .check = "sounds"});
        forEachObject(room, [&](const Layer&, const Object& object) {
            if (const std::string fault = m_project.classOf(object) == "pickup" ? faultOfPickup(object) : "";
                !fault.empty())
                m_problems.push_back({.message = fmt::format("A pickup in '{}' at {:.0f},{:.0f}: {}", room.name,
                                                             object.position.x, object.position.y, fault),
                                      .subject = subject,
                                      .object = object.id,
                                      .check = "pickups"});
        });
    }

    const Project& m_project;
    Rules m_rules;
    std::set<std::string> m_abilities;
    Problems m_problems;
};

} // namespace

Problems gameProblems(const Project& project)
{
    Problems problems = GameChecker(project).run();
    const std::set<std::string> silenced(project.settings->silenced.begin(), project.settings->silenced.end());
    std::erase_if(problems, [&silenced](const Problem& problem) { return silenced.contains(problem.key()); });
    return problems;
}

Problems withGameProblems(Problems problems, const Project& project)
{
    std::ranges::move(gameProblems(project), std::back_inserter(problems));
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

std::vector<std::string> abilitiesOf(const Project& project)
{
    const std::set<std::string> known = abilitiesIn(rulesOf(project));
    return {known.begin(), known.end()};
}

std::vector<std::string> soundsOf(const Project& project)
{
    const Rules rules = rulesOf(project);
    std::vector<std::string> names;
    names.reserve(rules.cues.size());
    for (const auto& [cue, sound] : rules.cues)
        names.push_back(cue);
    for (const auto& [name, file] : rules.soundFiles) {
        if (file == "assets/" + name)
            names.push_back(name);
    }
    return names;
}

} // namespace rw::runtime
