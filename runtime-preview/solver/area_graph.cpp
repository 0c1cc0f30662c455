#include "runtime-preview/solver/area_graph.h"

#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace rw::runtime {
namespace {

/// Negative if all are held.
int firstLacked(const KeyUse& use, const KeySet& held)
{
    const auto found = std::ranges::find_if_not(use.needs, [&](int key) { return held.has(key); });
    return found == use.needs.end() ? -1 : *found;
}

} // namespace

AreaGraph::AreaGraph(const StateGraph& graph, Ways ways, std::function<bool(std::size_t)> spend)
    : m_graph(graph), m_spend(std::move(spend))
{
    std::vector<std::pair<int, int>> plain;
    for (const StateGraph::Way& way : graph.ways) {
        if (way.kind <= ways && way.use == 0)
            plain.emplace_back(way.from, way.to);
    }
    // One more state stands for the moment before the start.
    m_areaOfState = strongComponents(graph.states + 1, plain);
    m_areas.resize(std::ranges::max(m_areaOfState) + 1);
    std::set<Edge> edges;
    if (graph.start >= 0)
        edges.insert({areaOf(graph.states), areaOf(graph.start), graph.startUse});
    for (const StateGraph::Way& way : graph.ways) {
        if (way.kind <= ways && (way.use != 0 || areaOf(way.from) != areaOf(way.to)))
            edges.insert({areaOf(way.from), areaOf(way.to), way.use});
    }
    std::vector<std::pair<int, int>> ends;
    for (const Edge& edge : edges) {
        m_areas[edge.from].out.push_back(static_cast<int>(m_edges.size()));
        m_areas[edge.to].in.push_back(static_cast<int>(m_edges.size()));
        m_edges.push_back(edge);
        ends.emplace_back(edge.from, edge.to);
    }
    const std::vector<int> ranks = strongComponents(size(), ends);
    for (int area = 0; area < size(); ++area)
        m_areas[area].rank = ranks[area];

    m_keysAhead.assign(std::ranges::max(ranks) + 1, KeySet(graph.keys));
    m_winsAhead.resize(m_keysAhead.size());
    m_winsAhead[rankOf(areaOf(StateGraph::won))] = true;
    std::vector<Edge> lastFirst = m_edges;
    std::ranges::sort(lastFirst, std::greater(), [this](const Edge& edge) { return rankOf(edge.from); });
    for (const Edge& edge : lastFirst) {
        m_winsAhead[rankOf(edge.from)] = leadsToWinning(edge.from) || leadsToWinning(edge.to);
        KeySet& ahead = m_keysAhead[rankOf(edge.from)] |= m_keysAhead[rankOf(edge.to)];
        for (const int key : graph.uses[edge.use].needs)
            ahead.add(key);
    }
}

AreaGraph::Query AreaGraph::fromStart() const
{
    const KeySet none(m_graph.keys);
    return {areaOf(m_graph.states), none, none, none};
}

void AreaGraph::Visit::gain(const std::vector<int>& keys, const KeySet& ignored)
{
    for (const int key : keys) {
        if (!ignored.has(key) && held.add(key))
            gained.push_back(key);
    }
}

/// Takes every key that lies on a round trip, and returns the areas that do.
std::vector<int> AreaGraph::gather(Visit& visit, const Query& query)
{
    const std::size_t round = ++m_round;
    std::vector<int> reached;
    std::vector<int> stack;
    std::map<int, std::vector<int>> waiting; // By key.
    const auto mark = [&](std::size_t& latest, const std::vector<int>& edges) {
        if (std::exchange(latest, round) == round)
            return false;
        stack.insert(stack.end(), edges.begin(), edges.end());
        return true;
    };
    const auto reach = [&](int area) {
        if (mark(m_areas[area].reachedIn, m_areas[area].out))
            reached.push_back(area);
    };
    reach(visit.area);
    mark(m_areas[visit.area].returnsIn, m_areas[visit.area].in);
    std::size_t work = 0;
    for (; !stack.empty(); ++work) {
        const int index = stack.back();
        stack.pop_back();
        const Edge& edge = m_edges[index];
        const KeyUse& use = m_graph.uses[edge.use];
        if (rankOf(edge.from) != rankOf(edge.to) || query.avoided.hasAny(use.gives))
            continue;
        if (const int key = firstLacked(use, visit.held); key >= 0) {
            waiting[key].push_back(index);
            continue;
        }
        const bool isReached = m_areas[edge.from].reachedIn == round;
        const bool returns = m_areas[edge.to].returnsIn == round;
        if (isReached)
            reach(edge.to);
        if (returns)
            mark(m_areas[edge.from].returnsIn, m_areas[edge.from].in);
        const std::size_t before = visit.gained.size();
        if (isReached && returns)
            visit.gain(use.gives, query.ignored);
        for (const int key : std::span(visit.gained).subspan(before)) {
            if (const auto opened = waiting.extract(key))
                stack.insert(stack.end(), opened.mapped().begin(), opened.mapped().end());
        }
    }
    m_spend(work);
    std::erase_if(reached, [&](int area) { return m_areas[area].returnsIn != round; });
    return reached;
}

void AreaGraph::noteExits(int area, const Visit& visit, const Query& query, Exploration& found,
                          std::vector<int>& exits) const
{
    for (const int index : m_areas[area].out) {
        const Edge& edge = m_edges[index];
        const KeyUse& use = m_graph.uses[edge.use];
        if (const int key = firstLacked(use, visit.held); key >= 0) {
            found.lacked.add(key);
            continue;
        }
        for (auto key = use.gives.begin(); key != use.gives.end() && !query.avoided.has(*key); ++key)
            found.obtained.add(*key);
        if (query.avoided.hasAny(use.gives))
            continue;
        found.crossings.emplace_back(area, edge.use);
        if (m_areas[edge.to].returnsIn != m_round)
            exits.push_back(index);
    }
}

AreaGraph::Exploration AreaGraph::explore(const Query& query)
{
    Exploration found{.obtained = KeySet(m_graph.keys), .lacked = KeySet(m_graph.keys)};
    std::vector<Visit> visits{{query.from, query.held}};
    // By rank, and then those with most keys first, since they make the others needless.
    std::set<std::tuple<int, int, int>> queue{{0, 0, 0}};
    std::map<int, std::vector<int>> visitsOf; // By area.
    while (!queue.empty()) {
        const int index = std::get<2>(queue.extract(queue.begin()).value());
        Visit visit = visits[index];
        KeySet useful = visit.held;
        useful &= m_keysAhead[rankOf(visit.area)];
        const std::vector<int>& others = visitsOf[visit.area];
        if (!m_spend(others.size() + 1))
            break;
        if (std::ranges::any_of(others, [&](int other) { return visits[other].held.includes(useful); }))
            continue;
        const std::vector<int> areas = gather(visit, query);
        visits[index] = visit;
        if (query.isEnough && std::ranges::any_of(areas, [&](int area) { return query.isEnough(area, visit.held); })) {
            std::vector<int>& fetched = found.fetched.emplace();
            for (int each = index; each >= 0; each = visits[each].earlier)
                fetched.insert(fetched.end(), visits[each].gained.rbegin(), visits[each].gained.rend());
            std::ranges::reverse(fetched);
            break;
        }
        std::vector<int> exits;
        for (const int area : areas) {
            if (visitsOf[area].empty())
                found.areas.push_back(area);
            visitsOf[area].push_back(index);
            noteExits(area, visit, query, found, exits);
        }
        for (const int exit : exits) {
            Visit& next = visits.emplace_back(Visit{m_edges[exit].to, visit.held, index});
            next.gain(m_graph.uses[m_edges[exit].use].gives, query.ignored);
            queue.emplace(rankOf(next.area), -next.held.count(), static_cast<int>(visits.size()) - 1);
        }
        // Each is kept until the end, so it counts for more than a step.
        m_spend(exits.size() * 32);
    }
    return found;
}

} // namespace rw::runtime
