#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

/// A game that can be wound to any frame. It keeps the input, and snapshots that it spaces further apart as the run
/// grows, so that they stay within 256 and about 64 MB.
class Timeline {
public:
    /// With input that is there to be played.
    explicit Timeline(Engine engine, const std::vector<InputRun>& recorded = {});

    Engine& engine() { return m_engine; }
    const Engine& engine() const { return m_engine; }
    int frame() const { return m_engine.state().frame; }
    int length() const { return static_cast<int>(m_input.size()); }
    std::size_t snapshots() const { return m_snapshots.size(); }
    /// As far as a frame.
    std::vector<InputRun> input(int frames) const;

    /// One step with new input, in place of all that came after this frame.
    void step(const Input& input);
    /// What was played before an edit is played again as it was then.
    void seek(int wanted);
    /// Goes on from this frame in another version of the project.
    Result<> adopt(std::shared_ptr<Stage> stage);

    /// For when the engine's state has been changed by hand, as in resetting a system.
    void keepAsEdit();

    struct Change {
        int frame;         ///< The first that shows it.
        std::string cause; ///< A system, or a hook.
    };
    /// Winds back to where what `probe` reads last became what it is. Stays, and gives nothing, if it always was that.
    std::optional<Change> seekLastChange(const std::function<std::string(const State&)>& probe);

private:
    struct Snapshot {
        State state;
        std::shared_ptr<Stage> stage;
        bool isEdit = false; ///< It does not follow from the one before.
    };

    void replay();
    void keep(bool isEdit);
    void forgetAfter(int frame);

    Engine m_engine;
    std::shared_ptr<Stage> m_latest;
    std::vector<std::uint16_t> m_input;
    std::map<int, Snapshot> m_snapshots;
    int m_spacing = stepsPerSecond;
};

/// Where the player is after each step of a run, with a gap wherever it jumps through a portal or starts again.
struct Trail {
    Subject subject;
    std::vector<std::vector<Vec>> stretches;
    State::Outcome outcome = State::Outcome::Playing;
};
/// As long as it stays in the world that it starts in. `goOn` is asked now and then.
Result<Trail> trailOf(const std::shared_ptr<Stage>& stage, const Playtest& run, const std::function<bool()>& goOn);

} // namespace rw::runtime
