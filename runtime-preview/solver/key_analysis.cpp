#include "runtime-preview/solver/key_analysis.h"

#include <ranges>
#include <utility>

namespace rw::runtime {
namespace {

std::vector<bool> marked(int size, const std::vector<int>& areas)
{
    std::vector<bool> marks(size);
    for (const int area : areas)
        marks[area] = true;
    return marks;
}

} // namespace

KeyAnalysis::KeyAnalysis(const StateGraph& graph, std::size_t budget, std::function<bool()> cancelled)
    : m_graph(graph),
      m_left(budget),
      m_cancelled(std::move(cancelled)),
      m_areas(graph, Ways::Fatal, [this](std::size_t steps) { return spend(steps); })
{
    const AreaGraph::Exploration all = m_areas.explore(m_areas.fromStart());
    m_reached = marked(m_areas.size(), all.areas);
    m_crossings.insert(all.crossings.begin(), all.crossings.end());
    findAlwaysHeld(all.obtained);
    if (isReached(StateGraph::won))
        findTraps();
    if (!m_whole)
        m_traps.clear();
}

bool KeyAnalysis::spend(std::size_t steps)
{
    constexpr std::size_t stepsBetweenLooks = 1 << 16;
    const std::size_t before = std::exchange(m_left, m_left - std::min(steps, m_left));
    const bool looks = m_cancelled && before / stepsBetweenLooks != m_left / stepsBetweenLooks;
    return m_whole = m_whole && m_left > 0 && !(looks && m_cancelled());
}

bool KeyAnalysis::canBeMade(int state, int use) const
{
    return m_graph.uses[use].needs.empty() ? isReached(state) : m_crossings.contains({areaOf(state), use});
}

/// A key is always held wherever a player who shuns it cannot get.
void KeyAnalysis::findAlwaysHeld(const KeySet& obtained)
{
    m_alwaysHeld.assign(m_areas.size(), KeySet(m_graph.keys));
    for (const int key : obtained.list())
        m_before.emplace(key, KeySet(m_graph.keys));
    for (const int key : obtained.list()) {
        AreaGraph::Query query = m_areas.fromStart();
        query.avoided.add(key);
        const AreaGraph::Exploration without = m_areas.explore(query);
        const std::vector<bool> reached = marked(m_areas.size(), without.areas);
        for (int area = 0; area < m_areas.size(); ++area) {
            if (!reached[area])
                m_alwaysHeld[area].add(key);
        }
        for (auto& [other, before] : m_before) {
            if (other != key && !without.obtained.has(other))
                before.add(key);
        }
    }
}

const std::vector<bool>& KeyAnalysis::reachedAvoiding(const KeySet& keys)
{
    const auto [found, isNew] = m_reachedAvoiding.try_emplace(keys);
    if (isNew) {
        AreaGraph::Query query = m_areas.fromStart();
        query.avoided = keys;
        found->second = marked(m_areas.size(), m_areas.explore(query).areas);
    }
    return found->second;
}

/// A player who wins from an area with only the keys that are always held there wins with any. One who does not is
/// stopped by some doors: the area is a trap if it can be reached without their keys, and if not, then each player
/// there has one of those, and is tried again with it.
void KeyAnalysis::findTraps()
{
    std::vector<int> areas;
    for (int area = 0; area < m_areas.size(); ++area) {
        if (m_reached[area])
            areas.push_back(area);
    }
    // The last first, so that the others soon come to what is known.
    std::ranges::stable_sort(areas, std::greater(), [this](int area) { return m_areas.rankOf(area); });
    std::vector<std::vector<KeySet>> winning(m_areas.size());
    winning[areaOf(StateGraph::won)].emplace_back(m_graph.keys);
    AreaGraph::Query query = m_areas.fromStart();
    query.isEnough = [&](int area, const KeySet& held) {
        return std::ranges::any_of(winning[area], [&](const KeySet& enough) { return held.includes(enough); });
    };
    for (const int area : areas) {
        if (!m_areas.leadsToWinning(area)) {
            m_traps.emplace(area, KeySet(m_graph.keys));
            continue;
        }
        query.from = area;
        std::set<KeySet> tried;
        for (std::vector<KeySet> stack{m_alwaysHeld[area]}; !stack.empty() && m_whole;) {
            query.held = std::move(stack.back());
            stack.pop_back();
            if (!tried.insert(query.held).second)
                continue;
            const AreaGraph::Exploration onward = m_areas.explore(query);
            if (onward.fetched) {
                winning[area].push_back(query.held);
            } else if (reachedAvoiding(onward.lacked)[area]) {
                m_traps.emplace(area, onward.lacked);
                break;
            } else {
                for (const int key : onward.lacked.list())
                    stack.emplace_back(query.held).add(key);
            }
        }
    }
}

std::optional<KeyPlan> KeyAnalysis::planTo(int state, Ways ways)
{
    const KeySet avoided = isTrap(state) ? missedAt(state) : KeySet(m_graph.keys);
    if (m_before.empty())
        return KeyPlan{{}, avoided};
    AreaGraph& areas =
        ways == Ways::Fatal
            ? m_areas
            : m_saferAreas.try_emplace(ways, m_graph, ways, [this](std::size_t steps) { return spend(steps); })
                  .first->second;
    AreaGraph::Query query = areas.fromStart();
    query.avoided = avoided;
    query.isEnough = [target = areas.areaOf(state)](int area, const KeySet&) { return area == target; };
    std::optional<std::vector<int>> fetched = areas.explore(query).fetched;
    if (!fetched)
        return std::nullopt;
    const std::vector<int> all = *fetched;
    for (const int key : std::views::reverse(all)) {
        if (alwaysHeldAt(state).has(key))
            continue;
        query.ignored.add(key);
        if (std::optional<std::vector<int>> fewer = areas.explore(query).fetched)
            fetched = std::move(fewer);
        else
            query.ignored.remove(key);
    }
    return KeyPlan{std::move(*fetched), avoided};
}

} // namespace rw::runtime
