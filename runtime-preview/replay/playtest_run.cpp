#include "runtime-preview/replay/playtest_run.h"

#include "core/base/text.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/plans/motion.h"
#include "runtime-preview/plans/objectives.h"

#include <algorithm>
#include <numeric>

namespace rw::runtime {
namespace {

Json snapshotOf(const Game& game, int frame, std::span<const Event> events)
{
    Json tracked = Json::object();
    for (const Entity& entity : game.state.entities) {
        Json parts = Json::object();
        if (entity.placed)
            parts.add("position", pointJson(entity.body.position));
        if (entity.health)
            parts.add("health", Json::object().add("current", entity.health->current).add("max", entity.health->most))
                .add("alive", entity.health->current > 0);
        if (game.kindOf(entity).traits.find("collectible"))
            parts.add("collected", entity.collected);
        tracked.add(game.entity(entity.name) == &entity ? entity.name
                                                        : fmt::format("{}#{}", game.nameOf(entity), entity.id),
                    std::move(parts));
    }
    Json list = Json::array();
    for (const Event& event : events)
        list.push(event);
    return Json::object().add("frame", frame).add("tracked", std::move(tracked)).add("events", std::move(list));
}

/// Nothing while it goes on; empty if it has passed.
std::optional<std::string> endingOf(const Game& game, const PlaytestRun& trial)
{
    const State& state = game.state;
    const bool won = !trial.win.isNull() && holds(game, trial.win).value();
    const bool lost = !won && !trial.loss.isNull() && holds(game, trial.loss).value();
    for (const Event& event : game.events) {
        if (event["type"].text() == "script_error")
            return event["message"].text();
    }
    if (won)
        return "";
    if (lost)
        return "its loss condition was met";
    if (state.outcome == State::Outcome::Lost)
        return "the player lost to "
               + (*std::ranges::find(game.events, "lost",
                                     [](const Event& event) { return event["type"].text(); }))["cause"]
                     .text();
    if (state.outcome == State::Outcome::Won)
        return "the game was won before the objective was met";
    if (state.plan.status != PlanProgress::Status::Running)
        return state.plan.status == PlanProgress::Status::Failed ? state.plan.failure
                                                                 : "the plan ended before the objective was met";
    return state.frame >= trial.frameLimit ? std::optional(trial.limitReason) : std::nullopt;
}

} // namespace

std::string Verdict::text() const
{
    return passed ? "passed in " + countOf(frames, "frame")
                  : fmt::format("failed at frame {}, in '{}' at {},{}: {}", frames, room, cell.x, cell.y, reason);
}

Result<Verdict> runTrial(Engine& engine, const PlaytestRun& trial, Frames frames)
{
    for (const Json* objective : {&trial.win, &trial.loss})
        RW_CHECK(objective->isNull() ? Result<>() : checkObjective(*objective));
    Verdict verdict{.worldFrames = frames == Frames::Kept ? Json::array(Json::Layout::Block) : Json()};
    auto held = trial.input.begin();
    std::optional<std::string> ending;
    for (int heldFor = 0; !(ending = endingOf(engine.game(), trial)); ++verdict.frames) {
        engine.step(held == trial.input.end() ? Input() : Input::of(held->keys));
        if (held != trial.input.end() && ++heldFor == held->frames) {
            heldFor = 0;
            ++held;
        }
        if (frames == Frames::Kept)
            verdict.worldFrames.push(snapshotOf(engine.game(), verdict.frames, engine.events()));
    }
    if (frames == Frames::Kept)
        verdict.worldFrames.push(snapshotOf(engine.game(), verdict.frames, {}));
    verdict.stateHash = {engine.state().hash()};
    verdict.passed = ending->empty();
    verdict.reason = *ending;
    if (const Entity* player = engine.game().player()) {
        verdict.room = engine.level().scene().rooms[player->body.room].key.instance;
        verdict.cell = engine.level().room(player->body.room).cellAt(floored(player->body.position));
    }
    engine.stop();
    return verdict;
}

namespace {

using Preparation = std::function<void(Engine&)>;

bool hasMovesInTheAir(const State& state)
{
    return state.abilities.contains("double_jump") || state.abilities.contains("wall_jump");
}

/// `prepare` is given each engine before its first step.
Result<Verdict> runPrepared(const std::shared_ptr<Stage>& stage, const Playtest& playtest, Frames frames,
                            const Preparation& prepare)
{
    PlaytestRun trial{playtest.objective.isNull() ? Json::object().add("type", "win") : playtest.objective,
                      playtest.loss, playtest.frameLimit};
    if (!playtest.plan.isArray()) {
        trial.input = inputOf(playtest, stage->project());
        trial.frameLimit = std::transform_reduce(trial.input.begin(), trial.input.end(), 0, std::plus(),
                                                 std::mem_fn(&InputRun::frames));
        trial.limitReason = "the input ended before the objective was met";
    }
    Playtest run = playtest;
    for (bool agile = playtest.extras[agileKey].isTrue();; agile = true) {
        run.extras.set(agileKey, agile);
        RW_TRY(Engine engine, startGame(stage, run));
        prepare(engine);
        Result<Verdict> verdict = runTrial(engine, trial, frames);
        if (!verdict || verdict->passed || agile || playtest.extras.find(agileKey) || !hasMovesInTheAir(engine.state()))
            return verdict;
    }
}

/// The hash of the state at each moment that is looked at, and what has run last.
using Trace = std::vector<std::pair<std::uint64_t, std::string>>;

/// Of the start and of every frame's end; or with a frame, of every hook in that one.
Trace traceOf(const std::shared_ptr<Stage>& stage, const Playtest& playtest, bool renewsMachine,
              std::optional<int> frame)
{
    Trace trace;
    std::ignore = runPrepared(stage, playtest, Frames::Dropped, [&](Engine& engine) {
        trace.clear();
        std::ignore = engine.addSystem(
            {"new machine", 0, [renewsMachine](Game& game) { renewsMachine ? game.stage.dropMachine() : void(); }});
        if (!frame) {
            std::ignore =
                engine.addSystem({"trace", 2000, [&trace](Game& game) { trace.emplace_back(game.state.hash(), ""); }});
            return;
        }
        engine.observe([&](const State& state, const std::string& cause) {
            if (state.frame == frame)
                trace.emplace_back(state.hash(), cause);
        });
    });
    return trace;
}

} // namespace

Result<Verdict> runPlaytest(const std::shared_ptr<Stage>& stage, const Playtest& playtest, Frames frames)
{
    return runPrepared(stage, playtest, frames, [](Engine&) {});
}

Result<Verdict> verifyPlaytest(const std::shared_ptr<Stage>& stage, const Playtest& playtest, Frames frames)
{
    RW_TRY(Verdict verdict, runPlaytest(stage, playtest, frames));
    if (!stage->rules().hasScripts)
        return verdict;
    const auto partingIn = [&](std::optional<int> frame) -> std::optional<std::pair<int, std::string>> {
        const Trace kept = traceOf(stage, playtest, false, frame);
        const Trace renewed = traceOf(stage, playtest, true, frame);
        const auto [own, other] = std::ranges::mismatch(kept, renewed);
        if (own == kept.end() || other == renewed.end())
            return std::nullopt;
        return std::pair(static_cast<int>(own - kept.begin()),
                         own->second.starts_with("scripts/") ? own->second : other->second);
    };
    if (const auto parting = partingIn(std::nullopt)) {
        verdict.passed = false;
        verdict.frames = parting->first;
        verdict.reason = fmt::format(
            "{}, does something else in a new machine at frame {}; a local that outlives a hook must go in self.state",
            partingIn(parting->first).value_or(std::pair(0, "a script")).second, parting->first);
    }
    return verdict;
}

Playtest withItsMoves(const std::shared_ptr<Stage>& stage, const Playtest& playtest)
{
    if (playtest.extras.find(agileKey) || stage->rules().movement != Movement::Platformer)
        return playtest;
    Playtest old = playtest;
    old.extras.set(agileKey, false);
    bool matters = false;
    const Result<Verdict> verdict = runPrepared(stage, old, Frames::Dropped, [&matters](Engine& engine) {
        std::ignore = engine.addSystem(
            {.id = "moves", .stop = [&matters](Game& game) { matters = hasMovesInTheAir(game.state); }});
    });
    return matters && verdict && verdict->passed ? old : playtest;
}

void noteMovesUsed(Playtest& run, const State& end, const Project& project)
{
    if (hasMovesInTheAir(end))
        run.extras.set(agileKey, end.hasAgility);
    run.actions.clear();
    if (std::ranges::any_of(run.input, [](const InputRun& held) { return Input::of(held.keys).own != 0; }))
        std::ranges::transform(project.settings->play.actions, std::back_inserter(run.actions), &GameAction::name);
}

Json envelopeOf(const std::string& level, const Json& seed, const Verdict& verdict)
{
    Json envelope =
        Json::object(Json::Layout::Block).add("engine", "roomwright").add("engineVersion", ROOMWRIGHT_VERSION);
    envelope.add("levelSlug", level).add("levelVersion", 1).add("seed", seed).add("frameCount", verdict.frames);
    envelope.add("outcome", Json::object().add("over", true).addUnless(false, "passed", verdict.passed))
        .addUnless({}, "worldFrames", verdict.worldFrames);
    return envelope.addUnless({}, "meta", verdict.passed ? Json() : Json::object().add("reason", verdict.reason));
}

} // namespace rw::runtime
