#include "core/edit/subject_edits.h"
#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/contact.h"
#include "runtime-preview/gameplay/start.h"

namespace rw::runtime {
namespace {

/// Finds the rooms of one version of a level in the next.
struct RoomMap {
    const Level& before;
    const Level& after;

    int operator()(int room) const
    {
        const SceneRoom& old = before.scene().rooms[room];
        const SceneRoom* found = after.scene().find(old.key);
        // One that was renamed is still where it was.
        found = found ? found : after.scene().at(old.bounds.centre(), old.depth);
        const int index = found ? static_cast<int>(found - after.scene().rooms.data()) : -1;
        return found && after.room(index).content ? index : -1;
    }

    /// It goes along with its room, unless that has only been resized.
    bool carry(Body& body) const
    {
        const int room = (*this)(body.room);
        if (room < 0)
            return false;
        const Rect& old = before.room(body.room).bounds;
        const Rect& now = after.room(room).bounds;
        const Vec by = old.size() == now.size() ? now.origin() - old.origin() : Point{};
        body.position += by;
        body.previous += by;
        body.room = room;
        body.depth = after.room(room).depth;
        return true;
    }
};

/// An object with a script stays if its marker does, and goes where that has been moved to.
bool carryObject(Entity& entity, Scripted& record, const RoomMap& rooms, const Rules& rules)
{
    const auto markerIn = [&record](const Level& level, int room) -> const Marker* {
        const std::span<const Marker> all =
            room < 0 ? std::span<const Marker>() : level.markers(room, Marker::Kind::Scripted);
        const auto found = std::ranges::find(all, record.marker, &Marker::id);
        return found == all.end() ? nullptr : &*found;
    };
    const int oldRoom = std::exchange(record.room, rooms(record.room));
    const Marker* old = markerIn(rooms.before, oldRoom);
    const Marker* now = markerIn(rooms.after, record.room);
    if (!old || !now || now->source->script != old->source->script)
        return false;
    entity.name = now->name;
    if (now->box.moved(-Vec(rooms.after.room(record.room).bounds.origin()))
        != old->box.moved(-Vec(rooms.before.room(oldRoom).bounds.origin()))) {
        entity.body.position = entity.body.previous = now->box.centre();
        entity.body.size = boxOfObject(*now, rules).size();
    }
    return true;
}

/// What a script has made of its size and health stands, unless those of its kind have changed.
void refit(Entity& entity, const ActorKind& old, const Rules& rules, bool isPlayer)
{
    Entity fresh = newActor(rules, entity.kind, entity.body.position, 0, 0);
    const ActorKind& kind = rules.actors[entity.kind];
    const Vec size = kind.size == old.size ? entity.body.size : kind.size;
    entity.body.position.y += rules.movement == Movement::Platformer ? (entity.body.size.y - size.y) / 2 : 0;
    entity.body.size = size;
    if (entity.walker.has_value() != fresh.walker.has_value() && !isPlayer)
        std::tie(entity.walker, entity.fighter, entity.mind, entity.intent) =
            std::tie(fresh.walker, fresh.fighter, fresh.mind, fresh.intent);
    if (kind.health == old.health && kind.healthPerLevel == old.healthPerLevel && kind.level == old.level)
        return;
    // Its spawn may have given it health that its kind lacks.
    const Fighter fighter = entity.fighter.value_or(Fighter{});
    if (entity.health && (fresh.health || fighter.vigour > 0)) {
        const double most = mostHealth(rules.actors[entity.kind], fighter);
        fresh.health = {entity.health->current == entity.health->most ? most : std::min(entity.health->current, most),
                        most, entity.health->immune};
    }
    entity.health = fresh.health;
}

} // namespace

Result<State> carriedOver(State state, Stage& before, Stage& after)
{
    const Subject subject = idOf(after.project(), state.subject)
                                ? state.subject
                                : findById(after.project(), state.subject.kind, idOf(before.project(), state.subject))
                                      .value_or(state.subject);
    const RoomMap rooms{before.level(state.subject), after.level(subject)};
    state.subject = subject;
    state.gait.to.reset();
    for (Entity& entity : state.entities) {
        const bool isPlayer = entity.id == state.playerId;
        const ActorKind& old = before.rules().actors[entity.kind];
        const std::string& name = old.name;
        const std::optional<int> kind = isPlayer          ? 0
                                        : entity.isObject ? after.rules().kindOfScript(name)
                                                          : after.rules().kindNamed(name);
        entity.gone = !kind || !rooms.carry(entity.body);
        if (entity.gone && isPlayer)
            return fail("the room that the player was in has gone");
        if (RoomOwnership* tenancy = entity.tenancy ? &*entity.tenancy : nullptr) {
            *tenancy = {rooms(tenancy->owner), rooms(tenancy->spawnRoom), tenancy->spawn};
            const auto isItsSpawn = [&](const Marker& spawn) {
                return spawn.id == tenancy->spawn && after.rules().kindNamed(spawn.subject) == kind;
            };
            entity.gone =
                entity.gone || tenancy->owner < 0 || tenancy->spawnRoom < 0
                || std::ranges::none_of(rooms.after.markers(tenancy->spawnRoom, Marker::Kind::Spawn), isItsSpawn);
            if (entity.gone)
                state.spawnLocks.erase(tenancy->spawn);
        }
        if (Scripted* record = state.scripts.find(entity.id); record && record->room >= 0)
            entity.gone = !carryObject(entity, *record, rooms, after.rules()) || entity.gone;
        entity.kind = kind.value_or(0);
        if (!entity.gone && !entity.shot && !entity.isObject)
            refit(entity, old, after.rules(), isPlayer);
    }
    std::erase_if(state.entities, [](const Entity& entity) { return entity.gone; });
    if (!rooms.carry(state.home))
        state.home = state.player().body;
    state.home.size = state.player().body.size;
    for (const int room : std::exchange(state.roomsOff, {}))
        state.roomsOff.insert(rooms(room));
    state.roomsOff.erase(-1);
    std::ranges::transform(state.liveRooms, state.liveRooms.begin(), rooms);
    std::erase(state.liveRooms, -1);
    state.liveAround = -1;
    // A script that has been changed gets another chance.
    before.project().scripts.diff(after.project().scripts, [&state](auto&&...) {
        std::erase_if(state.failing, [](const auto& each) { return gameScripts.nameIn(each.first).has_value(); });
    });
    if (!after.rules().hasScripts) {
        state.scripts = {};
        for (Entity& entity : state.entities)
            std::tie(entity.drive, entity.solid, entity.visible) = std::tuple(Drive::Physics, false, true);
    }
    return state;
}

} // namespace rw::runtime
