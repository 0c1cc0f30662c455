#include "runtime-preview/plans/plan.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/plans/objectives.h"
#include "runtime-preview/scripting/hooks.h"
#include "runtime-preview/scripting/machine.h"

namespace rw::runtime {
namespace {

using Progress = ActionHandler::Progress;

ActionHandler waitAction()
{
    return {[](const Game&, Entity&, const Json& payload) {
                return payload["frames"].number() > 0.0 ? Result<>() : fail("'frames' must be above 0");
            },
            [](const Game& game, Entity&, const Json& payload) -> Result<Progress> {
                return game.state.plan.steps >= payload["frames"].number() ? Progress::Done : Progress::Running;
            }};
}

/// One of the `actions` of the game's script, which is called in each step until it returns true.
Result<Progress> stepScript(const Game& game, Entity& actor, const Json& payload)
{
    Game own = game;
    const Value arguments[] = {valueOf(payload), {static_cast<long long>(game.state.plan.steps)}};
    const Result<Value> done =
        game.stage.machine().callListed(own, "actions", payload["name"].text(), actor.id, arguments);
    if (!done)
        return fail("{}", done.error().text());
    settleScripts(own);
    addBorn(own);
    return *done == Value{true} ? Progress::Done : Progress::Running;
}

ActionHandler scriptAction()
{
    return {[](const Game& game, Entity&, const Json&) {
                return game.player() ? Result<>() : fail("only a project has scripts");
            },
            stepScript};
}

Result<Progress> advance(const Game& game, const Json& action)
{
    const auto handler = actionHandlers().find(action["type"].text());
    Entity* actor = actorIn(game, action);
    const Result<> valid = handler == actionHandlers().end()
                               ? fail("there is no action of the type '{}'", action["type"].text())
                           : !actor                     ? fail("there is no actor '{}'", action["actorId"].text())
                           : game.state.plan.steps == 0 ? handler->second.start(game, *actor, action["payload"])
                                                        : Result<>();
    if (!valid)
        game.report("log").add("message", valid.error().cause);
    RW_CHECK(valid);
    ++game.state.plan.steps;
    return handler->second.step(game, *actor, action["payload"]);
}

} // namespace

std::map<std::string, ActionHandler, std::less<>>& actionHandlers()
{
    static std::map<std::string, ActionHandler, std::less<>> handlers{{"MOVE_DIRECTION", moveDirectionAction()},
                                                                      {"MOVE_TO", moveToAction()},
                                                                      {"ATTACK", attackAction()},
                                                                      {"PICK_UP", pickUpAction()},
                                                                      {"WAIT", waitAction()},
                                                                      {"SCRIPT", scriptAction()}};
    return handlers;
}

System planSystem(Json plan)
{
    return {"plan", 1000, [actions = std::move(plan)](Game& game) {
                PlanProgress& progress = game.state.plan;
                if (progress.status != PlanProgress::Status::Running || game.state.outcome != State::Outcome::Playing)
                    return;
                if (progress.action >= std::ssize(actions.items())) {
                    progress.status = PlanProgress::Status::Finished;
                    return;
                }
                const Json& action = actions.items()[progress.action];
                if (const Result<Progress> result = advance(game, action); !result) {
                    progress.status = PlanProgress::Status::Failed;
                    progress.failure = fmt::format("action {} ({}): {}", progress.action + 1, action["type"].text(),
                                                   result.error().cause);
                } else if (*result == Progress::Done) {
                    progress = {.action = progress.action + 1};
                }
            }};
}

} // namespace rw::runtime
