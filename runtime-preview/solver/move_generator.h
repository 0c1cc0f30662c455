#pragma once

#include "runtime-preview/solver/moves.h"

namespace rw::runtime {

/// An object that a move touches.
struct Touch {
    int level;
    int room;
    Marker::Kind kind;
    int index;

    auto operator<=>(const Touch&) const = default;
};

/// Where a move leads.
struct Passage {
    Move move;
    std::optional<NavNode> to; ///< Nothing if the player dies.
    bool hurts = false;
    std::vector<Touch> touches; ///< In order, with the open doors that it goes through.
    int leavesAfter = -1;       ///< How many of those come before a portal to another level, if it takes one.
    int level = 0;              ///< Where it ends, alive or not.
    int node = -1;              ///< The search's own number for `to`.
};

/// What of the player's progress can change where moves lead.
struct Access {
    std::set<std::string> keys;
    std::set<int> roomsOff;
    std::set<std::string> abilities; ///< Those that change how the player moves.
};

/// All the moves from one node.
struct Survey {
    std::vector<Passage> passages;                   ///< One for each different result.
    std::vector<std::pair<std::string, bool>> doors; ///< The keys of those that were met, and whether each was held.
    std::vector<std::string> doorsUnderfoot;         ///< The keys of those that the node is on top of.
    std::set<int> roomsOff;
    std::vector<std::pair<int, int>> rooms; ///< By level: those that the moves came near, and so depend on.
    std::vector<std::pair<int, int>> entered;
    std::set<std::string> abilities;

    bool holdsWith(const Access& access) const;
};

/// Tries moves with the runtime's own movement code, and notes what they touch without acting on it. Each thread needs
/// its own.
class MoveGenerator : public TestAgent {
public:
    explicit MoveGenerator(const Project& project);

    const std::shared_ptr<Stage>& stage() const { return m_stage; }
    const std::vector<Subject>& subjects() const { return m_subjects; }
    Level& level(int index) { return m_stage->level(m_subjects[index]); }
    int levelOf(const Subject& subject) const;

    /// With `arcs`, also the way that the player's feet go in each move that leaves the ground.
    Survey survey(const NavNode& from, const Access& access, std::vector<std::vector<Vec>>* arcs = nullptr);
    /// Where a body that is let go comes to rest, as a passage.
    Passage drop(int level, const Body& body, Survey& survey);

    Game game() override { return {*m_stage, m_stage->rules(), m_level, m_state, {}, m_scratch, m_events}; }
    bool step(const Input& input) override;

private:
    Entity& player() { return m_state.entities.front(); }
    void enter(int index);
    void begin(const NavNode& from, const Move& move);
    void wakeRooms();
    void finish();
    void sense(bool fires);
    void touch(int room, const Marker& marker, bool fires);
    void takeEffect(const Declaration& declared);
    bool use();
    bool arrive(const std::optional<Stage::Arrival>& arrival);
    void noteRooms();

    // In top_down_moves.cpp and platformer_moves.cpp.
    void surveyFromAbove(const NavNode& from);
    bool walk(const NavNode& from, Vec to, Vec aside);
    void surveyFromTheSide(const NavNode& from);
    bool attempt(const NavNode& from, const Move& move);
    void attemptKicks(const NavNode& from, Move move);
    std::vector<Move> timings(const NavNode& from);

    std::shared_ptr<Stage> m_stage;
    std::vector<Subject> m_subjects;
    int m_levelIndex = -1;
    Level* m_level = nullptr;
    std::vector<std::pair<std::uint64_t, std::string>> m_doors; ///< Of the level.
    Access m_access;
    State m_state;
    Scratch m_scratch;
    std::vector<Event> m_events;
    bool m_hasPlatforms = false;

    // Of the survey and the move under way.
    Survey* m_survey = nullptr;
    std::vector<std::vector<Vec>>* m_arcs = nullptr;
    Passage m_passage;
    bool m_dead = false;
    bool m_carried = false; ///< By a portal or stairs.
    int m_airFrames = 0;
    std::vector<int> m_ladderFrames; ///< Of its flight, at which it came before a ladder.
    bool m_atLadder = false;
    Box m_covered;
    std::vector<std::uint64_t> m_touching;
    std::vector<std::uint64_t> m_touched;
    std::optional<int> m_stairs;
    std::optional<Destination> m_travel;
    bool m_metWall = false;
    int m_kicks = 0;
};

} // namespace rw::runtime
