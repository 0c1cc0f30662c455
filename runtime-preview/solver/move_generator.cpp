#include "runtime-preview/solver/move_generator.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/contact.h"
#include "runtime-preview/gameplay/systems.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/solver/stand_ins.h"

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
    return roomsOff == access.roomsOff && abilities == access.abilities
           && std::ranges::all_of(doors,
                                  [&](const auto& door) { return access.keys.contains(door.first) == door.second; });
}

MoveGenerator::MoveGenerator(const Project& project)
    : m_stage(std::make_shared<Stage>(Resolver(project))), m_subjects(subjectsOf(project))
{
    m_state.playerId = 1;
    m_state.entities.push_back(newActor(m_stage->rules(), 0, {}, 0, 0));
    player().id = m_state.playerId;
    player().walker.emplace();
    useStandIns(*m_stage);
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
    m_dead = m_carried = m_atLadder = m_metWall = false;
    m_state.agility = {};
    m_kicks = 0;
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
    own.intent = intentOf(input, {}, Movement::Platformer);
    m_scratch.cues = 0;
    if (m_hasPlatforms)
        placePlatforms(now);
    moveEntity(now, own);
    ++m_state.frame;
    m_dead = hasFallenOut(now, own.body);
    m_metWall = m_metWall || (own.body.blocked && !own.body.grounded);
    m_kicks += static_cast<int>(m_scratch.cues >> static_cast<unsigned>(MoveCue::WallJump) & 1);
    sense(true);
    if (input.use)
        use();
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

void MoveGenerator::touch(int room, const Marker& marker, bool fires)
{
    const bool repeats = marker.kind == Marker::Kind::Trigger || marker.kind == Marker::Kind::Spawn;
    if (repeats)
        m_touched.push_back(marker.id);
    if (marker.kind == Marker::Kind::Door) {
        const bool isOpen = m_access.keys.contains(marker.subject);
        addOnce(m_survey->doors, {marker.subject, isOpen});
        if (!isOpen || marker.declared || !marker.box.overlaps(sweptBox(player().body).grown(-0.01)))
            return;
    }
    if (repeats && (!fires || std::ranges::count(m_touching, marker.id) > 0))
        return;
    // One that only moves or hurts the player is no part of progress.
    if (!marker.declared || !marker.declared->gives.empty())
        addOnce(m_passage.touches, {m_levelIndex, room, marker.kind,
                                    static_cast<int>(&marker - m_level->markers(room, marker.kind).data())});
    if (marker.declared)
        takeEffect(*marker.declared);
    m_stairs = marker.kind == Marker::Kind::Trigger && marker.depth ? marker.depth : m_stairs;
}

void MoveGenerator::takeEffect(const Declaration& declared)
{
    if (!declared.needs.empty()) {
        const std::string key = keyOfCondition(declared.needs);
        addOnce(m_survey->doors, {key, m_access.keys.contains(key)});
        if (!m_access.keys.contains(key))
            return;
    }
    Entity& own = player();
    if (declared.launchX || declared.launchY)
        launch(game(), own,
               {declared.launchX.value_or(own.body.velocity.x), declared.launchY.value_or(own.body.velocity.y)});
    if (declared.hurts > 0 && own.health) {
        m_passage.hurts = true;
        m_dead = m_dead || declared.hurts >= own.health->most;
    }
    m_travel = declared.leadsTo ? declared.leadsTo : m_travel;
}

/// As the use key does. False if nothing is in its reach.
bool MoveGenerator::use()
{
    const Body& body = player().body;
    const Box reach = reachOfUse(body, m_stage->rules());
    std::tuple<double, int, const Marker*> nearest(HUGE_VAL, 0, nullptr);
    m_level->forEachRoom(reach, body.depth, [&](int room) {
        m_level->forEachMarkerNear(room, Marker::Kind::Trigger, reach, {}, [&](const Marker& marker) {
            if (marker.declared && marker.declared->onUse && marker.box.overlaps(reach))
                nearest = std::min(nearest, {glm::distance(marker.box.centre(), body.position), room, &marker});
        });
    });
    const auto [distance, room, marker] = nearest;
    if (marker)
        touch(room, *marker, true);
    if (const std::optional<Destination> travel = std::exchange(m_travel, std::nullopt))
        arrive(arrivalAt(*m_stage, *travel, m_subjects[m_levelIndex], body.room));
    return marker != nullptr;
}

bool MoveGenerator::arrive(const std::optional<Stage::Arrival>& arrival)
{
    const bool leaves = arrival && arrival->subject != m_subjects[m_levelIndex];
    if (!arrival || (!leaves && m_level->room(arrival->room).closed))
        return false;
    noteRooms();
    enter(levelOf(arrival->subject));
    if (leaves) {
        m_level->switchOff({});
        m_passage.leavesAfter = static_cast<int>(m_passage.touches.size());
    }
    Body& body = player().body = arrivingAt(*m_stage, *arrival, player().body);
    player().walker = {.jumpHeld = true};
    m_state.agility = {};
    m_covered = body.box();
    m_carried = true;
    m_touching.clear();
    forEachPortalUnder(*m_level, body, [this](const Marker& portal) { m_touching.push_back(portal.id); });
    forEachTriggerUnder(*m_level, m_stage->rules(), body, [this](const Marker& trigger) {
        if (trigger.declared && trigger.declared->leadsTo && !trigger.declared->onUse)
            m_touching.push_back(trigger.id);
    });
    return true;
}

void MoveGenerator::sense(bool fires)
{
    Body& body = player().body;
    m_covered = m_covered.united(sweptBox(body));
    if (m_survey->entered.empty() || m_survey->entered.back() != std::pair(m_levelIndex, body.room))
        addOnce(m_survey->entered, {m_levelIndex, body.room});
    m_touched.clear();
    m_stairs.reset();
    // A door also matters to whatever is decided by looking a little way off.
    forEachTouched(*m_level, m_stage->rules(), body, touchedKinds, m_stage->rules().tile.x,
                   [&](int room, const Marker& marker) {
                       if (marker.kind != Marker::Kind::Trigger || !marker.declared || !marker.declared->onUse)
                           touch(room, marker, fires);
                   });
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
        forEachTriggerUnder(*m_level, m_stage->rules(), body,
                            [this](const Marker& trigger) { m_touched.push_back(trigger.id); });
    }

    const Marker* entered = nullptr;
    forEachPortalUnder(*m_level, body, [&](const Marker& portal) {
        m_touched.push_back(portal.id);
        entered = !entered && fires && std::ranges::count(m_touching, portal.id) == 0 ? &portal : entered;
    });
    std::swap(m_touching, m_touched);
    const std::optional<Destination> travel = std::exchange(m_travel, std::nullopt);
    if ((!entered
         || !arrive(m_stage->arrivalOf(m_level->portals()[entered->portal], m_subjects[m_levelIndex], body.room)))
        && travel)
        arrive(arrivalAt(*m_stage, *travel, m_subjects[m_levelIndex], body.room));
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
    m_state.abilities = access.abilities;
    Survey found{.roomsOff = access.roomsOff, .abilities = access.abilities};
    m_survey = &found;
    m_arcs = arcs;
    m_stage->rules().movement == Movement::TopDown ? surveyFromAbove(from) : surveyFromTheSide(from);
    if (m_stage->rules().hasScripts && from.kind != NavNode::Kind::Riding && !arcs) {
        begin(from, {.kind = Move::Kind::Use});
        if (use()) {
            if (m_stage->rules().movement == Movement::Platformer)
                settle(*this);
            finish();
        }
    }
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
