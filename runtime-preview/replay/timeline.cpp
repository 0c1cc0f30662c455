#include "runtime-preview/replay/timeline.h"

#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/replay/recording.h"

namespace rw::runtime {

Timeline::Timeline(Engine engine, const std::vector<InputRun>& recorded)
    : m_engine(std::move(engine)), m_latest(m_engine.stage())
{
    for (const InputRun& held : recorded)
        m_input.insert(m_input.end(), held.frames, held.keys);
    keep(true);
}

std::vector<InputRun> Timeline::input(int frames) const
{
    std::vector<InputRun> runs;
    for (const std::uint16_t keys : std::span(m_input).first(frames))
        record(runs, {keys, 1});
    return runs;
}

void Timeline::keep(bool isEdit)
{
    constexpr std::size_t mostEdits = 32;
    m_snapshots[frame()] = {m_engine.state(), m_engine.stage(), isEdit};
    // An edit holds a whole stage. Past so many, what follows an old one is played as the one before it had things.
    const auto isAnEdit = [](const auto& entry) { return entry.second.isEdit; };
    if (isEdit && std::cmp_greater(std::ranges::count_if(m_snapshots, isAnEdit), mostEdits)) {
        const auto oldest = std::find_if(std::next(m_snapshots.begin()), m_snapshots.end(), isAnEdit);
        m_snapshots.erase(oldest, std::find_if(std::next(oldest), m_snapshots.end(), isAnEdit));
    }
    const std::size_t most = std::clamp<std::size_t>(
        (64 << 20) / (sizeof(Entity) * (m_engine.state().entities.size() + 1)), mostEdits + 8, 256);
    while (m_snapshots.size() > most) {
        m_spacing *= 2;
        std::erase_if(m_snapshots,
                      [this](const auto& entry) { return !entry.second.isEdit && entry.first % m_spacing != 0; });
    }
}

void Timeline::replay()
{
    m_engine.step(Input::of(m_input[frame()]));
    const auto kept = m_snapshots.find(frame());
    if (kept != m_snapshots.end() && kept->second.isEdit)
        m_engine.restore(kept->second.stage, kept->second.state);
    else if (kept == m_snapshots.end() && frame() % m_spacing == 0)
        keep(false);
}

void Timeline::forgetAfter(int frame)
{
    m_snapshots.erase(m_snapshots.upper_bound(frame), m_snapshots.end());
}

void Timeline::step(const Input& input)
{
    if (frame() >= mostFrames || (m_engine.stage() != m_latest && !adopt(m_latest)))
        return;
    forgetAfter(frame());
    m_input.resize(frame());
    m_input.push_back(input.keys());
    replay();
}

void Timeline::seek(int wanted)
{
    wanted = std::clamp(wanted, 0, length());
    if (const Snapshot& snapshot = std::prev(m_snapshots.upper_bound(wanted))->second;
        wanted < frame() || snapshot.state.frame > frame() + 1)
        m_engine.restore(snapshot.stage, snapshot.state);
    while (frame() < wanted)
        replay();
}

Result<> Timeline::adopt(std::shared_ptr<Stage> stage)
{
    RW_TRY(State state, carriedOver(m_engine.state(), *m_engine.stage(), *stage));
    m_latest = stage;
    m_engine.restore(std::move(stage), std::move(state));
    // The input that came after stays, and now plays out in this version.
    forgetAfter(frame());
    keep(true);
    return {};
}

void Timeline::keepAsEdit()
{
    forgetAfter(frame());
    keep(true);
}

std::optional<Timeline::Change> Timeline::seekLastChange(const std::function<std::string(const State&)>& probe)
{
    const int now = frame();
    std::optional<Change> change;
    // A value may change and change back between two snapshots, so each stretch is played, the latest first.
    for (int end = now; end > 0 && !change;) {
        const int from = std::prev(m_snapshots.lower_bound(end))->first;
        seek(from);
        for (std::string last = probe(m_engine.state()); frame() < end;) {
            replay();
            if (const std::string value = probe(m_engine.state()); std::exchange(last, value) != value)
                change = {frame(), "an edit"};
        }
        end = from;
    }
    seek(change ? change->frame - 1 : now);
    if (!change)
        return change;
    m_engine.observe([&, last = probe(m_engine.state())](const State& state, const std::string& cause) mutable {
        if (const std::string value = probe(state); std::exchange(last, value) != value)
            change->cause = cause;
    });
    replay();
    m_engine.observe({});
    return change;
}

Result<Trail> trailOf(const std::shared_ptr<Stage>& stage, const Playtest& run, const std::function<bool()>& goOn)
{
    RW_TRY(Engine engine, startGame(stage, run));
    const Body first = engine.state().player().body;
    Trail trail{engine.state().subject, {{engine.level().seenAt(first.position, first.room)}}};
    for (const InputRun& held : inputOf(run, stage->project())) {
        for (int count = 0; count < held.frames && engine.state().subject == trail.subject && goOn(); ++count) {
            engine.step(Input::of(held.keys));
            const Body& body = engine.state().player().body;
            if (glm::distance(engine.level().seenAt(body.previous, body.room), trail.stretches.back().back())
                    > 2 * stage->rules().tile.x
                && engine.state().outcome == State::Outcome::Playing)
                trail.stretches.emplace_back();
            if (const Vec seen = engine.level().seenAt(body.position, body.room);
                engine.state().subject == trail.subject
                && (trail.stretches.back().empty() || trail.stretches.back().back() != seen))
                trail.stretches.back().push_back(seen);
        }
    }
    std::erase(trail.stretches, std::vector<Vec>());
    trail.outcome = engine.state().outcome;
    return trail;
}

} // namespace rw::runtime
