#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/plans/objectives.h"

namespace rw::runtime {

Warnings faultsOf(Stage& stage, const Subject& subject)
{
    const Rules& rules = stage.rules();
    Warnings warnings = stage.warnings();
    for (const auto& [id, event] : rules.events) {
        if (!event["script"].isNull() && !event["script"].isArray())
            warnings.push_back({fmt::format("in the event '{}', the script is not a list", id)});
        for (const Json& command : event["script"].items()) {
            if (const std::string fault = faultOfCommand(rules, command); !fault.empty())
                warnings.push_back({fmt::format("in the event '{}', {}", id, fault)});
        }
    }
    for (const Json& quest : rules.quests) {
        for (const Json& objective : quest["objectives"].items()) {
            if (const Result<> checked = objective.find("type") ? checkObjective(objective) : Result<>(); !checked)
                warnings.push_back(
                    {fmt::format("in the quest '{}', {}", quest["quest_id"].text(), checked.error().cause)});
        }
    }
    const Level& level = stage.level(subject);
    std::set<std::string> seen;
    for (int room = 0; room < std::ssize(level.scene().rooms); ++room) {
        const std::string& name = level.scene().rooms[room].room;
        if (!seen.insert(name).second)
            continue;
        for (const Marker& spawn : level.markers(room, Marker::Kind::Spawn)) {
            if (!rules.kindNamed(spawn.subject))
                warnings.push_back(
                    {fmt::format("a spawn in '{}' is of '{}', which is not a row of ActorStats", name, spawn.subject)});
        }
    }
    return warnings;
}

} // namespace rw::runtime
