#include "runtime-preview/solver/search.h"

#include "core/base/parallel.h"

#include <atomic>
#include <numeric>

namespace rw::runtime {
namespace {

constexpr int pageSize = 256;

} // namespace

int Chart::numberOf(const Footing& footing)
{
    const auto [found, isNew] = m_numbers.try_emplace(footing, static_cast<int>(m_nodes.size()));
    if (isNew)
        m_nodes.push_back({footing});
    return found->second;
}

std::optional<int> Chart::find(const Footing& footing) const
{
    const auto found = m_numbers.find(footing);
    return found == m_numbers.end() ? std::nullopt : std::optional(found->second);
}

const Survey* Chart::survey(int node, const Access& access) const
{
    const std::forward_list<Survey>& surveys = m_nodes[node].surveys;
    const auto found = std::ranges::find_if(surveys, [&](const Survey& each) { return each.holdsWith(access); });
    return found == surveys.end() ? nullptr : &*found;
}

void Chart::add(int node, Survey survey)
{
    for (Passage& passage : survey.passages)
        passage.node = passage.to ? numberOf(*passage.to) : -1;
    m_nodes[node].surveys.push_front(std::move(survey));
}

void Chart::forget(const std::set<std::pair<int, int>>& rooms)
{
    for (Node& node : m_nodes)
        node.surveys.remove_if([&](const Survey& survey) {
            return std::ranges::any_of(survey.rooms, [&](const auto& room) { return rooms.contains(room); });
        });
}

Search::Search(Chart& chart, std::span<const std::unique_ptr<Scout>> scouts, Progresses& progresses)
    : m_chart(chart), m_scouts(scouts), m_progresses(progresses)
{
}

int Search::stateOf(const Place& place) const
{
    if (place.progress == Progresses::won)
        return won;
    if (place.node < 0 || place.progress >= std::ssize(m_states)
        || place.node / pageSize >= std::ssize(m_states[place.progress]))
        return -1;
    const std::vector<int>& page = m_states[place.progress][place.node / pageSize];
    return page.empty() ? -1 : page[place.node % pageSize];
}

int Search::reach(const Place& place)
{
    if (const int known = stateOf(place); known >= 0 || place.node < 0)
        return known;
    m_states.resize(std::max<std::size_t>(m_states.size(), place.progress + 1));
    std::vector<std::vector<int>>& pages = m_states[place.progress];
    pages.resize(std::max<std::size_t>(pages.size(), place.node / pageSize + 1));
    pages[place.node / pageSize].resize(pageSize, -1);
    m_places.push_back(place);
    return pages[place.node / pageSize][place.node % pageSize] = static_cast<int>(m_places.size()) - 1;
}

int Search::follow(const Passage& passage, int progress)
{
    const auto goOn = [&](int next) {
        if (next != progress)
            gains.emplace(std::exchange(progress, next), next);
    };
    for (int index = 0; index <= std::ssize(passage.touches) && progress != Progresses::won; ++index) {
        if (index == passage.leavesAfter)
            goOn(m_progresses.afterLeaving(progress));
        if (index < std::ssize(passage.touches)) {
            touched.insert(passage.touches[index]);
            goOn(m_progresses.after(progress, passage.touches[index]));
        }
    }
    return progress;
}

int Search::endOf(const Passage& passage, int progress)
{
    return stateOf({passage.node, follow(passage, progress)});
}

void Search::surveyAll(std::size_t first, std::size_t end)
{
    // A footing is surveyed once in a round, since another progress can mostly use the same survey.
    for (;;) {
        std::vector<Place> wanted;
        std::set<int> nodes;
        for (const Place& place : std::span(m_places).subspan(first, end - first)) {
            if (!m_chart.survey(place.node, m_progresses.access(place.progress)) && nodes.insert(place.node).second)
                wanted.push_back(place);
        }
        if (wanted.empty())
            return;
        std::vector<Survey> made(wanted.size());
        std::atomic<std::size_t> next = 0;
        const std::size_t worthAThread = m_scouts[0]->stage()->rules().movement == Movement::TopDown ? 256 : 1;
        forEachInParallel(std::min(m_scouts.size(), 1 + (wanted.size() - 1) / worthAThread), [&](std::size_t scout) {
            for (std::size_t index = next++; index < wanted.size(); index = next++)
                made[index] = m_scouts[scout]->survey(m_chart.footing(wanted[index].node),
                                                      m_progresses.access(wanted[index].progress));
        });
        surveysMade += wanted.size();
        for (std::size_t index = 0; index < wanted.size(); ++index)
            m_chart.add(wanted[index].node, std::move(made[index]));
    }
}

void Search::expand(int state)
{
    const int progress = m_places[state].progress;
    const Survey& survey = surveyOf(state);
    entered.insert(survey.entered.begin(), survey.entered.end());
    for (const Passage& passage : survey.passages) {
        const int next = follow(passage, progress);
        if (const int to = reach({passage.node, next}); to >= 0 && to != state)
            m_ways.push_back({state, to, passage.hurts ? Ways::Painful : Ways::Harmless});
        if (passage.to)
            m_homes.try_emplace(passage.level, passage.node);
        if (next != Progresses::won && (passage.hurts || !passage.to) && m_homes.contains(passage.level))
            m_ways.push_back({state, reach({m_homes[passage.level], m_progresses.afterDeath(next)}), Ways::Fatal});
    }
}

void Search::indexWays()
{
    m_firstWayInto.assign(m_places.size() + 2, 0);
    for (const Way& way : m_ways)
        ++m_firstWayInto[way.to + 2];
    std::partial_sum(m_firstWayInto.begin(), m_firstWayInto.end(), m_firstWayInto.begin());
    std::vector<Way> sorted(m_ways.size());
    for (const Way& way : m_ways)
        sorted[m_firstWayInto[way.to + 1]++] = way;
    m_ways = std::move(sorted);
}

bool Search::run(const Passage& start, std::size_t budget, const std::function<bool()>& cancelled)
{
    constexpr std::size_t mostAtOnce = 512;
    m_homes[start.level] = start.to ? m_chart.numberOf(*start.to) : -1;
    reach({m_homes[start.level], follow(start, 0)});
    bool whole = true;
    for (std::size_t first = 1; first < m_places.size() && whole;) {
        const std::size_t end = std::min(m_places.size(), first + mostAtOnce);
        surveyAll(first, end);
        for (; first < end; ++first)
            expand(static_cast<int>(first));
        whole = m_places.size() - 1 <= budget && !(cancelled && cancelled());
    }
    indexWays();
    return whole;
}

std::vector<int> Search::distancesTo(std::span<const int> targets, Ways ways) const
{
    std::vector<int> distances(m_places.size(), far);
    std::vector<int> queue(targets.begin(), targets.end());
    for (const int target : targets)
        distances[target] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int state = queue[next];
        for (const Way& way :
             std::span(m_ways).subspan(m_firstWayInto[state], m_firstWayInto[state + 1] - m_firstWayInto[state])) {
            if (way.kind > ways || distances[way.from] != far)
                continue;
            distances[way.from] = distances[state] + 1;
            queue.push_back(way.from);
        }
    }
    return distances;
}

void Search::forEachWay(const std::function<void(int, int)>& visit) const
{
    for (const Way& way : m_ways)
        visit(way.from, way.to);
}

} // namespace rw::runtime
