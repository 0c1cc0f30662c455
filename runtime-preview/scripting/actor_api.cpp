#include "runtime-preview/gameplay/combat.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/scripting/game_api.h"
#include "runtime-preview/scripting/machine.h"

#include <algorithm>

namespace rw::runtime {

namespace {

constexpr double fastest = 1e5;
constexpr EnumNames<Drive, 3> driveWords{{"physics", "fly", "ghost"}};

/// What a field is read from or written to. A new value is at `assigned`.
struct Owner {
    lua_State* lua;
    Game& game;
    Entity& entity;
    Body& body;
};
constexpr int assigned = 3;

struct ActorField {
    const char* name;
    Value (*get)(const Owner&);
    void (*set)(const Owner&) = nullptr;
};

void noteRoom(const Game& game, Body& body)
{
    if (const int room = game.level->roomAt(body.position, body.depth, body.room); room >= 0)
        body.room = room;
}

template <int axis>
void setPosition(const Owner& own)
{
    own.body.position[axis] = numberAt(own.lua, assigned);
    if (std::abs(own.body.position[axis] - own.body.previous[axis]) > own.game.rules.tile[axis])
        own.body.previous = own.body.position;
    noteRoom(own.game, own.body);
}

template <Vec Body::* part, int axis>
Value partOf(const Owner& own)
{
    return {(own.body.*part)[axis]};
}

template <int axis>
void setVelocity(const Owner& own)
{
    own.body.velocity[axis] = numberAt(own.lua, assigned, fastest);
    // Or letting go of the jump key would cut it short.
    if (axis == 1 && own.entity.walker)
        own.entity.walker->rising = false;
}

template <int axis>
void setSize(const Owner& own)
{
    own.body.size[axis] = std::max(numberAt(own.lua, assigned, 4096), 0.25);
}

template <int axis>
void setFacing(const Owner& own)
{
    if (const double way = numberAt(own.lua, assigned); way != 0)
        own.body.facing = axis == 0 ? Vec(std::copysign(1, way), 0) : Vec(0, std::copysign(1, way));
}

/// Whole where it can be, so that it reads well in a text.
Value amountOf(double number)
{
    return number == std::floor(number) && std::abs(number) < 1e15 ? Value{static_cast<long long>(number)}
                                                                   : Value{number};
}

void setHealth(const Owner& own)
{
    const double health = numberAt(own.lua, assigned, 1e9);
    std::optional<Health>& now = own.entity.health;
    if (health > 0)
        now = {health, std::max(health, now ? now->most : 0), now ? now->immune : 0};
    else if (now && now->current > 0)
        hurt(own.game, nullptr, own.entity, now->current, "a script");
}

void setMostHealth(const Owner& own)
{
    const double most = std::max(numberAt(own.lua, assigned, 1e9), 1.0);
    const Health before = own.entity.health.value_or(Health{most, most});
    // By its vigour it outlasts a new level, and an edit.
    if (own.entity.fighter)
        own.entity.fighter->vigour += most - (own.entity.health ? before.most : 0);
    own.entity.health = {std::min(before.current, most), most, before.immune};
}

void setMotion(const Owner& own)
{
    const std::optional<Drive> drive = driveWords.parse(textAt(own.lua, assigned));
    if (!drive)
        refuse(own.lua, "'motion' must be {}", driveWords.choices());
    own.entity.drive = *drive;
}

Value spriteOfOwner(const Owner& own)
{
    const Scripted* record = own.game.state.scripts.find(own.entity.id);
    return record && !record->sprite.empty() ? Value{record->sprite} : Value();
}

using Own = const Owner&;
constexpr ActorField actorFields[] = {
    {"x", partOf<&Body::position, 0>, setPosition<0>},
    {"y", partOf<&Body::position, 1>, setPosition<1>},
    {"vx", partOf<&Body::velocity, 0>, setVelocity<0>},
    {"vy", partOf<&Body::velocity, 1>, setVelocity<1>},
    {"width", partOf<&Body::size, 0>, setSize<0>},
    {"height", partOf<&Body::size, 1>, setSize<1>},
    {"facing_x", partOf<&Body::facing, 0>, setFacing<0>},
    {"facing_y", partOf<&Body::facing, 1>, setFacing<1>},
    {"name", [](Own own) { return Value{own.entity.name}; }},
    {"class", [](Own own) { return Value{classOfEntity(own.game, own.entity)}; }},
    {"room", [](Own own) { return Value{own.game.level->scene().rooms[own.body.room].room}; }},
    {"is_player", [](Own own) { return Value{own.entity.id == own.game.state.playerId}; }},
    {"is_object", [](Own own) { return Value{own.entity.isObject}; }},
    {"grounded", [](Own own) { return Value{own.body.grounded}; }},
    {"blocked", [](Own own) { return Value{own.body.blocked}; }},
    {"walk_x", [](Own own) { return Value{own.entity.intent.move.x}; }},
    {"walk_y", [](Own own) { return Value{own.entity.intent.move.y}; }},
    {"health", [](Own own) { return amountOf(own.entity.health.value_or(Health()).current); }, setHealth},
    {"max_health", [](Own own) { return amountOf(own.entity.health.value_or(Health()).most); }, setMostHealth},
    {"solid", [](Own own) { return Value{own.entity.solid}; },
     [](Own own) { own.entity.solid = lua_toboolean(own.lua, assigned) != 0; }},
    {"visible", [](Own own) { return Value{own.entity.visible}; },
     [](Own own) { own.entity.visible = lua_toboolean(own.lua, assigned) != 0; }},
    {"motion", [](Own own) { return Value{std::string(driveWords.of(own.entity.drive))}; }, setMotion},
    {"sprite", spriteOfOwner,
     [](Own own) { own.game.state.scripts.recordOf(own.entity.id).sprite = optionalTextAt(own.lua, assigned); }}};

// These come after those, and the game's own script has them too.
constexpr const char* specialFields[] = {"state", "props", "exists"};
enum SpecialField : lua_Integer { StateField = std::size(actorFields), PropsField, ExistsField };

/// With `replacing`, the assigned value becomes the state.
int pushState(lua_State* lua, std::uint32_t id, bool replacing)
{
    Sandbox& sandbox = Sandbox::of(lua);
    const lua_Integer place = std::ranges::find(sandbox.openStates, id) - sandbox.openStates.begin();
    const bool isOpen = place < std::ssize(sandbox.openStates);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, sandbox.statesRef);
    if (isOpen && !replacing) {
        lua_rawgeti(lua, -1, place + 1);
        return 1;
    }
    if (const Scripted* record = sandbox.game->state.scripts.find(id); !replacing && record && !record->state.isNil())
        push(lua, record->state);
    else if (replacing && !lua_isnil(lua, assigned))
        lua_pushvalue(lua, assigned);
    else
        lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, place + 1);
    if (!isOpen)
        sandbox.openStates.push_back(id);
    return 1;
}

/// The number of the field whose name is at 2, or -1 with a method on the stack. The upvalue has both by name.
lua_Integer fieldAsked(lua_State* lua)
{
    lua_pushvalue(lua, 2);
    const int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TNIL)
        refuse(lua, "an actor has no '{0}'; what a script keeps goes in self.state.{0}", displayText(lua, 2));
    return type == LUA_TFUNCTION ? -1 : lua_tointeger(lua, -1);
}

int readField(lua_State* lua)
{
    const lua_Integer field = fieldAsked(lua);
    if (field < 0)
        return 1;
    Game& game = gameOf(lua);
    const std::uint32_t id = actorAt(lua, 1);
    if (field == StateField)
        return pushState(lua, id, false);
    Entity* entity = findEntity(game, id);
    if (field == ExistsField)
        return give(lua, Value{id == 0 || (entity && !entity->gone)});
    if (field == PropsField) {
        game.stage.machine().pushProps(lua, entity);
        return 1;
    }
    return give(lua, entity ? actorFields[field].get({lua, game, *entity, entity->body}) : Value());
}

int writeField(lua_State* lua)
{
    const lua_Integer field = fieldAsked(lua);
    Game& game = gameOf(lua);
    if (field == StateField)
        return pushState(lua, actorAt(lua, 1), true);
    if (field < 0 || field > StateField || !actorFields[field].set)
        refuse(lua, "an actor's '{}' is read only", displayText(lua, 2));
    if (Entity* entity = findEntity(game, actorAt(lua, 1)))
        actorFields[field].set({lua, game, *entity, entity->body});
    return 0;
}

/// A method of an actor that has gone does nothing.
template <int (*method)(const Owner&)>
int ofActor(lua_State* lua)
{
    Game& game = gameOf(lua);
    Entity* entity = findEntity(game, actorAt(lua, 1));
    return entity ? method({lua, game, *entity, entity->body}) : 0;
}

int playAnimation(Own own)
{
    const std::string animation = optionalTextAt(own.lua, 2);
    Scripted& record = own.game.state.scripts.recordOf(own.entity.id);
    if (std::exchange(record.animation, animation) != animation || lua_toboolean(own.lua, 3) != 0)
        record.animationSince = own.game.state.frame;
    return 0;
}

int removeActor(Own own)
{
    if (own.entity.id == own.game.state.playerId)
        refuse(own.lua, "the player cannot be removed; game.lose() ends the game");
    own.entity.gone = true;
    if (own.entity.tenancy)
        own.game.state.spawnLocks[own.entity.tenancy->spawn] = true;
    else if (const Marker* marker = own.game.markerOf(own.entity))
        own.game.state.spent.insert(marker->id);
    return 0;
}

/// What a script asks of the player holds for one step.
Intent& intentToSet(Own own)
{
    State& state = own.game.state;
    if (own.entity.id == state.playerId && std::exchange(state.scripts.steeredAt, state.frame) != state.frame)
        own.entity.intent = {.use = own.entity.intent.use};
    return own.entity.intent;
}

int walk(Own own)
{
    intentToSet(own).move = {numberAt(own.lua, 2, 100), lua_isnoneornil(own.lua, 3) ? 0 : numberAt(own.lua, 3, 100)};
    return 0;
}

int holdJump(Own own)
{
    intentToSet(own).jump = true;
    return 0;
}

int attack(Own own)
{
    intentToSet(own).attack = own.entity.fighter.has_value();
    return 0;
}

int startDash(Own own)
{
    intentToSet(own).dash = true;
    return 0;
}

int pressUse(Own own)
{
    own.game.state.scripts.usedAt =
        own.entity.id == own.game.state.playerId ? own.game.state.frame : own.game.state.scripts.usedAt;
    return 0;
}

int moveActor(Own own)
{
    const Vec distance = pointAt(own.lua, 2, 4096);
    Sandbox::of(own.lua).charge(20 + glm::length(distance));
    const bool stopped = moveBy(own.game, own.body, distance);
    noteRoom(own.game, own.body);
    return give(own.lua, Value{!stopped});
}

int launchActor(Own own)
{
    launch(own.game, own.entity, pointAt(own.lua, 2, fastest));
    return 0;
}

int hurtActor(Own own)
{
    const double amount = numberAt(own.lua, 2, 1e9);
    std::optional<Health>& health = own.entity.health;
    const bool lands = health && health->current > 0 && health->immune == 0 && amount > 0;
    if (lands) {
        Sandbox::of(own.lua).charge(200);
        health->immune = own.entity.id == own.game.state.playerId ? stepsPerSecond : 0;
        const std::uint32_t attacker = lua_isnoneornil(own.lua, 3) ? Sandbox::of(own.lua).self : actorAt(own.lua, 3);
        hurt(own.game, findEntity(own.game, attacker), own.entity, amount, "a script");
    }
    return give(own.lua, Value{lands});
}

int setTimer(lua_State* lua)
{
    constexpr std::size_t mostTimers = 1000;
    State& state = gameOf(lua).state;
    Timer timer{state.frame + std::max(stepsIn(std::max(numberAt(lua, 2, 1e6), 0.0)), 1), textAt(lua, 3),
                valueAt(lua, 4)};
    std::vector<Timer>& timers = state.scripts.recordOf(actorAt(lua, 1)).timers;
    if (timers.size() >= mostTimers)
        refuse(lua, "an actor can have {} timers at most", mostTimers);
    timers.insert(std::ranges::upper_bound(timers, timer.frame, {}, &Timer::frame), std::move(timer));
    return 0;
}

int cancelTimer(lua_State* lua)
{
    const std::string name = textAt(lua, 2);
    if (Scripted* record = gameOf(lua).state.scripts.find(actorAt(lua, 1)))
        std::erase_if(record->timers, [&name](const Timer& timer) { return timer.name == name; });
    return 0;
}

constexpr luaL_Reg actorMethods[] = {{"play", ofActor<playAnimation>},
                                     {"remove", ofActor<removeActor>},
                                     {"walk", ofActor<walk>},
                                     {"jump", ofActor<holdJump>},
                                     {"attack", ofActor<attack>},
                                     {"dash", ofActor<startDash>},
                                     {"use", ofActor<pressUse>},
                                     {"move", ofActor<moveActor>},
                                     {"launch", ofActor<launchActor>},
                                     {"hurt", ofActor<hurtActor>},
                                     {"after", setTimer},
                                     {"cancel", cancelTimer}};

} // namespace

std::vector<std::string> actorApiNames()
{
    std::vector<std::string> names;
    std::ranges::transform(actorFields, std::back_inserter(names), &ActorField::name);
    std::ranges::copy(specialFields, std::back_inserter(names));
    std::ranges::transform(actorMethods, std::back_inserter(names), &luaL_Reg::name);
    return names;
}

void addActorApi(lua_State* lua)
{
    lua_newtable(lua);
    Sandbox::of(lua).statesRef = luaL_ref(lua, LUA_REGISTRYINDEX);

    pushActor(lua, 0);
    lua_newtable(lua);
    lua_newtable(lua);
    for (lua_Integer number = 0; const std::string& name : actorApiNames()) {
        lua_pushinteger(lua, number++);
        lua_setfield(lua, -2, name.c_str());
    }
    addFunctions(lua, actorMethods);
    const luaL_Reg access[] = {{"__index", readField}, {"__newindex", writeField}, {nullptr, nullptr}};
    luaL_setfuncs(lua, access, 1);
    for (const char* field : {"__metatable", "__name"}) {
        lua_pushliteral(lua, "actor");
        lua_setfield(lua, -2, field);
    }
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

void keepStates(lua_State* lua)
{
    Sandbox& sandbox = Sandbox::of(lua);
    if (sandbox.openStates.empty())
        return;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, sandbox.statesRef);
    for (lua_Integer place = 0; const std::uint32_t id : sandbox.openStates) {
        lua_rawgeti(lua, -1, ++place);
        Value now = valueAt(lua, -1);
        lua_pop(lua, 1);
        // Snapshots share a state that has not changed.
        if (Value& kept = sandbox.game->state.scripts.recordOf(id).state; kept != now)
            kept = std::move(now);
    }
    lua_pop(lua, 1);
}

} // namespace rw::runtime
