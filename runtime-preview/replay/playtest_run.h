#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

/// A run to its end, and what it is judged by.
struct PlaytestRun {
    Json win;  ///< With none it cannot pass.
    Json loss; ///< It may be null.
    int frameLimit = 10'000;
    std::vector<InputRun> input;
    std::string limitReason = "it ran out of frames";
};

struct Verdict {
    bool passed = false;
    int frames = 0;
    std::string reason; ///< Why it did not pass.
    std::string room;   ///< Where the player was at the end.
    Point cell{};
    Json worldFrames; ///< If they were asked for.
    Id stateHash{};   ///< At the end.

    /// "passed in 312 frames", or "failed at frame 90, in 'hall' at 3,4: ...".
    std::string text() const;
};

enum class Frames { Dropped, Kept };

/// Before the first step and after each, it stops for the first of: a win, a loss, a failed plan, a finished plan.
Result<Verdict> runTrial(Engine& engine, const PlaytestRun& trial, Frames frames);
/// An error is in the playtest itself, such as a start that has gone.
Result<Verdict> runPlaytest(const std::shared_ptr<Stage>& stage, const Playtest& playtest,
                            Frames frames = Frames::Dropped);

/// Runs it, and again with a new Lua machine for every frame. It fails where the two runs part, as they do when a
/// script keeps something outside the state.
Result<Verdict> verifyPlaytest(const std::shared_ptr<Stage>& stage, const Playtest& playtest,
                               Frames frames = Frames::Dropped);

/// With `agileKey` false if it lacks that key, and passes as it did before abilities changed how the player moves.
Playtest withItsMoves(const std::shared_ptr<Stage>& stage, const Playtest& playtest);

/// Says in a run that was played to this state what it needs to be played alike.
void noteMovesUsed(Playtest& run, const State& end, const Project& project);

/// The replay envelope, which holds states and not input: it can be played back, but not resumed.
Json envelopeOf(const std::string& level, const Json& seed, const Verdict& verdict);

// As released in version 1.
using Trial = PlaytestRun;

} // namespace rw::runtime
