#include "runtime-preview/plans/objectives.h"
#include "runtime-preview/scripting/hooks.h"

namespace rw::runtime {
namespace {

using Objective = const Json&;

bool isWithin(const Game& game, Objective objective, const std::optional<Vec>& point)
{
    const Entity* actor = actorIn(game, objective);
    return actor && actor->placed && point
           && objective["radius"].number() >= glm::distance(actor->body.position, *point);
}

bool reachesEntity(const Game& game, Objective objective)
{
    const std::string& name = objective["targetId"].text();
    const Entity* target = game.entity(name);
    const Marker* marker = !target && game.player() ? game.findMarker(name, *game.player()).first : nullptr;
    return isWithin(game, objective,
                    target && target->placed ? std::optional(target->body.position)
                    : marker                 ? std::optional(marker->box.centre())
                                             : std::nullopt);
}

bool allAreDefeated(const Game& game, Objective)
{
    return std::ranges::all_of(game.state.entities, [&](const Entity& entity) {
        return game.kindOf(entity).group != enemyGroup || entity.shot || (entity.health && entity.health->current <= 0);
    });
}

bool hasCollected(const Game& game, Objective objective)
{
    const Entity* actor = actorIn(game, objective);
    const auto inventory = actor ? game.state.inventories.find(actor->id) : game.state.inventories.end();
    if (inventory == game.state.inventories.end() || !objective["kind"].isString() || !objective["count"].number())
        return false;
    const auto held = inventory->second.find(objective["kind"].text());
    return (held == inventory->second.end() ? 0 : held->second) >= *objective["count"].number();
}

double metricNamed(const Game& game, const std::string& name)
{
    if (const Entity* player = game.player()) {
        if (name == "frame" || name == "level")
            return name == "frame" ? game.state.frame : player->fighter->level;
        if (name == "health")
            return player->health ? player->health->current : 0;
    }
    const auto found = game.state.metrics.find(name);
    return found == game.state.metrics.end() ? 0 : found->second;
}

bool compares(const Game& game, Objective objective)
{
    const std::optional<double> wanted = objective["value"].number();
    if (!wanted || !objective["metric"].isString())
        return false;
    const double value = metricNamed(game, objective["metric"].text());
    const std::string_view word = objective["operator"].text();
    return value > *wanted   ? word == "gt" || word == "gte"
           : value < *wanted ? word == "lt" || word == "lte"
                             : word == "eq" || word == "gte" || word == "lte";
}

bool hasFlag(const Game& game, Objective objective)
{
    const auto flag = game.state.flags.find(objective["name"].text());
    return flag != game.state.flags.end()
           && (objective["value"].isNull() ? flag->second.isTrue() : flag->second == objective["value"]);
}

bool isInRoom(const Game& game, Objective objective)
{
    const Entity* actor = game.player() ? actorIn(game, objective) : nullptr;
    const SceneRoom* room = actor ? &game.level->scene().rooms[actor->body.room] : nullptr;
    return room && (objective["room"].text() == room->key.instance || objective["room"].text() == room->room);
}

bool questIs(const Game& game, Objective objective)
{
    const auto quest = game.state.quests.find(objective["quest"].text());
    return quest != game.state.quests.end()
           && quest->second.status == questWords.parse(objective["status"].text()).value_or(Quest::Status::Completed);
}

bool test(const Game& game, Objective objective)
{
    return objectiveTests().find(objective["type"].text())->second(game, objective);
}

} // namespace

std::map<std::string, ObjectiveTest, std::less<>>& objectiveTests()
{
    static std::map<std::string, ObjectiveTest, std::less<>> tests{
        {"all",
         [](const Game& game, Objective all) {
             return std::ranges::all_of(all["conditions"].items(), [&](Objective each) { return test(game, each); });
         }},
        {"any",
         [](const Game& game, Objective any) {
             return any["conditions"].isNull()
                    || std::ranges::any_of(any["conditions"].items(), [&](Objective each) { return test(game, each); });
         }},
        {"defeat_all", allAreDefeated},
        {"reach_position",
         [](const Game& game, Objective objective) { return isWithin(game, objective, positionIn(game, objective)); }},
        {"reach_entity", reachesEntity},
        {"collect_count", hasCollected},
        {"metric_comparison", compares},
        {"reach_room", isInRoom},
        {"flag", hasFlag},
        {"quest", questIs},
        {"script", scriptedObjectiveHolds},
        {"win", [](const Game& game, Objective) { return game.state.outcome == State::Outcome::Won; }}};
    return tests;
}

Result<> checkObjective(const Json& objective)
{
    if (!objectiveTests().contains(objective["type"].text()))
        return fail("there is no objective of the type '{}'", objective["type"].text());
    for (const Json& condition : objective["conditions"].items())
        RW_CHECK(checkObjective(condition));
    return {};
}

Result<bool> holds(const Game& game, const Json& objective)
{
    RW_CHECK(checkObjective(objective));
    return test(game, objective);
}

Entity* actorIn(const Game& game, const Json& fields)
{
    return fields["actorId"].isNull() ? game.player() : game.entity(fields["actorId"].text());
}

std::optional<Vec> positionIn(const Game& game, const Json& fields)
{
    const std::optional<double> x = fields["position"]["x"].number();
    const std::optional<double> y = fields["position"]["y"].number();
    const bool inRoom = game.player() && !fields["room"].text().empty();
    const int room = inRoom ? game.findRoom(fields["room"].text()) : 0;
    if (!x || !y || room < 0)
        return std::nullopt;
    return Vec(*x, *y) + (inRoom ? Vec(game.level->room(room).bounds.origin()) : Vec());
}

} // namespace rw::runtime
