#include "runtime-preview/solver/search.h"

#include "core/base/parallel.h"

#include <atomic>

namespace rw::runtime {
namespace {

constexpr int pageSize = 256;

bool goesThroughADoor(const Passage& passage)
{
    return std::ranges::count(passage.touches, Marker::Kind::Door, &Touch::kind) > 0;
}

} // namespace

int NavGraph::numberOf(const NavNode& navNode)
{
    const auto [found, isNew] = m_numbers.try_emplace(navNode, static_cast<int>(m_nodes.size()));
    if (isNew)
        m_nodes.push_back({navNode});
    return found->second;
}

std::optional<int> NavGraph::find(const NavNode& navNode) const
{
    const auto found = m_numbers.find(navNode);
    return found == m_numbers.end() ? std::nullopt : std::optional(found->second);
}

const Survey* NavGraph::survey(int node, const Access& access) const
{
    const std::forward_list<Survey>& surveys = m_nodes[node].surveys;
    const auto found = std::ranges::find_if(surveys, [&](const Survey& each) { return each.holdsWith(access); });
    return found == surveys.end() ? nullptr : &*found;
}

void NavGraph::add(int node, Survey survey)
{
    for (Passage& passage : survey.passages)
        passage.node = passage.to ? numberOf(*passage.to) : -1;
    m_nodes[node].surveys.push_front(std::move(survey));
}

void NavGraph::forget(const std::set<std::pair<int, int>>& rooms)
{
    for (Node& node : m_nodes)
        node.surveys.remove_if([&](const Survey& survey) {
            return std::ranges::any_of(survey.rooms, [&](const auto& room) { return rooms.contains(room); });
        });
}

Search::Search(NavGraph& navGraph, std::span<const std::unique_ptr<MoveGenerator>> generators,
               ProgressStates& progressStates)
    : m_navGraph(navGraph),
      m_generators(generators),
      m_progressStates(progressStates),
      m_keysSeen(progressStates.keyCount())
{
    m_graph.keys = progressStates.keyCount();
}

int Search::stateOf(const Place& place) const
{
    if (place.progress == ProgressStates::won)
        return StateGraph::won;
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

Search::Step Search::follow(const Passage& passage, int progress, std::set<Touch>* touched)
{
    Step step{progress};
    // A key may lie within its own door, so a move that comes to both still needs the key before it starts.
    const auto note = [](std::vector<int>& keys, int key) {
        if (std::ranges::count(keys, key) == 0)
            keys.push_back(key);
    };
    for (int index = 0; index <= std::ssize(passage.touches) && step.progress != ProgressStates::won; ++index) {
        if (index == passage.leavesAfter)
            step.progress = m_progressStates.afterLeaving(step.progress);
        if (index == std::ssize(passage.touches))
            break;
        const Touch& touch = passage.touches[index];
        if (touched)
            touched->insert(touch);
        if (touch.kind != Marker::Kind::Door) {
            const ProgressStates::Outcome outcome = m_progressStates.after(step.progress, touch);
            step.progress = outcome.progress;
            for (const int key : outcome.keys)
                note(step.use.gives, key);
        } else if (const std::optional<int> key = m_progressStates.plainKeyOf(touch)) {
            note(step.use.needs, *key);
        }
    }
    return step;
}

Search::End Search::endOf(const Passage& passage, int progress)
{
    Step step = follow(passage, progress);
    return {stateOf({passage.node, step.progress}), std::move(step.use)};
}

const Survey* Search::surveyOf(const Place& place, Doors doors) const
{
    return m_navGraph.survey(place.node, m_progressStates.access(place.progress, doors));
}

/// The open ones can be asked for once the closed one has been surveyed.
std::vector<const Access*> Search::accessesAt(const Place& place, Doors doors) const
{
    const auto near = doors == Doors::Open ? std::span(surveyOf(place, Doors::Closed)->doors)
                                           : std::span<const std::pair<std::string, bool>>();
    if (doors == Doors::Open && near.empty())
        return {};
    std::vector<const Access*> all{&m_progressStates.access(place.progress, doors)};
    // From the side, a jump through one door may need another to stop it.
    for (const auto& [key, isHeld] : near) {
        if (near.size() > 1 && m_progressStates.isPlain(key)
            && m_generators[0]->stage()->rules().movement == Movement::Platformer)
            all.push_back(&m_progressStates.accessWith(place.progress, key));
    }
    return all;
}

std::vector<const Passage*> Search::passagesOf(int state) const
{
    const Survey* closed = surveyOf(m_places[state], Doors::Closed);
    std::vector<const Passage*> passages;
    passages.reserve(closed->passages.size());
    for (const Passage& passage : closed->passages)
        passages.push_back(&passage);
    for (const Access* access : accessesAt(m_places[state], Doors::Open)) {
        const Survey* open = m_navGraph.survey(m_places[state].node, *access);
        for (const Passage& passage : open->passages) {
            if (open != closed && goesThroughADoor(passage))
                passages.push_back(&passage);
        }
    }
    return passages;
}

void Search::surveyAll(std::size_t first, std::size_t end, Doors doors)
{
    // A node is surveyed once in a round, since another progress can mostly use the same survey.
    for (;;) {
        std::vector<std::pair<int, const Access*>> wanted;
        std::set<int> nodes;
        for (const Place& place : std::span(m_places).subspan(first, end - first)) {
            for (const Access* access : accessesAt(place, doors)) {
                if (!m_navGraph.survey(place.node, *access) && nodes.insert(place.node).second)
                    wanted.emplace_back(place.node, access);
            }
        }
        if (wanted.empty())
            return;
        std::vector<Survey> made(wanted.size());
        std::atomic<std::size_t> next = 0;
        const std::size_t worthAThread = m_generators[0]->stage()->rules().movement == Movement::TopDown ? 256 : 1;
        forEachInParallel(
            std::min(m_generators.size(), 1 + (wanted.size() - 1) / worthAThread), [&](std::size_t generator) {
                for (std::size_t index = next++; index < wanted.size(); index = next++)
                    made[index] =
                        m_generators[generator]->survey(m_navGraph.navNode(wanted[index].first), *wanted[index].second);
            });
        surveysMade += wanted.size();
        for (std::size_t index = 0; index < wanted.size(); ++index)
            m_navGraph.add(wanted[index].first, std::move(made[index]));
    }
}

/// Those who waited for the keys that it gives can go on.
int Search::numberOf(const KeyUse& use)
{
    if (use.needs.empty() && use.gives.empty())
        return 0;
    const auto [found, isNew] = m_uses.try_emplace(use, static_cast<int>(m_graph.uses.size()));
    if (isNew)
        m_graph.uses.push_back(use);
    for (const int key : use.gives) {
        m_keysSeen.add(key);
        for (auto [each, end] = m_waiting.equal_range(key); each != end; each = m_waiting.erase(each))
            m_opened.push_back(each->second);
    }
    return found->second;
}

void Search::take(int state, const Passage& passage)
{
    const Step step = follow(passage, m_places[state].progress);
    if (const auto lacked = std::ranges::find_if_not(step.use.needs, [this](int key) { return m_keysSeen.has(key); });
        lacked != step.use.needs.end())
        return void(m_waiting.emplace(*lacked, std::pair(state, &passage)));
    const int use = numberOf(step.use);
    if (const int to = reach({passage.node, step.progress}); to >= 0 && (to != state || use != 0))
        m_graph.ways.push_back({state, to, passage.hurts ? Ways::Painful : Ways::Harmless, use});
    if (passage.to)
        m_homes.try_emplace(passage.level, passage.node);
    if (step.progress != ProgressStates::won && (passage.hurts || !passage.to) && m_homes.contains(passage.level))
        m_graph.ways.push_back(
            {state, reach({m_homes[passage.level], m_progressStates.afterDeath(step.progress)}), Ways::Fatal, use});
}

void Search::expand(int state)
{
    const std::vector<std::string>& underfoot = surveyOf(m_places[state], Doors::Closed)->doorsUnderfoot;
    doorsStoodOn.insert(underfoot.begin(), underfoot.end());
    for (const Passage* passage : passagesOf(state))
        take(state, *passage);
    for (; !m_opened.empty(); m_opened.pop_front())
        take(m_opened.front().first, *m_opened.front().second);
}

bool Search::run(const Passage& start, std::size_t budget, const std::function<bool()>& cancelled)
{
    constexpr std::size_t mostAtOnce = 512;
    m_start = start;
    m_homes[start.level] = start.to ? m_navGraph.numberOf(*start.to) : -1;
    const Step arrival = follow(start, 0);
    m_graph.start = reach({m_homes[start.level], arrival.progress});
    m_graph.startUse = numberOf(arrival.use);
    bool whole = true;
    for (std::size_t first = 1; first < m_places.size() && whole;) {
        const std::size_t end = std::min(m_places.size(), first + mostAtOnce);
        surveyAll(first, end, Doors::Closed);
        if (m_graph.keys > 0)
            surveyAll(first, end, Doors::Open);
        for (; first < end; ++first)
            expand(static_cast<int>(first));
        whole = m_places.size() - 1 <= budget && !(cancelled && cancelled());
    }
    m_graph.states = static_cast<int>(m_places.size());
    return whole;
}

Search::Coverage Search::coverage(const KeyAnalysis& keys)
{
    Coverage found;
    follow(m_start, 0, &found.touched);
    for (int state = 1; state < m_graph.states; ++state) {
        if (!keys.isReached(state))
            continue;
        const Place place = m_places[state];
        const Survey* closed = surveyOf(place, Doors::Closed);
        found.entered.insert(closed->entered.begin(), closed->entered.end());
        bool opensAll = !closed->doors.empty();
        for (const Passage* passage : passagesOf(state)) {
            const auto use =
                goesThroughADoor(*passage) ? m_uses.find(follow(*passage, place.progress).use) : m_uses.begin();
            if (use != m_uses.end() && keys.canBeMade(state, use->second))
                follow(*passage, place.progress, &found.touched);
            else
                opensAll = false;
        }
        // A room may only be flown through.
        if (const Survey* open = opensAll ? surveyOf(place, Doors::Open) : nullptr)
            found.entered.insert(open->entered.begin(), open->entered.end());
    }
    for (const Touch& touch : found.touched) {
        if (touch.kind == Marker::Kind::Goal)
            found.entered.emplace(touch.level, touch.room);
    }
    return found;
}

} // namespace rw::runtime
