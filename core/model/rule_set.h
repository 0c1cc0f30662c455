#pragma once

#include "core/base/enum_names.h"
#include "core/base/id.h"
#include "core/base/shared.h"
#include "core/geometry/grid_geometry.h"
#include "core/json/json.h"
#include "core/model/tile.h"
#include <optional>

namespace rw {

/// A pattern reaches this many cells each way from its centre, which makes it 7x7 at most.
inline constexpr int patternRadius = 3;
/// In a set that stacks, 9x9.
inline constexpr int stackedPatternRadius = 4;
/// And the stamp of a rule this many, unless its set stacks.
inline constexpr int stampRadius = 8;

/// "The cell this far from the centre is one of these terrain types", or with `negated`, is not.
struct Condition {
    Point offset{};
    std::vector<std::string> types; ///< None means any terrain at all, so that negated it means an empty cell.
    bool negated = false;

    bool operator==(const Condition&) const = default;
};

struct PlacedTile {
    Point offset{}; ///< From the centre of the pattern.
    Tile tile;

    bool operator==(const PlacedTile&) const = default;
};

/// One tile, or a stamp of several, that a rule may give.
struct RuleOutcome {
    std::vector<PlacedTile> tiles;
    double weight = 1;
    Json extras;

    bool operator==(const RuleOutcome&) const = default;
};

/// Shifts every other row, or every other column, of a repeat by a cell.
enum class RuleChecker { None, Horizontal, Vertical };
inline constexpr EnumNames<RuleChecker, 3> checkerWords{{"none", "horizontal", "vertical"}};

/// The rule is tried only in every so many columns and rows.
struct RuleRepeat {
    Size every{1, 1};
    Point offset{};
    RuleChecker checker = RuleChecker::None;

    bool operator==(const RuleRepeat&) const = default;
};

/// The rule is tried only where Perlin noise is not negative.
struct RuleNoise {
    int seed = 0;
    double scale = 0.2;
    int octaves = 2;

    bool operator==(const RuleNoise&) const = default;
};
inline constexpr int mostOctaves = 16;

/// What a pattern that looks outside the room does: as its set says, fail, or see the rule's `edgeType` there.
enum class RuleEdge { AsTheSet, Fails, Reads };
inline constexpr EnumNames<RuleEdge, 3> ruleEdgeWords{{"set", "fails", "reads"}};

/// How the tiles of a match are put down, in a set that stacks.
struct RulePlacement {
    Point offset{};     ///< In pixels,
    Point scatterLow{}; ///< and a random number more, from the one to the other.
    Point scatterHigh{};
    double alpha = 1;
    bool isStamp = false; ///< The tiles hang from `pivot`, a fraction of their bounds, and not from their offset 0,0.
    Vec pivot{};

    bool operator==(const RulePlacement&) const = default;
};

/// Rules that are switched on and off together, in a set that stacks.
struct RuleGroup {
    Id id;
    std::string name;
    bool enabled = true;
    bool optional = false;           ///< It runs only in the layers that ask for it.
    std::vector<std::string> biomes; ///< It runs only in rooms whose biome property holds one of these,
    bool needsAllBiomes = false;     ///< or all.
    Json extras;

    bool operator==(const RuleGroup&) const = default;
};

struct Rule {
    Id id; ///< Also seeds its chances, so that moving a rule changes none of them.
    std::string name;
    bool enabled = true;
    std::vector<Condition> conditions;
    double chance = 1;
    bool mirrorX = false; ///< It also matches its mirror image, and then gives mirrored tiles.
    bool mirrorY = false;
    std::vector<RuleOutcome> outcomes;
    Json extras;

    RuleRepeat repeat;
    std::optional<RuleNoise> noise;
    RuleEdge edge = RuleEdge::AsTheSet;
    std::string edgeType; ///< Empty for an empty cell.
    // The rest count only in a set that stacks.
    bool stops = true; ///< No later rule draws in a cell that it matches.
    RulePlacement placement;
    std::optional<int> seed; ///< In place of the id's.
    Id group;

    bool operator==(const Rule&) const = default;
};

/// What a pattern sees past an edge of a room where there is no neighbour.
enum class Beyond { Same, Empty };
inline constexpr EnumNames<Beyond, 2> beyondWords{{"same", "empty"}};

/// Derives tiles from terrain. A cell gets its tile from the first rule that gives it one.
struct RuleSet {
    Id id;
    std::string name;
    Beyond beyond = Beyond::Same;
    std::vector<Shared<Rule>> rules;
    Json extras;

    /// Every rule that matches a cell draws there, under the earlier ones, until one stops the rest. These are LDtk's
    /// rules, and give its tiles.
    bool stacks = false;
    std::vector<RuleGroup> groups;
    std::string biomeProperty; ///< Of a room, for the groups.
    Vec tilePivot{};           ///< The point of a cell, as a fraction, that a tile of another size hangs from.

    /// Offsets are axial, and this says how they are shown and mirrored. A set that stacks is for squares.
    Lattice lattice = Lattice::Squares;

    bool operator==(const RuleSet&) const = default;
};

} // namespace rw
