#include "runtime-preview/replay/scenario.h"

#include "core/json/json_fields.h"
#include "core/json/json_scanner.h"
#include "runtime-preview/gameplay/systems.h"
#include "runtime-preview/plans/plan.h"
#include "runtime-preview/replay/playtest_run.h"

namespace rw::runtime {
namespace {

void addEntity(const Json& json, const Json& bounds, JsonFaults& faults, Rules& rules, State& state)
{
    JsonFields fields(json, faults);
    Entity entity{.id = ++state.lastId, .kind = static_cast<int>(rules.actors.size()), .name = fields.text("id")};
    if (state.entity(entity.name))
        fields.reject("id", "is that of an earlier entity");
    JsonFields components(fields.object("components"), faults);
    const auto number = [&](const char* component, const char* key) {
        return JsonFields(components.object(component), faults).number(key, 0);
    };
    entity.placed = components.has("position");
    entity.body.position = {number("position", "x"), number("position", "y")};
    if (components.has("health"))
        entity.health = {number("health", "current"), number("health", "max")};
    entity.collected = !components.object("collectible")["collectedBy"].isNull();
    if (const Json& motion = components.object("motion"); !motion.empty())
        entity.motion = {{motion["target"]["x"].number().value_or(0), motion["target"]["y"].number().value_or(0)}};
    const Json& counts = components.object("inventory")["counts"];
    if (components.has("inventory"))
        state.inventories[entity.id];
    for (const std::string& kind : counts.keys())
        state.inventories[entity.id][kind] = JsonFields(counts, faults).integer(kind, {-1'000'000'000, 1'000'000'000});
    const std::string kind = fields.text("kind", "");
    rules.actors.push_back({.name = kind,
                            .speed = number("movement", "speed"),
                            .group = kind == "enemy" ? enemyGroup : neutralGroup,
                            .traits = Json::object().add("bounds", bounds).addMissing(json["components"])});
    state.entities.push_back(std::move(entity));
}

} // namespace

Result<Json> simulate(std::string_view scenario, const std::string& name)
{
    RW_TRY(const Json json, parseJson(scenario));
    JsonFaults faults(scenario);
    JsonFields file(json, faults);
    Rules rules;
    State state{.random = {static_cast<std::uint64_t>(json["seed"].integer().value_or(0))}};
    if (!file.has("entities"))
        file.reject("entities", "is missing");
    for (const Json& entity : file.list("entities"))
        addEntity(entity, file.object("bounds"), faults, rules, state);
    for (const Json* metrics : {&file.object("metrics"), &json["options"]["metrics"]}) {
        for (const std::string& metric : metrics->keys())
            state.metrics[metric] = JsonFields(*metrics, faults).number(metric, 0);
    }
    file.list("plan");
    JsonFields options(file.object("options"), faults);
    RW_TRY(const PlaytestRun trial,
           faults.orValue(PlaytestRun{options.take("winCondition"), options.take("lossCondition"),
                                      options.integer("maxFrames", {0, mostFrames}, PlaytestRun().frameLimit)}));

    Engine engine(std::make_shared<Stage>(std::move(rules)), std::move(state));
    for (System& system : standardSystems())
        RW_CHECK(engine.addSystem(std::move(system)));
    RW_CHECK(engine.addSystem(planSystem(json["plan"])));
    engine.start();
    RW_TRY(const Verdict verdict, runTrial(engine, trial, Frames::Kept));
    return envelopeOf(name, json["seed"].isNull() ? Json(0) : json["seed"], verdict);
}

} // namespace rw::runtime
