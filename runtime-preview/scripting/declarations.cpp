#include "runtime-preview/scripting/declarations.h"

#include "core/base/text.h"
#include "runtime-preview/gameplay/event_commands.h"
#include "runtime-preview/scripting/machine.h"

#include <algorithm>

namespace rw::runtime {

namespace {

std::string textIn(const Value& value)
{
    return value.as<std::string>() ? *value.as<std::string>() : "";
}

/// From a term as conditions have them, `event:id` or `win`.
Json commandThatGives(std::string_view term)
{
    constexpr std::pair<std::string_view, const char*> commands[] = {
        {"key:", "GIVE_KEY"}, {"item:", "GIVE_ITEM"}, {"ability:", "GIVE_ABILITY"}, {"event:", "RUN_EVENT"}};
    for (const auto& [prefix, name] : commands) {
        if (term.starts_with(prefix))
            return Json::array().push(name).push(term.substr(prefix.size()));
    }
    return term == "win" ? Json::array().push("WIN") : Json::array().push("SET_FLAG").push(term);
}

std::optional<double> speedIn(const Value& value)
{
    return value.number() && std::abs(*value.number()) <= 1e5 ? value.number() : std::nullopt;
}

} // namespace

std::string scriptOf(const Rules& rules, const Marker& marker)
{
    if (marker.kind == Marker::Kind::Scripted)
        return marker.source->script;
    const std::optional<int> kind = marker.kind == Marker::Kind::Spawn ? rules.kindNamed(marker.subject) : std::nullopt;
    return kind ? rules.actors[*kind].script : "";
}

Result<std::optional<Declaration>> readDeclaration(Stage& stage, const std::string& script, const Value& props)
{
    constexpr std::string_view known[] = {"on",       "needs",    "gives", "blocks",   "opens_when",
                                          "launch_x", "launch_y", "hurts", "leads_to", "partial"};
    RW_TRY(const Value table, stage.machine().declared(script, props, stage.rules().movement));
    if (table.isNil())
        return std::nullopt;
    for (const auto& [key, value] : table.entries()) {
        if (std::ranges::count(known, textIn(key)) == 0)
            return Failure(
                Error{fmt::format("'solver' has {}, which the solver does not know", textOf(key)), scriptFile(script)});
    }
    Declaration declared{.onUse = textIn(table["on"]) == "use",
                         .needs = textIn(table["needs"]),
                         .blocks = table["blocks"] == Value{true},
                         .opensWhen = textIn(table["opens_when"]),
                         .launchX = speedIn(table["launch_x"]),
                         .launchY = speedIn(table["launch_y"]),
                         .hurts = table["hurts"].number().value_or(0),
                         .leadsTo =
                             table["leads_to"].isNil() ? std::nullopt : std::optional(destinationOf(table["leads_to"])),
                         .isPartial = table["partial"] == Value{true},
                         .changes = textIn(table["partial"])};
    std::string terms = textIn(table["gives"]);
    for (const auto& [place, term] : table["gives"].entries())
        terms += ',' + textIn(term);
    for (const std::string_view term : split(terms, ',')) {
        if (!trimmed(term).empty())
            declared.gives.push_back(commandThatGives(trimmed(term)));
    }
    return declared;
}

std::optional<Declaration> declarationOf(Stage& stage, const Marker& marker)
{
    const std::string script = scriptOf(stage.rules(), marker);
    return script.empty() ? std::nullopt : readDeclaration(stage, script, marker.source->props).value_or(std::nullopt);
}

void applyDeclared(const Game& game, const Declaration& declared)
{
    if (conditionHolds(game.rules, game.state, declared.needs))
        runCommands(game, declared.gives, "what a script declares");
}

Destination destinationOf(const Value& place)
{
    const std::optional<double> column = speedIn(place["column"]);
    const std::optional<double> row = speedIn(place["row"]);
    return {{textIn(place["world"]), textIn(place["site"]), textIn(place["instance"])},
            textIn(place) + textIn(place["room"]),
            column && row ? std::optional(floored(Vec(*column, *row))) : std::nullopt,
            textIn(place["object"])};
}

std::string whyNoArrival(const Project& project, const Destination& destination)
{
    const std::string lacks = !project.room(destination.room) ? "there is no such room"
                              : destination.cell
                                  ? fmt::format("it has no cell {},{}", destination.cell->x, destination.cell->y)
                              : destination.object.empty()
                                  ? "it has no start object, or is switched off"
                                  : fmt::format("it has no object named '{}', or is switched off", destination.object);
    return fmt::format("the player cannot be sent to '{}': {}", destination.room, lacks);
}

} // namespace rw::runtime
