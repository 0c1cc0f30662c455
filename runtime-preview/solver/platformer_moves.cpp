#include "core/geometry/shapes.h"
#include "runtime-preview/solver/move_generator.h"

namespace rw::runtime {
namespace {

/// Where the player can touch a platform, at some time, with one move.
Box reachOf(const Marker& platform, const Rules& rules)
{
    const Physics& physics = rules.physics;
    const Box path = boundsOf(platform.path).moved(-platform.path.front());
    const Box swept = platform.box.moved(path.origin()).united(platform.box.moved(path.end()));
    const double flight = 3 * std::sqrt(2 * physics.jumpHeight / physics.gravity) + physics.coyoteTime;
    const double across = rules.actors[0].speed * flight + 2 * rules.tile.x;
    return Box::between({swept.x - across, swept.y - 12 * rules.tile.y},
                        {swept.right() + across, swept.bottom() + (physics.jumpHeight + 1) * rules.tile.y});
}

} // namespace

/// Returns whether the player left the ground.
bool MoveGenerator::attempt(const NavNode& from, const Move& move)
{
    begin(from, move);
    perform(*this, from, move);
    const bool flew = m_airFrames > 0;
    const std::vector<int> ladders = move.grabAt == Move::never ? m_ladderFrames : std::vector<int>();
    const bool canKick = m_metWall && m_state.abilities.contains("wall_jump") && move.kicks == 0 && move.heading != 0
                         && move.wait == 0 && move.turnAt == Move::never && move.grabAt == Move::never
                         && move.hold > stepsIn(0.2);
    finish();
    if (m_arcs && !flew)
        m_arcs->pop_back();
    if (canKick)
        attemptKicks(from, move);
    for (const int frame : ladders) {
        Move grabbing = move;
        grabbing.grabAt = static_cast<std::int16_t>(std::max(frame - move.late - 1, 0));
        attempt(from, grabbing);
    }
    return flew;
}

/// With more and more jumps off walls, for as long as the walls last.
void MoveGenerator::attemptKicks(const NavNode& from, Move move)
{
    constexpr std::int8_t mostKicks = 12;
    for (const bool zigzags : {true, false}) {
        move.zigzags = zigzags;
        for (move.kicks = 1; move.kicks <= mostKicks; ++move.kicks) {
            for (const bool leavesWall : {true, false}) {
                move.leavesWall = leavesWall;
                attempt(from, move);
            }
            if (m_kicks < move.kicks)
                break;
        }
    }
}

/// When moves begin: at any time, unless a moving platform is near, and then at each part of its round.
std::vector<Move> MoveGenerator::timings(const NavNode& from)
{
    const Rules& rules = m_stage->rules();
    std::vector<Move> starts;
    std::optional<Round> own;
    if (from.kind == NavNode::Kind::Riding)
        own.emplace(m_level->markers(from.room, Marker::Kind::Platform)[from.platform], rules);
    const int now = own ? own->frameOf(from.phase) : 0;
    const Vec position = positionOn(*m_level, from, now);
    if (own)
        starts.push_back({.startFrame = now, .period = static_cast<float>(own->frames)});
    m_state.liveAround = -1;
    player().body.room = from.room;
    wakeRooms();
    for (const int room : m_hasPlatforms ? m_state.liveRooms : std::vector<int>()) {
        m_survey->rooms.emplace_back(from.level, room);
        for (const Marker& platform : m_level->markers(room, Marker::Kind::Platform)) {
            const Round round(platform, rules);
            if (round.frames == 0 || !reachOf(platform, rules).contains(position))
                continue;
            // From one platform, another with a round of its own is in a different place each time round.
            constexpr int roundsTried = 6;
            for (int lap = 1; own && own->frames != round.frames && lap < roundsTried && starts.size() < roundsTried;
                 ++lap)
                starts.push_back({.startFrame = own->frameOf(from.phase + lap * own->phases),
                                  .period = static_cast<float>(own->frames)});
            for (int phase = 0; !own && phase < round.phases; phase += from.kind == NavNode::Kind::Water ? 4 : 2)
                starts.push_back({.startFrame = round.frameOf(phase), .period = static_cast<float>(round.frames)});
        }
    }
    if (own) {
        const int wait = std::max(own->frameOf(from.phase + 1) - now, 1);
        attempt(from, {.kind = Move::Kind::Wait,
                       .wait = static_cast<std::int16_t>(std::min<int>(wait, Move::never)),
                       .startFrame = now,
                       .period = starts[0].period});
    }
    return starts.empty() ? std::vector<Move>(1) : starts;
}

void MoveGenerator::surveyFromTheSide(const NavNode& from)
{
    const Vec size = player().body.size;
    const Box soles = Box::at(from.position() + Vec(0.5 - size.x / 2, size.y / 2), {size.x - 1, 1});
    m_level->forEachRoom(soles, m_level->room(from.room).depth, [&](int room) {
        m_level->forEachMarkerNear(room, Marker::Kind::Door, soles, {}, [&](const Marker& door) {
            if (from.kind == NavNode::Kind::Ground && door.box.overlaps(soles) && door.box.y > soles.y - 0.5)
                m_survey->doorsUnderfoot.push_back(door.subject);
        });
    });
    for (const Move& timing : timings(from)) {
        const auto timed = [&timing](Move move) {
            move.startFrame = timing.startFrame;
            move.period = timing.period;
            return move;
        };
        for (const std::int8_t heading : {std::int8_t{1}, std::int8_t{-1}, std::int8_t{0}}) {
            const bool atBrink = heading != 0 && attempt(from, timed({.heading = heading}))
                                 && (from.kind != NavNode::Kind::Water || !player().walker->swimming);
            begin(from, timing);
            if (m_arcs)
                m_arcs->pop_back();
            for (const Move& move : movesFrom(game(), from, heading, atBrink))
                attempt(from, timed(move));
        }
    }
}

} // namespace rw::runtime
