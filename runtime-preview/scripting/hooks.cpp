#include "runtime-preview/scripting/hooks.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/contact.h"
#include "runtime-preview/scripting/declarations.h"
#include "runtime-preview/scripting/machine.h"

#include <algorithm>

namespace rw::runtime {

namespace {

Value actorValue(std::uint32_t id)
{
    return {Value::Actor{id}};
}

/// Calls hooks, each inside an error boundary.
class HookCaller {
public:
    explicit HookCaller(Game& game) : m_game(game), m_machine(game.stage.machine()) {}

    /// Null if it has no script. No entity stands for the game.
    const Machine::Module* moduleOf(const Entity* entity)
    {
        if (!entity)
            return m_game.stage.project().scripts.contains(gameScript) ? &m_machine.module(gameScript) : nullptr;
        if (std::exchange(m_lastKind, entity->kind) != entity->kind) {
            const std::string& script = m_game.kindOf(*entity).script;
            m_lastModule = script.empty() ? nullptr : &m_machine.module(script);
        }
        return entity->shot ? nullptr : m_lastModule;
    }

    /// Calls `visit(entity, module)` for the game, and then for each entity that is awake and has a script.
    template <class Visit>
    void forEachScripted(Visit visit)
    {
        if (const Machine::Module* module = moduleOf(nullptr))
            visit(nullptr, *module);
        for (Entity& entity : m_game.state.entities) {
            if (const Machine::Module* module = entity.isAwake() ? moduleOf(&entity) : nullptr)
                visit(&entity, *module);
        }
    }

    /// False if it has failed, now or too often.
    bool call(const Entity* entity, const Machine::Module& module, Hook hook,
              std::initializer_list<Value> arguments = {})
    {
        if (!module.has(hook) && !module.error)
            return true;
        Named<Failures>& failing = m_game.state.failing;
        const auto before = failing.find(module.file);
        if (before != failing.end() && before->second.inARow >= Failures::quarantinedAt)
            return false;
        const std::uint32_t id = entity ? entity->id : 0;
        const std::uint64_t call = std::uint64_t{id} << 8 | static_cast<unsigned>(hook);
        // The hook that uses up the step's budget is the one that fails, and the others wait for the next step.
        constexpr long long stepBudget = 20'000'000;
        constexpr long long costOfACall = 200;
        if (m_game.scratch.instructions > stepBudget)
            return false;
        m_game.scratch.instructions += costOfACall;
        Result<> ran = module.error ? Failure(*module.error) : m_machine.call(m_game, module, hook, id, arguments);
        if (ran && m_game.scratch.instructions > stepBudget)
            ran = Failure(
                Error{"the hooks of one frame have used up their budget of 20 million instructions", module.file});
        if (!ran) {
            failing[module.file] = {failing[module.file].inARow + 1, ran.error().text(), call};
            const Scripted* record = m_game.state.scripts.find(id);
            const Value& state = module.error || m_machine.stateAtFailure().isNil() ? (record ? record->state : Value())
                                                                                    : m_machine.stateAtFailure();
            reportScriptError(m_game, ran.error()).add("actor", id).add("state", state.isNil() ? "{}" : textOf(state));
        } else if (before != failing.end() && before->second.call == call) {
            failing.erase(before);
        }
        if (m_game.scratch.observer)
            m_game.scratch.observer(m_game.state, fmt::format("{}, in '{}'{}", module.file, hookWords.of(hook),
                                                              entity ? " of " + m_game.nameOf(*entity) : ""));
        return ran.has_value();
    }

    bool hasStarted(const Entity* entity) const
    {
        const Scripted* record = m_game.state.scripts.find(entity ? entity->id : 0);
        return record && record->started;
    }

private:
    Game& m_game;
    Machine& m_machine;
    int m_lastKind = -1;
    const Machine::Module* m_lastModule = nullptr;
};

/// A solid is never overlapped, so being right against it counts.
bool isTouchedBy(const Game& game, const Entity& own, const Entity& other)
{
    if (&other == &own || !other.isAwake() || other.shot || other.body.depth != own.body.depth
        || (other.isObject && other.drive == Drive::Ghost && other.body.velocity == Vec()))
        return false;
    const Box area = sweptBox(other.body).grown(own.solid || other.solid ? 0.5 : 0);
    if (!own.body.box().overlaps(area))
        return false;
    const Marker* marker = own.isObject ? game.markerOf(own) : nullptr;
    return !marker || marker->outline.empty()
           || marker->touches(area.moved(marker->box.centre() - own.body.position), game.rules.tile / 2.0);
}

void callTouches(Game& game, HookCaller& caller, Entity& own, const Machine::Module& module)
{
    const std::vector<Entity>& entities = game.state.entities;
    std::vector<std::uint32_t> now;
    if (isTouchedBy(game, own, entities.front()))
        now.push_back(game.state.playerId);
    // Others may have been pushed a little since the grid was made.
    game.scratch.grid.forEachIn(own.body.box().grown(game.rules.tile.x / 2), own.body.depth, [&](std::uint32_t index) {
        if (index > 0 && index < entities.size() && isTouchedBy(game, own, entities[index]))
            now.push_back(entities[index].id);
    });
    std::ranges::sort(now);
    std::vector<std::uint32_t>& kept = game.state.scripts.recordOf(own.id).touching;
    if (now == kept)
        return;
    const std::vector<std::uint32_t> before = std::exchange(kept, now);
    for (const std::uint32_t id : before) {
        if (!std::ranges::binary_search(now, id) && !own.gone)
            caller.call(&own, module, Hook::Leave, {actorValue(id)});
    }
    // A door that the player arrives in must not lead straight back.
    const int sinceArrival = game.state.frame - game.state.scripts.arrivedAt;
    const bool hasJustArrived = game.state.scripts.arrivedAt >= 0 && sinceArrival <= 2;
    const std::optional<Destination> travel = game.scratch.travel;
    for (const std::uint32_t id : now) {
        if (!std::ranges::binary_search(before, id) && !own.gone)
            caller.call(&own, module, Hook::Touch, {actorValue(id)});
    }
    if (hasJustArrived)
        game.scratch.travel = travel;
}

void callUse(Game& game, HookCaller& caller)
{
    const Body& player = game.player()->body;
    const Box reach = reachOfUse(player, game.rules);
    Entity* nearest = nullptr;
    const auto distanceTo = [&player](const Entity* entity) {
        return glm::distance(entity->body.position, player.position);
    };
    caller.forEachScripted([&](Entity* entity, const Machine::Module& module) {
        if (entity && entity != game.player() && module.has(Hook::Use) && entity->body.depth == player.depth
            && entity->body.box().overlaps(reach) && caller.hasStarted(entity)
            && (!nearest || distanceTo(entity) < distanceTo(nearest)))
            nearest = entity;
    });
    if (nearest)
        caller.call(nearest, *caller.moduleOf(nearest), Hook::Use, {actorValue(game.state.playerId)});
}

void callTimers(Game& game, HookCaller& caller, const Entity* entity, const Machine::Module& module)
{
    for (;;) {
        std::vector<Timer>& timers = game.state.scripts.recordOf(entity ? entity->id : 0).timers;
        if (timers.empty() || timers.front().frame > game.state.frame || (entity && entity->gone))
            return;
        const Timer timer = std::move(timers.front());
        timers.erase(timers.begin());
        caller.call(entity, module, Hook::Event, {{timer.name}, timer.value});
    }
}

void deliver(Game& game)
{

    HookCaller caller(game);
    Scratch& scratch = game.scratch;
    std::size_t hurts = 0;
    std::size_t signals = 0;
    while (hurts < scratch.hurts.size() || signals < scratch.emitted.size()) {
        if (hurts < scratch.hurts.size()) {
            const Scratch::Hurt hurt = scratch.hurts[hurts++];
            const Entity* target = game.entity(hurt.target);
            if (const Machine::Module* module = target && caller.hasStarted(target) ? caller.moduleOf(target) : nullptr)
                caller.call(target, *module, Hook::Hurt,
                            {hurt.attacker == 0 ? Value() : actorValue(hurt.attacker), valueOf(Json(hurt.amount))});
            continue;
        }
        const Scratch::Signal signal = scratch.emitted[signals++];
        caller.forEachScripted([&](const Entity* entity, const Machine::Module& module) {
            if (module.has(Hook::Event) && caller.hasStarted(entity))
                caller.call(entity, module, Hook::Event, {{signal.name}, signal.value});
        });
    }
}

/// An object's state waits for it to come back.
void forgetTheGone(State& state)
{
    auto entity = state.entities.begin();
    std::erase_if(state.scripts.records, [&](const Scripted& record) {
        while (entity != state.entities.end() && entity->id < record.entity)
            ++entity;
        if (record.entity == 0 || (entity != state.entities.end() && entity->id == record.entity))
            return false;
        if (record.room >= 0 && !record.state.entries().empty() && !state.spent.contains(record.marker))
            state.scripts.memories[record.marker] = record.state;
        return true;
    });
}

void matchLiveRooms(const Game& game)
{
    State& state = game.state;
    std::set<std::uint64_t> present;
    std::erase_if(state.entities, [&](const Entity& entity) {
        const Scripted* record = state.scripts.find(entity.id);
        if (!record || (record->room < 0 && !record->spawned) || game.kindOf(entity).persistent)
            return false;
        // One that has been pushed or carried into a live room stays.
        const bool stays = game.isLive(entity.body.room) || game.isLive(record->room);
        if (stays)
            present.insert(record->marker);
        return !stays;
    });
    forgetTheGone(state);

    for (const int room : state.liveRooms) {
        for (const Marker& marker : game.level->markers(room, Marker::Kind::Scripted)) {
            const std::optional<int> kind = game.rules.kindOfScript(marker.source->script);
            if (!kind || present.contains(marker.id) || state.spent.contains(marker.id))
                continue;
            Entity& object = game.scratch.born.emplace_back(
                newObject(*kind, boxOfObject(marker, game.rules), room, game.level->room(room).depth));
            object.id = ++state.lastId;
            object.name = marker.name;
            object.visible = marker.source->visible;
            Scripted& record = state.scripts.recordOf(object.id);
            record.room = room;
            record.marker = marker.id;
            if (auto memory = state.scripts.memories.extract(marker.id))
                record.state = std::move(memory.mapped());
        }
    }
    addBorn(game);
}

/// Runs `work(game)` on a copy.
template <class Work>
auto onACopy(const Game& game, Work work)
{
    State state = game.state;
    Scratch scratch;
    std::vector<Event> events;
    Game copy{game.stage, game.rules, game.level, state, game.input, scratch, events};
    auto result = work(copy);
    game.level->switchOff(game.state.roomsOff);
    game.level->editTerrain(game.state.scripts.terrain);
    return result;
}

} // namespace

Event& reportScriptError(const Game& game, const Error& error)
{
    return game.report("script_error").add("message", error.text()).add("file", error.file).add("line", error.line);
}

void settleScripts(Game& game)
{
    Scratch& scratch = game.scratch;
    if (game.rules.hasScripts && (!scratch.hurts.empty() || !scratch.emitted.empty()))
        deliver(game);
    scratch.hurts.clear();
    scratch.emitted.clear();
    const std::optional<Destination> travel = std::exchange(scratch.travel, std::nullopt);
    if (!travel)
        return;
    if (!sendPlayer(game, arrivalAt(game.stage, *travel, game.state.subject, game.player()->body.room)))
        return void(game.report("log").add("message", whyNoArrival(game.stage.project(), *travel)));
    game.state.scripts.arrivedAt = game.state.frame;
    game.report("portal").add("room", travel->room);
}

void runHooks(Game& game)
{
    if (game.rules.hasScripts) {
        HookCaller caller(game);
        if (game.player()->intent.use && game.state.dialogue.empty() && !game.scratch.hasRespawned)
            callUse(game, caller);
        caller.forEachScripted([&](Entity* entity, const Machine::Module& module) {
            const Scripted* record = game.state.scripts.find(entity ? entity->id : 0);
            if (!record || !record->started)
                return;
            const bool hasTimers = !record->timers.empty();
            if (entity && (module.has(Hook::Touch) || module.has(Hook::Leave)))
                callTouches(game, caller, *entity, module);
            if (hasTimers)
                callTimers(game, caller, entity, module);
            if (!entity || !entity->gone)
                caller.call(entity, module, Hook::Step);
        });
    }
    settleScripts(game);
}

void startScripts(Game& game)
{
    State& state = game.state;
    if (!game.rules.hasScripts)
        return settleScripts(game);
    if (std::exchange(state.objectsDue, false))
        matchLiveRooms(game);
    else
        forgetTheGone(state);

    HookCaller caller(game);
    caller.forEachScripted([&](const Entity* entity, const Machine::Module& module) {
        if (caller.hasStarted(entity))
            return;
        const std::uint32_t id = entity ? entity->id : 0;
        state.scripts.recordOf(id).animationSince = state.frame;
        // One whose start fails is started again in the next step, since its other hooks depend on that.
        const bool started = caller.call(entity, module, Hook::Start);
        state.scripts.recordOf(id).started = started;
    });
    if (std::exchange(game.scratch.hasRespawned, false))
        game.scratch.emitted.push_back({"respawn"});
    settleScripts(game);
    addBorn(game);
}

Result<std::string> evaluate(const Game& game, std::uint32_t self, const std::string& expression)
{
    return onACopy(game, [&](Game& copy) { return copy.stage.machine().evaluate(copy, self, expression); });
}

bool scriptedObjectiveHolds(const Game& game, const Json& objective)
{
    if (!game.player())
        return false;
    const Value fields = valueOf(objective);
    const Result<Value> result = onACopy(game, [&](Game& copy) {
        return copy.stage.machine().callListed(copy, "objectives", objective["name"].text(), 0, {&fields, 1});
    });
    if (!result)
        reportScriptError(game, result.error());
    return result && !result->isNil() && *result != Value{false};
}

} // namespace rw::runtime
