#pragma once

#include "runtime-preview/solver/key_set.h"
#include "runtime-preview/solver/move_generator.h"

#include <deque>

namespace rw::runtime {

/// How the doors of plain keys are taken to be.
enum class Doors : std::uint8_t { Closed, Open };

/// What the player has achieved, as far as that can change what else can be: flags, items, quests, rooms that are
/// switched off, foes whose defeat wins, and keys that are not plain. A *plain* key does nothing but open doors. Each
/// different progress has a number, and objects act on it through the runtime's own code.
class ProgressStates {
public:
    static constexpr int won = -1;

    struct Outcome {
        int progress;
        std::vector<int> keys; ///< That it gives, plain or not.
    };

    /// The state is that of the start, whose number is 0. Keys that a condition names are not plain, and nor are
    /// `kept`.
    ProgressStates(MoveGenerator& generator, State start, const std::set<std::string>& kept);

    /// The keys of doors are numbered in the order of their names.
    int keyCount() const { return static_cast<int>(m_doorKeys.size()); }
    const std::string& nameOfKey(int key) const { return m_doorKeys[key]; }
    bool isPlain(const std::string& key) const { return m_plainKeys.contains(key); }
    std::optional<int> plainKeyOf(const Touch& door) const;
    KeySet keysOf(const State& state) const;

    const Access& access(int progress, Doors doors) const { return m_all[progress].access[static_cast<int>(doors)]; }
    /// With the doors of one plain key open, and the others closed.
    const Access& accessWith(int progress, const std::string& key);
    Outcome after(int progress, const Touch& touch);
    /// What is left after dying and starting again.
    int afterDeath(int progress);
    /// And after a portal to another level, which starts as it was made.
    int afterLeaving(int progress);
    /// Of a state of the real game; nothing if the search has not met it.
    std::optional<int> find(const State& state);
    /// The key that stands for an ability of movement, which findings then name as they do a door's.
    static std::string keyOfAbility(std::string_view ability) { return "ability:" + std::string(ability); }

    const std::string& conditions() const { return m_conditions; }
    /// Whether anything in the project can win the game.
    bool canBeWon() const { return m_canBeWon; }

private:
    struct Progress {
        State state;
        std::array<Access, 2> access;
        std::map<std::string, Access> withOneKey;
        std::map<Touch, Outcome> next;
    };
    /// The objects of a level that progress depends on.
    struct Watched {
        std::vector<std::uint64_t> usedUp;
        std::vector<std::vector<std::uint64_t>> foes; ///< By room.
    };

    void readCondition(const std::string& condition, std::set<std::string>& keysNamed);
    void readCommands(std::span<const Json> commands);
    std::optional<int> numberOfKey(const std::string& key) const;
    const Marker& markerOf(const Touch& touch) const;
    const Watched& watchedIn(const Subject& subject);
    std::string describe(const State& state);
    std::string describeObjects(const State& state);
    int intern(State state);
    bool isMentioned(const std::string& name) const { return m_conditions.find(name) != std::string::npos; }
    bool isUsedUp(const Marker& marker) const;

    MoveGenerator& m_generator;
    std::string m_conditions; ///< The text of all that reads progress.
    bool m_questsMatter = false;
    bool m_canBeWon = false;
    std::vector<std::string> m_doorKeys;
    std::set<std::string> m_plainKeys;
    std::set<std::string> m_gates; ///< The conditions on which stand-ins block or move the player.
    std::set<std::string> m_abilitiesGiven;
    std::map<const Level*, Watched> m_watched;
    std::deque<Progress> m_all;
    std::map<std::string, int> m_numbers;
};

} // namespace rw::runtime
