#pragma once

#include "core/base/enum_names.h"
#include "core/base/id.h"
#include "core/base/shared.h"
#include "core/json/json.h"
#include "core/model/tile.h"

namespace rw {

/// A pattern reaches this many cells each way from its centre, which makes it 7x7 at most.
inline constexpr int patternRadius = 3;
/// So does the stamp of a rule.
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

    bool operator==(const RuleSet&) const = default;
};

} // namespace rw
