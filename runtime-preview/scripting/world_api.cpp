#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/scripting/declarations.h"
#include "runtime-preview/scripting/game_api.h"

#include <algorithm>

/// The functions of `game` that are about actors, terrain, places and the camera.
namespace rw::runtime {

namespace {

/// Calls `visit(entity)` for each that is awake, and those born in this step.
template <class Visit>
void forEachAwake(lua_State* lua, Visit visit)
{
    const Game& game = gameOf(lua);
    Sandbox::of(lua).charge(static_cast<double>(game.state.entities.size() + game.scratch.born.size()) / 4);
    for (const std::vector<Entity>* list : {&game.state.entities, &game.scratch.born}) {
        for (const Entity& entity : *list) {
            if (entity.isAwake() && entity.id != 0 && !entity.shot)
                visit(entity);
        }
    }
}

template <class Test>
int listActors(lua_State* lua, Test test)
{
    lua_newtable(lua);
    lua_Integer count = 0;
    forEachAwake(lua, [&](const Entity& entity) {
        if (test(entity)) {
            pushActor(lua, entity.id);
            lua_rawseti(lua, -2, ++count);
        }
    });
    return 1;
}

int findActor(lua_State* lua)
{
    const std::string name = textAt(lua, 1);
    const std::optional<Id> object = Id::parse(name);
    const int room = ownBody(lua).room;
    const Entity* found = nullptr;
    forEachAwake(lua, [&](const Entity& entity) {
        const Marker* marker = object ? gameOf(lua).markerOf(entity) : nullptr;
        if (((entity.name == name && !name.empty()) || (marker && marker->source->object == object))
            && (!found || (found->body.room != room && entity.body.room == room)))
            found = &entity;
    });
    return give(lua, found ? Value{Value::Actor{found->id}} : Value());
}

int findAll(lua_State* lua)
{
    const std::string name = optionalTextAt(lua, 1);
    return listActors(lua,
                      [&](const Entity& entity) { return name.empty() || classOfEntity(gameOf(lua), entity) == name; });
}

int findOverlapping(lua_State* lua)
{
    const Vec size = pointAt(lua, 3);
    const Box area = Box::at(pointAt(lua, 1) - size / 2.0, size);
    const int depth = ownBody(lua).depth;
    return listActors(
        lua, [&](const Entity& entity) { return entity.body.depth == depth && entity.body.box().overlaps(area); });
}

int findPosition(lua_State* lua)
{
    const Game& game = gameOf(lua);
    const Entity* own = findEntity(game, Sandbox::of(lua).self);
    Sandbox::of(lua).charge(100);
    const Marker* marker = game.findMarker(textAt(lua, 1), own ? *own : *game.player()).first;
    return marker ? give(lua, marker->box.centre()) : give(lua, Value());
}

int spawnActor(lua_State* lua)
{
    constexpr std::size_t mostEntities = 10'000;
    const Game& game = gameOf(lua);
    const std::string name = textAt(lua, 1);
    const std::optional<int> kind =
        game.rules.kindNamed(name) ? game.rules.kindNamed(name) : game.rules.kindOfScript(name);
    if (!kind)
        refuse(lua, "'{}' is neither a row of ActorStats nor a script", name);
    if (game.state.entities.size() + game.scratch.born.size() >= mostEntities)
        refuse(lua, "there are {} actors already", mostEntities);
    Sandbox::of(lua).charge(100);
    const Vec position = pointAt(lua, 2);
    Value state = valueAt(lua, 4);
    const Body parent = ownBody(lua);
    const int room = game.level->roomAt(position, parent.depth, parent.room);
    Entity actor = game.rules.actors[*kind].isObject
                       ? newObject(*kind, Box::at(position - game.rules.tile / 4.0, game.rules.tile / 2.0), parent.room,
                                   parent.depth)
                       : newActor(game.rules, *kind, position, parent.room, parent.depth);
    actor.body.room = room >= 0 ? room : parent.room;
    actor.id = ++game.state.lastId;
    Scripted& record = game.state.scripts.recordOf(actor.id);
    record.spawned = true;
    record.state = std::move(state);
    pushActor(lua, game.scratch.born.emplace_back(std::move(actor)).id);
    return 1;
}

/// The cell at the point that is at an index; nothing outside the rooms.
std::optional<NavCell> cellAtPoint(lua_State* lua, int index)
{
    const Level& level = *gameOf(lua).level;
    const Vec point = pointAt(lua, index);
    const int room = level.roomAt(point, ownBody(lua).depth, ownBody(lua).room);
    return room < 0 ? std::nullopt : std::optional(level.ways().spotAt(room, point));
}

int readTerrain(lua_State* lua)
{
    const std::optional<NavCell> spot = cellAtPoint(lua, 1);
    const TerrainType* type =
        spot ? gameOf(lua).level->room(static_cast<int>(spot->room)).content->terrainAt(spot->cell) : nullptr;
    push(lua, type ? Value{type->key} : Value());
    return 1 + give(lua, Value{!spot || !gameOf(lua).level->ways().isOpen(*spot)});
}

int writeTerrain(lua_State* lua)
{
    const Game& game = gameOf(lua);
    const std::optional<NavCell> spot = cellAtPoint(lua, 1);
    const std::string key = optionalTextAt(lua, 3);
    if (!key.empty() && !game.stage.resolver().terrainTypes().contains(key))
        refuse(lua, "there is no terrain type '{}'", key);
    const TerrainType* before =
        spot ? game.level->room(static_cast<int>(spot->room)).content->terrainAt(spot->cell) : nullptr;
    if (!spot || (before ? before->key : "") == key)
        return 0;
    Sandbox::of(lua).charge(500);
    const SceneRoom& room = game.level->scene().rooms[spot->room];
    game.state.scripts.terrain[{room.key, room.room}][{spot->cell.y, spot->cell.x}] = key;
    game.level->editTerrain(game.state.scripts.terrain);
    return 0;
}

int castRay(lua_State* lua)
{
    const Vec from = pointAt(lua, 1);
    const Vec to = pointAt(lua, 3);
    const std::optional<NavCell> start = cellAtPoint(lua, 1);
    if (!start)
        return give(lua, from);
    const std::optional<NavGrid::Hit> hit = gameOf(lua).level->ways().firstHit(start->room, from, to);
    Sandbox::of(lua).charge(20 + (hit ? hit->distance : glm::distance(from, to)) / 8);
    return hit ? give(lua, from + directionOf(to - from) * hit->distance) : give(lua, Value());
}

int findPath(lua_State* lua)
{
    const NavGrid& ways = gameOf(lua).level->ways();
    const std::optional<NavCell> from = cellAtPoint(lua, 1);
    const std::optional<NavCell> to = cellAtPoint(lua, 3);
    Sandbox::of(lua).charge(10'000);
    const std::optional<rw::Route> route =
        from && to ? PathFinder().route(ways, *from, *to, Moves::Eight) : std::nullopt;
    if (!route)
        return give(lua, Value());
    Json points = Json::array();
    for (const NavCell& spot : route->spots)
        points.push(Json::object().add("x", ways.centreOf(spot).x).add("y", ways.centreOf(spot).y));
    return give(lua, valueOf(points));
}

int goToPlace(lua_State* lua)
{
    const Game& game = gameOf(lua);
    const Destination destination = destinationOf(valueAt(lua, 1));
    Sandbox::of(lua).charge(1000);
    if (!arrivalAt(game.stage, destination, game.state.subject, game.player()->body.room))
        raise(lua, whyNoArrival(game.stage.project(), destination));
    game.scratch.travel = destination;
    return 0;
}

int setCheckpoint(lua_State* lua)
{
    const Game& game = gameOf(lua);
    const Body& player = game.player()->body;
    const Vec position = lua_isnoneornil(lua, 1) ? player.position : pointAt(lua, 1);
    const int room = game.level->roomAt(position, player.depth, player.room);
    if (room < 0)
        refuse(lua, "a checkpoint must be in a room");
    game.state.home = {
        .position = position, .previous = position, .size = player.size, .depth = player.depth, .room = room};
    return 0;
}

int lookAt(lua_State* lua)
{
    gameOf(lua).state.scripts.focus = lua_isnoneornil(lua, 1) ? std::nullopt : std::optional(pointAt(lua, 1));
    return 0;
}

int shakeCamera(lua_State* lua)
{
    State& state = gameOf(lua).state;
    state.scripts.shakeBy = numberAt(lua, 1, 1000);
    state.scripts.shakeUntil = state.frame + stepsIn(std::max(numberAt(lua, 2, 1000), 0.0));
    return 0;
}

constexpr luaL_Reg worldApi[] = {
    {"player", [](lua_State* lua) { return give(lua, Value{Value::Actor{gameOf(lua).state.playerId}}); }},
    {"tile_size", [](lua_State* lua) { return give(lua, gameOf(lua).rules.tile); }},
    {"movement",
     [](lua_State* lua) { return give(lua, Value{std::string(movementWords.of(gameOf(lua).rules.steering))}); }},
    {"find", findActor},
    {"find_all", findAll},
    {"overlapping", findOverlapping},
    {"position", findPosition},
    {"spawn", spawnActor},
    {"terrain", readTerrain},
    {"set_terrain", writeTerrain},
    {"ray", castRay},
    {"path", findPath},
    {"go_to", goToPlace},
    {"set_checkpoint", setCheckpoint},
    {"look_at", lookAt},
    {"shake", shakeCamera}};

} // namespace

std::span<const luaL_Reg> worldFunctions()
{
    return worldApi;
}

} // namespace rw::runtime
