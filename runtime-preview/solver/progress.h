#pragma once

#include "runtime-preview/solver/scout.h"

#include <deque>

namespace rw::runtime {

/// What the player has achieved, as far as that can change what else can be: keys, flags, items, quests, rooms that are
/// switched off, and foes whose defeat wins. Each different progress has a number, and objects act on it through the
/// runtime's own code.
class Progresses {
public:
    static constexpr int won = -1;

    /// The state is that of the start, whose number is 0.
    Progresses(Scout& scout, State start);

    const Access& access(int progress) const { return m_all[progress].access; }
    int after(int progress, const Touch& touch);
    /// What is left after dying and starting again.
    int afterDeath(int progress);
    /// And after a portal to another level, which starts as it was made.
    int afterLeaving(int progress);
    /// Of a state of the real game; nothing if the search has not met it.
    std::optional<int> find(const State& state);
    /// Whether anything in the project can win the game.
    bool canBeWon() const { return m_canBeWon; }

private:
    struct Progress {
        State state;
        Access access;
        std::map<Touch, int> next;
    };

    std::string describe(const State& state);
    std::string describeObjects(const State& state);
    int intern(State state);
    bool isMentioned(const std::string& name) const { return m_conditions.find(name) != std::string::npos; }
    bool isUsedUp(const Marker& marker) const;

    Scout& m_scout;
    std::string m_conditions; ///< The text of all that reads progress.
    bool m_questsMatter = false;
    bool m_canBeWon = false;
    std::set<std::string> m_doorKeys;
    std::deque<Progress> m_all;
    std::map<std::string, int> m_numbers;
};

} // namespace rw::runtime
