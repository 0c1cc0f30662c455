#include "runtime-preview/solver/state_graph.h"

#include <numeric>
#include <ranges>
#include <utility>

namespace rw::runtime {
namespace {

/// Which edges are at each node, by one of their ends.
class Adjacency {
public:
    template <class Edge>
    Adjacency(int nodes, std::span<const Edge> edges, int Edge::* end) : m_firsts(nodes + 2), m_edges(edges.size())
    {
        for (const Edge& edge : edges)
            ++m_firsts[edge.*end + 2];
        std::partial_sum(m_firsts.begin(), m_firsts.end(), m_firsts.begin());
        for (int index = 0; index < std::ssize(edges); ++index)
            m_edges[m_firsts[edges[index].*end + 1]++] = index;
    }

    std::span<const int> at(int node) const
    {
        return std::span(m_edges).subspan(m_firsts[node], m_firsts[node + 1] - m_firsts[node]);
    }

private:
    std::vector<int> m_firsts;
    std::vector<int> m_edges;
};

} // namespace

Distances::Distances(const StateGraph& graph, Ways ways, KeyPlan plan, std::span<const int> targets)
    : m_graph(graph),
      m_plan(std::move(plan)),
      m_stageOfKey(graph.keys, far),
      m_byStage(m_plan.fetched.size() + 1, std::vector<int>(graph.states, far))
{
    for (int index = 0; index < std::ssize(m_plan.fetched); ++index)
        m_stageOfKey[m_plan.fetched[index]] = index + 1;
    std::vector<int> earliest;
    earliest.reserve(graph.uses.size());
    for (const KeyUse& use : graph.uses)
        earliest.push_back(earliestFor(use));
    const Adjacency into(graph.states, std::span(graph.ways), &StateGraph::Way::to);

    std::vector<std::pair<int, int>> next;
    const auto reach = [&](int stage, int state, int distance) {
        if (m_byStage[stage][state] != far)
            return;
        m_byStage[stage][state] = distance;
        next.emplace_back(stage, state);
    };
    for (int stage = 0; stage < std::ssize(m_byStage); ++stage) {
        for (const int target : targets)
            reach(stage, target, 0);
    }
    for (int distance = 1; !next.empty(); ++distance) {
        for (const auto& [stage, state] : std::exchange(next, {})) {
            for (const int index : into.at(state)) {
                const StateGraph::Way& way = graph.ways[index];
                // It may also have been taken at an earlier stage, if it gives the keys that were still wanted then.
                for (int before = stage; way.kind <= ways && before >= earliest[way.use]; --before) {
                    reach(before, way.from, distance);
                    if (before == 0 || std::ranges::count(graph.uses[way.use].gives, m_plan.fetched[before - 1]) == 0)
                        break;
                }
            }
        }
    }
}

int Distances::earliestFor(const KeyUse& use) const
{
    int stage = m_plan.avoided.hasAny(use.gives) ? far : 0;
    for (const int key : use.needs)
        stage = std::max(stage, m_stageOfKey[key]);
    return stage;
}

int Distances::stageWith(const KeySet& held) const
{
    return static_cast<int>(std::ranges::find_if_not(m_plan.fetched, [&](int key) { return held.has(key); })
                            - m_plan.fetched.begin());
}

int Distances::from(int state, const KeySet& held) const
{
    KeySet unwanted = held;
    return state < 0 || (unwanted &= m_plan.avoided).count() > 0 ? far : m_byStage[stageWith(held)][state];
}

int Distances::after(const KeyUse& use, int state, KeySet held) const
{
    if (!std::ranges::all_of(use.needs, [&](int key) { return held.has(key); }))
        return far;
    for (const int key : use.gives)
        held.add(key);
    return from(state, held);
}

int Distances::fromStart() const
{
    return after(m_graph.uses[m_graph.startUse], m_graph.start, KeySet(m_graph.keys));
}

/// Kosaraju's method, with stacks of its own, since a path may be a million nodes long.
std::vector<int> strongComponents(int nodes, std::span<const std::pair<int, int>> edges)
{
    const Adjacency out(nodes, edges, &std::pair<int, int>::first);
    std::vector<int> finished;
    std::vector<int> followed(nodes, -1); // How many edges of each.
    std::vector<int> stack;
    for (int root = 0; root < nodes; ++root) {
        const auto open = [&](int node) {
            if (followed[node] >= 0)
                return;
            followed[node] = 0;
            stack.push_back(node);
        };
        for (open(root); !stack.empty();) {
            if (const int node = stack.back(); followed[node] < std::ssize(out.at(node))) {
                open(edges[out.at(node)[followed[node]++]].second);
            } else {
                finished.push_back(node);
                stack.pop_back();
            }
        }
    }
    const Adjacency into(nodes, edges, &std::pair<int, int>::second);
    std::vector<int> components(nodes, -1);
    int count = 0;
    for (const int root : std::views::reverse(finished)) {
        if (components[root] >= 0)
            continue;
        components[root] = count;
        for (stack = {root}; !stack.empty();) {
            const int node = stack.back();
            stack.pop_back();
            for (const int edge : into.at(node)) {
                if (const int from = edges[edge].first; components[from] < 0) {
                    components[from] = count;
                    stack.push_back(from);
                }
            }
        }
        ++count;
    }
    return components;
}

} // namespace rw::runtime
