#include "runtime-preview/gameplay/actors.h"

namespace rw::runtime {
namespace {

void takeStats(Entity& actor, const ActorKind& kind, const Marker& spawn)
{
    if (!actor.fighter)
        return;
    const auto beyond = [](double own, double usual) { return own > 0 ? own - usual : 0; };
    actor.fighter->bonus = beyond(spawn.attack, kind.attack);
    actor.fighter->guard = beyond(spawn.defence, kind.defence);
    actor.fighter->vigour = beyond(spawn.health, kind.health);
    if (spawn.health > 0)
        actor.health = {spawn.health, spawn.health};
}

constexpr double strayingLimit = 512;

void findLiveRooms(const Game& game)
{
    State& state = game.state;
    const int around = game.player()->body.room;
    if (std::exchange(state.liveAround, around) == around)
        return;
    listLiveRooms(*game.level, around, state.liveRooms);
    state.spawnsDue = true;
    game.level->keepLoadedAround(state.liveRooms);
}

bool hasStrayed(const Game& game, const Entity& entity)
{
    const Scene& scene = game.level->scene();
    const SceneRoom& owner = scene.rooms[entity.tenancy->owner];
    if (toBox(owner.bounds).grown(strayingLimit).contains(entity.body.position) || game.kindOf(entity).roams)
        return false;
    if (!game.kindOf(entity).transfers)
        return true;
    const auto site = std::ranges::find(scene.sites, owner.key.siteInstance, &SceneSite::id);
    return !toBox(site == scene.sites.end() ? scene.bounds : site->bounds)
                .grown(strayingLimit)
                .contains(entity.body.position);
}

void tendTenant(const Game& game, Entity& entity)
{
    const ActorKind& kind = game.kindOf(entity);
    RoomOwnership& tenancy = *entity.tenancy;
    tenancy.owner = kind.transfers ? entity.body.room : tenancy.owner;
    const bool live = game.isLive(tenancy.owner);
    entity.hibernating = !live && kind.persistent;
    entity.gone = entity.gone || (!live && !kind.persistent) || (live && hasStrayed(game, entity));
    if (const auto lock = entity.gone ? game.state.spawnLocks.find(tenancy.spawn) : game.state.spawnLocks.end();
        lock != game.state.spawnLocks.end() && !lock->second)
        game.state.spawnLocks.erase(lock);
}

void spawn(const Game& game)
{
    for (const int room : game.state.liveRooms) {
        for (const Marker& marker : game.level->markers(room, Marker::Kind::Spawn)) {
            const std::optional<int> kind = game.rules.kindNamed(marker.subject);
            if (!kind || !game.state.spawnLocks.emplace(marker.id, false).second)
                continue;
            const Vec position = standingIn(marker.box, game.rules.actors[*kind].size, game.rules.movement);
            Entity& actor = game.scratch.born.emplace_back(
                newActor(game.rules, *kind, position, room, game.level->room(room).depth));
            actor.name = marker.name;
            takeStats(actor, game.rules.actors[*kind], marker);
            actor.tenancy = {room, room, marker.id};
        }
    }
}

} // namespace

Vec standingIn(const Box& box, Vec size, Movement movement)
{
    return movement == Movement::TopDown || box.empty() ? box.centre() : Vec(box.centre().x, box.bottom() - size.y / 2);
}

double mostHealth(const ActorKind& kind, const Fighter& fighter)
{
    return kind.health + fighter.vigour + std::max(fighter.level - kind.level, 0) * kind.healthPerLevel;
}

Entity newActor(const Rules& rules, int kind, Vec position, int room, int depth)
{
    const ActorKind& own = rules.actors[kind];
    Entity actor{.kind = kind,
                 .body = {.position = position, .previous = position, .size = own.size, .depth = depth, .room = room}};
    if (own.health > 0)
        actor.health = {own.health, own.health};
    if (own.passive == Behaviour::Rigid)
        return actor;
    actor.walker.emplace();
    actor.fighter = {own.level, own.potions};
    actor.mind = {.post = position};
    return actor;
}

void listLiveRooms(const Level& level, int around, std::vector<int>& rooms)
{
    rooms.assign(1, around);
    for (const std::size_t exit : level.room(around).exits)
        rooms.push_back(static_cast<int>(exit));
    std::erase_if(rooms, [&](int room) { return level.room(room).closed; });
}

void movePlayer(Game& game, const Subject& subject, const Body& body)
{
    State& state = game.state;
    if (subject != state.subject) {
        state.subject = subject;
        state.roomsOff.clear();
        state.spawnLocks.clear();
        state.liveRooms.clear();
        state.entities.resize(1);
        state.swings.clear();
        game.scratch.born.clear();
        game.level = &game.stage.level(subject);
        game.level->switchOff(state.roomsOff);
        state.home = body;
    }
    Entity& player = *game.player();
    player.body = body;
    player.body.previous = body.position;
    player.walker = {.jumpHeld = true};
    state.liveAround = -1;
}

void updateRooms(const Game& game)
{
    State& state = game.state;
    findLiveRooms(game);
    for (Entity& entity : state.entities) {
        if (entity.tenancy)
            tendTenant(game, entity);
    }
    // One that is lost in a live room comes back at once.
    if (std::erase_if(state.entities, [](const Entity& entity) { return entity.gone; }) > 0)
        state.spawnsDue = true;
    if (std::exchange(state.spawnsDue, false) && !state.peaceful)
        spawn(game);
    for (Entity& entity : game.scratch.born) {
        entity.id = ++state.lastId;
        if (entity.mind)
            entity.mind->searchIn = static_cast<int>(entity.id % 16);
        state.entities.push_back(std::move(entity));
    }
    game.scratch.born.clear();
}

} // namespace rw::runtime
