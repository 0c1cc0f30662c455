#pragma once

#include "core/geometry/array_2d.h"
#include "core/layout/scene.h"

namespace rw::runtime {

class NavGraph;

/// A cell of one instance of a room.
struct Location {
    std::string room;
    RoomKey key;
    Point cell{};

    bool operator==(const Location&) const = default;
};

/// Places that can be reached, and from which the goal no longer can.
struct Softlock {
    Location place; ///< The nearest of them to the start.
    std::size_t navNodes = 0;
    std::vector<std::string> keys; ///< That the player has there.
    std::optional<Playtest> run;   ///< That gets there, unless none could be played or there are very many softlocks.

    std::string text() const;
    bool operator==(const Softlock&) const = default;
};

struct Unreached {
    std::string kind; ///< `room`, `key`, `pickup` or `goal`.
    std::string name;
    Location place;

    std::string text() const;
    bool operator==(const Unreached&) const = default;
};

/// A key, or the goal.
struct Milestone {
    std::optional<std::string> key;
    std::vector<std::string> needs; ///< The keys that are always held first, without those that these imply.
    std::vector<std::string> opens; ///< The instances that are never entered without it, but are without any later key.

    bool operator==(const Milestone&) const = default;
};

/// A place that a move leads to only with an ability, and that no other way leads to without it.
struct AbilityGate {
    std::string ability;
    Location place;

    std::string text() const;
    bool operator==(const AbilityGate&) const = default;
};

enum class Reach : std::uint8_t { None, Reachable, Trap, Unreachable };

struct Solution {
    std::optional<bool> finishable; ///< True only once the witness has been played to a win.
    std::string reason;             ///< Why it is not true.
    std::optional<Playtest> witness;
    std::vector<Softlock> softlocks;
    std::vector<Unreached> unreachable;
    std::vector<Milestone> milestones;       ///< Each after those that it needs.
    std::map<RoomKey, Array2D<Reach>> cells; ///< Of the places to be in each room of what was solved.
    std::size_t states = 0;
    std::size_t nodesSearched = 0;         ///< In this search, as against remembered from the last.
    std::vector<AbilityGate> abilityGates; ///< One for each ability and room.
    /// What the search could not follow. With any, a place that it did not reach or leave may not be so in play.
    std::vector<std::string> unknowns;
    std::size_t silenced = 0; ///< Findings that are left out, as the project asks.
};

/// What silences a finding with this text, in the project's settings.
inline std::string keyOfFinding(const std::string& text)
{
    return "solver: " + text;
}

/// What every answer rests on.
inline constexpr std::string_view assumptions[] = {
    "Enemies and other actors are left out, of the witness's run as well.",
    "A condition to defeat an actor, or to talk to one, counts as met on reaching its spawn.",
    "Not finishable means that no route was found with the solver's moves.",
    "Dying and starting again is not a softlock."};

struct SolveOptions {
    std::size_t budget = 1'000'000; ///< Of states: a place to rest, with what the player has achieved.
    std::function<bool()> cancelled;
};

/// Finds out whether a world, site or room can be finished. It gives the same answer every time, on all cores, and
/// after an edit searches again only near the rooms that changed.
class Solver {
public:
    Solver();
    ~Solver();

    Result<Solution> solve(const Project& project, const Subject& subject, const SolveOptions& options = {});

private:
    Project m_project;
    std::unique_ptr<NavGraph> m_navGraph;
};

/// The ways that a platformer's player goes in the jumps and drops from the place to rest that is nearest to a point.
std::vector<std::vector<Vec>> arcsFrom(const Project& project, const Subject& subject, int room, Vec point);

} // namespace rw::runtime
