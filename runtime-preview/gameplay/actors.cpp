#include "runtime-preview/gameplay/actors.h"

#include "runtime-preview/gameplay/contact.h"
#include "runtime-preview/gameplay/first_person.h"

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
    if (state.liveRooms.empty() || state.liveRooms.front() != around)
        playMusicOfRoom(game, around);
    listLiveRooms(*game.level, around, state.liveRooms);
    state.spawnsDue = state.objectsDue = true;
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

Entity newObject(int kind, const Box& box, int room, int depth)
{
    return {
        .kind = kind,
        .body = {.position = box.centre(), .previous = box.centre(), .size = box.size(), .depth = depth, .room = room},
        .drive = Drive::Ghost,
        .isObject = true};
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
        game.level->editTerrain(state.scripts.terrain);
        state.home = body;
    }
    Entity& player = *game.player();
    player.body = body;
    player.body.previous = body.position;
    player.walker = {.jumpHeld = true};
    state.agility = {};
    state.liveAround = -1;
    if (game.rules.isFirstPerson())
        faceAtOnce(state, game.rules, headingOf(body.facing));
}

std::optional<Stage::Arrival> arrivalAt(Stage& stage, const Destination& destination, const Subject& from, int fromRoom)
{
    std::optional<Stage::Arrival> arrival = stage.arrivalOf(
        {.targetRoom = destination.room, .targetCell = destination.cell.value_or(Point{}), .target = destination.place},
        from, fromRoom);
    if (!arrival || destination.cell)
        return arrival;
    for (std::size_t kind = 0; kind < Markers().size(); ++kind) {
        for (const Marker& marker :
             stage.level(arrival->subject).markers(arrival->room, static_cast<Marker::Kind>(kind))) {
            if (destination.object.empty() ? marker.kind == Marker::Kind::Start : marker.name == destination.object)
                return Stage::Arrival{arrival->subject, arrival->room, marker.box};
        }
    }
    return std::nullopt;
}

Body arrivingAt(Stage& stage, const Stage::Arrival& arrival, Body body)
{
    body.position = body.previous = standingIn(arrival.cell, body.size, stage.rules().movement);
    body.velocity = {};
    body.room = arrival.room;
    body.depth = stage.level(arrival.subject).room(arrival.room).depth;
    return body;
}

bool sendPlayer(Game& game, const std::optional<Stage::Arrival>& arrival)
{
    if (!arrival || (arrival->subject == game.state.subject && game.level->room(arrival->room).closed))
        return false;
    movePlayer(game, arrival->subject, arrivingAt(game.stage, *arrival, game.player()->body));
    forEachPortalUnder(*game.level, game.player()->body,
                       [&](const Marker& portal) { game.state.touching.push_back(portal.id); });
    return true;
}

void playMusic(const Game& game, const std::string& cue)
{
    if (game.state.music.cue != cue)
        game.state.music = {cue, game.state.frame};
}

void playMusicOfRoom(const Game& game, int room)
{
    if (const Property* music = findProperty(game.level->room(room).content->room->properties, "music");
        music && game.rules.soundNamed(music->value.text()))
        playMusic(game, music->value.text());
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
    addBorn(game);
}

void addBorn(const Game& game)
{
    State& state = game.state;
    // Those that a script has made have their ids already.
    if (game.rules.hasScripts)
        std::ranges::stable_partition(game.scratch.born, [](const Entity& entity) { return entity.id != 0; });
    for (Entity& entity : game.scratch.born) {
        entity.id = entity.id != 0 ? entity.id : ++state.lastId;
        entity.poseSince = state.frame;
        if (entity.mind)
            entity.mind->searchIn = static_cast<int>(entity.id % 16);
        state.entities.push_back(std::move(entity));
    }
    game.scratch.born.clear();
}

} // namespace rw::runtime
