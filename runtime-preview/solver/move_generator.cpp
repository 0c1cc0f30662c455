#include "runtime-preview/solver/move_generator.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/systems.h"
#include "runtime-preview/physics/movement.h"

namespace rw::runtime {
namespace {

template <class T>
void addOnce(std::vector<T>& list, const T& value)
{
    if (std::ranges::find(list, value) == list.end())
        list.push_back(value);
}

} // namespace

bool Survey::holdsWith(const Access& access) const
{
    return roomsOff == access.roomsOff && std::ranges::all_of(doors, [&](const auto& door) {
               return access.keys.contains(door.first) == door.second;
           });
}

MoveGenerator::MoveGenerator(const Project& project)
    : m_stage(std::make_shared<Stage>(Resolver(project))), m_subjects(subjectsOf(project))
{
    m_state.playerId = 1;
    m_state.entities.push_back(newActor(m_stage->rules(), 0, {}, 0, 0));
    player().walker.emplace();
}

int MoveGenerator::levelOf(const Subject& subject) const
{
    return static_cast<int>(std::ranges::find(m_subjects, subject) - m_subjects.begin());
}

void MoveGenerator::enter(int index)
{
    if (std::exchange(m_levelIndex, index) != index) {
        m_level = &level(index);
        m_doors.clear();
        m_state.liveRooms.clear();
        m_scratch.platforms.clear();
        m_hasPlatforms = false;
        for (int room = 0; room < std::ssize(m_level->scene().rooms); ++room) {
            m_hasPlatforms = m_hasPlatforms || !m_level->markers(room, Marker::Kind::Platform).empty();
            for (const Marker& door : m_level->markers(room, Marker::Kind::Door))
                m_doors.emplace_back(door.id, door.subject);
        }
    }
    // A door opens at a touch with its key, which is as good as its being open.
    m_state.spent.clear();
    for (const auto& [id, key] : m_doors) {
        if (m_access.keys.contains(key))
            m_state.spent.insert(id);
    }
    m_state.liveAround = -1;
}

void MoveGenerator::begin(const NavNode& from, const Move& move)
{
    if (from.level != m_levelIndex)
        enter(from.level);
    m_level->switchOff(m_survey->roomsOff);
    m_state.frame = move.startFrame;
    m_state.liveAround = -1;
    player().body.room = from.room;
    wakeRooms();
    standOn(game(), from);
    m_passage = {move};
    m_dead = m_carried = m_atLadder = false;
    m_airFrames = 0;
    m_ladderFrames.clear();
    m_covered = player().body.box();
    m_touching.clear();
    sense(false);
    if (m_arcs)
        m_arcs->emplace_back();
}

void MoveGenerator::wakeRooms()
{
    const int around = player().body.room;
    if (!m_hasPlatforms || std::exchange(m_state.liveAround, around) == around)
        return;
    listLiveRooms(*m_level, around, m_state.liveRooms);
}

bool MoveGenerator::step(const Input& input)
{
    const Game now = game();
    Entity& own = player();
    own.intent = intentOf(input, input, Movement::Platformer);
    if (m_hasPlatforms)
        placePlatforms(now);
    moveEntity(now, own);
    ++m_state.frame;
    m_dead = hasFallenOut(now, own.body);
    sense(true);
    wakeRooms();

    const bool flies = !own.body.grounded && !own.walker->climbing;
    const bool atLadder =
        flies && m_level->cellAt(own.body.position, own.body.depth, own.body.room).shape() == TerrainShape::Ladder;
    if (!std::exchange(m_atLadder, atLadder) && atLadder)
        m_ladderFrames.push_back(m_airFrames);
    m_airFrames += flies ? 1 : 0;
    if (m_arcs && !m_carried)
        m_arcs->back().emplace_back(own.body.position.x, own.body.box().bottom());
    return !m_dead;
}

void MoveGenerator::senseIn(int room, const Box& swept, bool fires)
{
    const Vec pointSize = m_stage->rules().tile / 2.0;
    for (const Marker::Kind kind : {Marker::Kind::Spawn, Marker::Kind::Key, Marker::Kind::Pickup, Marker::Kind::Door,
                                    Marker::Kind::Trigger, Marker::Kind::Goal}) {
        // A door also matters to whatever is decided by looking a little way off.
        const Box area = swept.grown(kind == Marker::Kind::Door ? 2 * pointSize.x : 0);
        m_level->forEachMarkerNear(room, kind, area, pointSize, [&](const Marker& marker) {
            if (!marker.touches(area, pointSize))
                return;
            const bool repeats = kind == Marker::Kind::Trigger || kind == Marker::Kind::Spawn;
            if (repeats)
                m_touched.push_back(marker.id);
            if (kind == Marker::Kind::Door) {
                const bool isOpen = m_access.keys.contains(marker.subject);
                addOnce(m_survey->doors, {marker.subject, isOpen});
                if (!isOpen || !marker.box.overlaps(swept.grown(-0.01)))
                    return;
            }
            if (repeats && (!fires || std::ranges::count(m_touching, marker.id) > 0))
                return;
            addOnce(m_passage.touches,
                    {m_levelIndex, room, kind, static_cast<int>(&marker - m_level->markers(room, kind).data())});
            m_stairs = kind == Marker::Kind::Trigger && marker.depth ? marker.depth : m_stairs;
        });
    }
}

void MoveGenerator::takePortal(const Marker& portal)
{
    Body& body = player().body;
    const std::optional<Stage::Arrival> arrival =
        m_stage->arrivalOf(m_level->portals()[portal.portal], m_subjects[m_levelIndex], body.room);
    const bool leaves = arrival && arrival->subject != m_subjects[m_levelIndex];
    if (!arrival || (!leaves && m_level->room(arrival->room).closed))
        return;
    noteRooms();
    enter(levelOf(arrival->subject));
    if (leaves) {
        m_level->switchOff({});
        m_passage.leavesAfter = static_cast<int>(m_passage.touches.size());
    }
    body.position = body.previous = standingIn(arrival->cell, body.size, m_stage->rules().movement);
    body.velocity = {};
    body.room = arrival->room;
    body.depth = m_level->room(arrival->room).depth;
    player().walker = {.jumpHeld = true};
    m_covered = body.box();
    m_carried = true;
    m_touching.clear();
    for (const Marker& other : m_level->markers(body.room, Marker::Kind::Portal)) {
        if (other.box.contains(body.position))
            m_touching.push_back(other.id);
    }
}

void MoveGenerator::sense(bool fires)
{
    Body& body = player().body;
    const Box swept = body.box().united(body.box().moved(body.previous - body.position));
    m_covered = m_covered.united(swept);
    if (m_survey->entered.empty() || m_survey->entered.back() != std::pair(m_levelIndex, body.room))
        addOnce(m_survey->entered, {m_levelIndex, body.room});
    m_touched.clear();
    m_stairs.reset();
    if (const Box near = body.box().grown(m_stage->rules().actors[0].roomPad + 1); m_level->holds(body.room, near))
        senseIn(body.room, swept, fires);
    else
        m_level->forEachRoom(near, body.depth, [&](int room) { senseIn(room, swept, fires); });
    if (const TerrainType* terrain = m_level->specialAt(body.position, body.depth, body.room);
        terrain && terrain->damage > 0 && player().health) {
        m_passage.hurts = true;
        m_dead = m_dead || terrain->damage >= player().health->most;
    }
    if (const int room = m_stairs && m_stairs != body.depth ? m_level->roomAt(body.position, *m_stairs) : -1;
        room >= 0) {
        noteRooms();
        body.depth = *m_stairs;
        body.room = room;
        m_carried = true;
        for (const Marker& trigger : m_level->markers(room, Marker::Kind::Trigger)) {
            if (trigger.touches(body.box(), m_stage->rules().tile / 2.0))
                m_touched.push_back(trigger.id);
        }
    }
    const Marker* entered = nullptr;
    m_level->forEachMarkerNear(
        body.room, Marker::Kind::Portal, Box::at(body.position, {}), {}, [&](const Marker& portal) {
            if (!portal.box.contains(body.position))
                return;
            m_touched.push_back(portal.id);
            entered = !entered && fires && std::ranges::count(m_touching, portal.id) == 0 ? &portal : entered;
        });
    std::swap(m_touching, m_touched);
    if (entered)
        takePortal(*entered);
}

void MoveGenerator::noteRooms()
{
    const Body& body = player().body;
    const auto note = [&](int room) { addOnce(m_survey->rooms, {m_levelIndex, room}); };
    if (const Box near = m_covered.grown(2 * m_stage->rules().tile.x); m_level->holds(body.room, near))
        note(body.room);
    else
        m_level->forEachRoom(near, body.depth, note);
}

void MoveGenerator::finish()
{
    // Going the last bit of the way to a node may itself enter a portal.
    for (int tries = 0; tries < 4 && !m_dead; ++tries) {
        m_passage.to = nodeOf(game(), m_levelIndex);
        if (!m_passage.to || m_passage.to->kind == NavNode::Kind::Riding)
            break;
        Body& body = player().body;
        body.previous = std::exchange(body.position, m_passage.to->position());
        body.room = m_passage.to->room;
        m_carried = false;
        sense(true);
        if (!m_carried)
            break;
        if (m_stage->rules().movement == Movement::Platformer)
            settle(*this);
    }
    noteRooms();
    m_passage.level = m_levelIndex;
    if (m_dead)
        m_passage.to.reset();
    const auto isSame = [&](const Passage& other) {
        return other.to == m_passage.to && other.level == m_passage.level && other.leavesAfter == m_passage.leavesAfter
               && other.touches == m_passage.touches && (m_passage.hurts || !other.hurts);
    };
    if ((m_dead || m_passage.to) && std::ranges::none_of(m_survey->passages, isSame))
        m_survey->passages.push_back(m_passage);
}

Survey MoveGenerator::survey(const NavNode& from, const Access& access, std::vector<std::vector<Vec>>* arcs)
{
    if (from.level != m_levelIndex || access.keys != m_access.keys) {
        m_access = access;
        enter(from.level);
    }
    m_level->switchOff(access.roomsOff);
    Survey found{.roomsOff = access.roomsOff};
    m_survey = &found;
    m_arcs = arcs;
    m_stage->rules().movement == Movement::TopDown ? surveyFromAbove(from) : surveyFromTheSide(from);
    found.passages.shrink_to_fit();
    return found;
}

Passage MoveGenerator::drop(int level, const Body& body, Survey& survey)
{
    m_access = {};
    m_survey = &survey;
    m_arcs = nullptr;
    enter(level);
    begin({level, body.room, NavNode::Kind::Ground, rounded(body.position * 4.0)}, {.kind = Move::Kind::Wait});
    m_touching.clear();
    m_stage->rules().movement == Movement::TopDown ? sense(true) : settle(*this);
    finish();
    return m_passage;
}

} // namespace rw::runtime
