#include "runtime-preview/solver/witness.h"

#include "runtime-preview/gameplay/first_person.h"

#include "core/geometry/motion.h"
#include "runtime-preview/engine/engine.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/replay/recording.h"

#include <glm/geometric.hpp>
#include <queue>
#include <ranges>
#include <tuple>

namespace rw::runtime {
namespace {

/// The real game, and the keys that it has been given.
class Player : public TestAgent {
public:
    explicit Player(Engine started) : engine(std::move(started)) {}

    Engine engine;
    std::vector<InputRun> keys;

    Game game() override { return engine.game(); }
    bool step(const Input& input) override
    {
        if (engine.state().outcome != State::Outcome::Playing)
            return false;
        engine.step(input);
        record(keys, {input.keys(), 1});
        // The search takes the first of any choices.
        for (int presses = 0; engine.state().isChoosing() && presses < 128; ++presses) {
            const Input key{.use = !engine.state().held.use};
            engine.step(key);
            record(keys, {key.keys(), 1});
        }
        return engine.state().outcome == State::Outcome::Playing;
    }

    /// From above. False if a portal or stairs took it elsewhere, or the game ended.
    bool steerTo(Vec target)
    {
        const Body& body = engine.state().player().body;
        const int depth = body.depth;
        const Rules& rules = engine.stage()->rules();
        const double pace = rules.actors[0].speed * stepSeconds;
        if (rules.steering == Movement::GridSteps)
            return stepTo(target);
        if (rules.isFirstPerson() && !turnTowards(target))
            return false;
        for (int stalled = 0, frame = 0; stalled < 3 && frame < 3600; ++frame) {
            const Vec before = body.position;
            const Vec way = target - before;
            const TerrainType* terrain = engine.level().specialAt(before, depth, body.room);
            const double near = pace * (terrain ? terrain->speed : 1) * 0.55;
            if (std::abs(way.x) <= near && std::abs(way.y) <= near)
                break;
            // Held up on a corner, it also presses the key that it is only a little off by.
            const double slack = stalled > 0 ? 0.001 : near;
            const Vec wanted = glm::sign(way) * Vec(std::abs(way.x) > slack, std::abs(way.y) > slack);
            if (!step(keysFor(wanted)) || body.depth != depth || tookPortal())
                return false;
            stalled = glm::distance(body.position, target) < glm::length(way) - 0.01 ? 0 : stalled + 1;
        }
        return true;
    }

    /// From the side: comes to rest on the node itself, at the time that the move needs.
    bool prepare(const NavNode& from, const Move& move)
    {
        const auto isDue = [&] {
            const double late =
                move.period > 0
                    ? std::fmod(engine.state().frame - move.startFrame + 1e3 * move.period + 0.5, move.period)
                    : 0;
            return late < 1;
        };
        const int patience = 2 * stepsPerSecond;
        for (int frame = 0; frame < patience + 2 * static_cast<int>(move.period) + 1; ++frame) {
            const Input input = frame < patience || from.kind == NavNode::Kind::Water ? nudgeTowards(from) : Input();
            const bool still = input == Input() && engine.state().player().body.velocity.x == 0
                               && !engine.state().held.jump && engine.state().agility.dashWait == 0;
            if ((still || frame >= patience || (from.kind == NavNode::Kind::Riding && frame == 0)) && isDue())
                return true;
            if (!step(input))
                return false;
        }
        return true;
    }

private:
    /// For one of the eight ways over the ground.
    Input keysFor(Vec way) const
    {
        const Body& body = engine.state().player().body;
        const bool strafes = engine.stage()->rules().isFirstPerson();
        const Vec held = strafes
                             ? Vec(way.y * body.facing.x - way.x * body.facing.y, -glm::dot(way, body.facing))
                             : slanted(way, engine.level().scene().rooms[body.room].grid.style.hasDiamonds() ? 1 : 0);
        return {.left = (held.x < 0),
                .right = (held.x > 0),
                .up = (held.y < 0),
                .down = (held.y > 0),
                .dash = strafes && held.x != 0};
    }

    /// In the first person: along the axis on which it is further, or if it is near, just along an axis.
    bool turnTowards(Vec target)
    {
        const Body& body = engine.state().player().body;
        const Vec far = target - body.position;
        const Vec way = glm::length(far) > engine.level().room(body.room).tile().x / 3.0 ? far : body.facing;
        const int heading = headingOf(std::abs(way.x) >= std::abs(way.y) ? Vec(way.x, 0) : Vec(0, way.y));
        for (int frame = 0; frame < Gait::headings && (headingOf(body.facing) != heading || isStriding(engine.state()));
             ++frame) {
            const int turn = isStriding(engine.state()) ? 0 : turnBetween(headingOf(body.facing), heading);
            if (!step({.left = (turn < 0), .right = (turn > 0)}))
                return false;
        }
        return true;
    }

    /// By steps: one, if it is in another cell.
    bool stepTo(Vec target)
    {
        const Body& body = engine.state().player().body;
        const int depth = body.depth;
        const NavGrid::Room& room = engine.level().room(body.room);
        if (room.cellAt(floored(target)) == room.cellAt(floored(body.position)))
            return true;
        if (!turnTowards(target))
            return false;
        for (int frame = 0; frame < 3600 && (frame == 0 || isStriding(engine.state())); ++frame) {
            if (!step({.up = frame == 0}) || body.depth != depth || tookPortal())
                return false;
        }
        return true;
    }

    bool tookPortal() const
    {
        return std::ranges::any_of(engine.events(),
                                   [](const Event& event) { return event["type"].text() == "portal"; });
    }

    /// The key after which letting go would stop it nearest.
    Input nudgeTowards(const NavNode& navNode) const
    {
        const Rules& rules = engine.stage()->rules();
        const Body& body = engine.state().player().body;
        const Vec way = positionOn(engine.level(), navNode, engine.state().frame) - body.position;
        const TerrainType* terrain = engine.level().specialAt(body.position, body.depth, body.room);
        const double speed = rules.actors[0].speed * (terrain ? terrain->speed : 1);
        const double change = speedChange(rules, speed);
        const auto missWith = [&](int heading) {
            double gone = 0;
            for (double velocity = movedToward(
                     body.velocity.x, heading * speed * (navNode.kind == NavNode::Kind::Ladder ? 0.5 : 1), change);
                 velocity != 0; velocity = movedToward(velocity, 0, change))
                gone += velocity * stepSeconds;
            return std::abs(way.x - gone) + (heading == 0 ? 0 : 0.01);
        };
        const int heading = std::ranges::min({0, -1, 1}, {}, missWith);
        const double slack = navNode.kind == NavNode::Kind::Ladder
                                 ? rules.physics.climbSpeed * rules.tile.y * stepSeconds * 0.55
                             : navNode.kind == NavNode::Kind::Water ? 2
                                                                    : HUGE_VAL;
        return {.left = heading < 0, .right = heading > 0, .up = way.y<-slack, .down = way.y> slack};
    }
};

/// A moment of the real game that is on a state of the search.
struct Moment {
    State game;
    int state;
    int earlier;
    std::vector<InputRun> keys; ///< Since then.
};

/// A move that is still to be tried from a moment.
struct Option {
    int distance;
    int moment;
    std::size_t passage;

    /// The nearest to the target first, and of those the latest.
    bool operator<(const Option& other) const
    {
        return std::tuple(other.distance, moment, other.passage) < std::tuple(distance, other.moment, passage);
    }
};

/// The nodes of the search are only near to where the real player is, so a move may end elsewhere than was graphed.
/// That is as good, if it is nearer to the target; and otherwise the next best move is tried.
class Attempt {
public:
    Attempt(const Route& route, Engine engine, Distances distances)
        : m_route(route), m_player(std::move(engine)), m_distances(std::move(distances))
    {
    }

    const Engine& engine() const { return m_player.engine; }

    std::optional<std::vector<InputRun>> run()
    {
        if (engine().stage()->rules().movement == Movement::Platformer)
            settle(m_player);
        else
            m_player.step({});
        arrive(-1);
        for (long long tries = 2000 + 4LL * m_distances.fromStart(); !m_options.empty() && !m_arrived && tries > 0;
             --tries) {
            const Option option = m_options.top();
            m_options.pop();
            if (option.moment != m_current)
                m_player.engine.restore(engine().stage(), m_moments[option.moment].game);
            play(m_moments[option.moment].state, option.passage);
            arrive(option.moment);
        }
        return m_arrived ? std::optional(allKeys()) : std::nullopt;
    }

private:
    void play(int state, std::size_t passage)
    {
        const NavNode& from = m_route.navGraph.navNode(m_route.search.places()[state].node);
        const Move& move = m_route.search.passagesOf(state)[passage]->move;
        if (engine().stage()->rules().movement == Movement::TopDown) {
            const Vec aside(move.aside);
            const Vec goal(move.goal);
            Vec corner = aside;
            const int along = firstAxisOf(engine().level(), from.room, goal);
            corner[along] = goal[along];
            for (const Vec point : {aside, corner, goal}) {
                if (!m_player.steerTo(from.position() + point))
                    return;
            }
            return move.kind == Move::Kind::Use ? perform(m_player, from, move) : void();
        }
        // Walking on needs no pause, and neither does going on riding.
        const bool flows =
            (move.kind == Move::Kind::Wait && from.kind == NavNode::Kind::Riding)
            || (move.kind == Move::Kind::Step && move.heading != 0 && move.vertical == 0 && move.period == 0
                && move.turnAt == Move::never && move.wait == 0 && move.grabAt == Move::never);
        if (flows || m_player.prepare(from, move))
            perform(m_player, from, move);
    }

    int stateNow()
    {
        const State& game = engine().state();
        if (game.outcome != State::Outcome::Playing)
            return game.outcome == State::Outcome::Won ? StateGraph::won : -1;
        const std::optional<NavNode> navNode = nodeOf(m_player.game(), m_route.generator.levelOf(game.subject));
        const std::optional<int> node = navNode ? m_route.navGraph.find(*navNode) : std::nullopt;
        const std::optional<int> progress = node ? m_route.progressStates.find(game) : std::nullopt;
        return progress ? m_route.search.stateOf({*node, *progress}) : -1;
    }

    void arrive(int earlier)
    {
        constexpr int mostVisits = 6;
        const int state = stateNow();
        for (const auto& [file, failures] : engine().state().failing)
            m_route.scriptFailure = failures.last;
        std::vector<InputRun> keys = std::exchange(m_player.keys, {});
        m_current = -1;
        const KeySet held = m_route.progressStates.keysOf(engine().state());
        const int distance = m_distances.from(state, held);
        if (distance == Distances::far || ++m_visits[{state, m_distances.stageWith(held)}] > mostVisits)
            return;
        m_current = static_cast<int>(m_moments.size());
        m_moments.push_back({engine().state(), state, earlier, std::move(keys)});
        m_arrived = distance == 0;
        if (m_arrived)
            return;
        const std::vector<const Passage*> passages = m_route.search.passagesOf(state);
        for (std::size_t index = 0; index < passages.size(); ++index) {
            const Search::End end = m_route.search.endOf(*passages[index], m_route.search.places()[state].progress);
            if (const int left = m_distances.after(end.use, end.state, held);
                left != Distances::far && (end.state != state || left < distance))
                m_options.push({left + (passages[index]->hurts ? 2 : 0), m_current, index});
        }
    }

    std::vector<InputRun> allKeys() const
    {
        std::vector<int> chain;
        for (int moment = m_current; moment >= 0; moment = m_moments[moment].earlier)
            chain.push_back(moment);
        std::vector<InputRun> keys;
        for (const int moment : std::views::reverse(chain)) {
            for (const InputRun& held : m_moments[moment].keys)
                record(keys, held);
        }
        return keys;
    }

    const Route& m_route;
    Player m_player;
    Distances m_distances;
    std::deque<Moment> m_moments;
    std::priority_queue<Option> m_options;
    std::map<std::pair<int, int>, int> m_visits; ///< By state, and stage of the plan.
    int m_current = -1;                          ///< The moment that the game is at, if any.
    bool m_arrived = false;
};

} // namespace

std::optional<Distances> distancesTo(const Route& route, std::span<const int> targets, Ways ways)
{
    std::optional<KeyPlan> plan = route.keys.planTo(targets.front(), ways);
    if (!plan)
        return std::nullopt;
    Distances distances(route.search.graph(), ways, std::move(*plan), targets);
    return distances.fromStart() == Distances::far ? std::nullopt : std::optional(std::move(distances));
}

std::optional<Playtest> playTo(const Route& route, const Playtest& start, std::span<const int> targets)
{
    const bool wins = targets.front() == StateGraph::won;
    for (const Ways ways : {Ways::Harmless, Ways::Painful}) {
        std::optional<Distances> distances = distancesTo(route, targets, ways);
        Result<Engine> engine = startGame(route.realStage, start);
        if (!distances || !engine)
            continue;
        Attempt attempt(route, std::move(*engine), std::move(*distances));
        std::optional<std::vector<InputRun>> keys = attempt.run();
        if (!keys || attempt.engine().state().frame > mostFrames)
            continue;
        Playtest run = start;
        run.input = std::move(*keys);
        run.objective = wins ? Json::object().add("type", "win")
                             : Json::object()
                                   .add("type", "metric_comparison")
                                   .add("metric", "frame")
                                   .add("operator", "gte")
                                   .add("value", attempt.engine().state().frame);
        noteMovesUsed(run, attempt.engine().state(), route.realStage->project());
        if (const Result<Verdict> verdict = runPlaytest(route.realStage, run); verdict && verdict->passed)
            return run;
    }
    return std::nullopt;
}

} // namespace rw::runtime
