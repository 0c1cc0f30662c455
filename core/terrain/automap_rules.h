#pragma once

#include "core/edit/object_edits.h"
#include "core/model/project.h"

#include <set>

/// A rule map of Tiled's automapping, taken apart into its rules.
namespace rw::automap {

/// A tile, or an empty cell.
using Cell = std::optional<Tile>;

struct Matcher {
    Cell cell;
    Flips ignored = 0;

    bool matches(const Cell& other) const
    {
        return cell && other ? cell->key == other->key && ((cell->flips ^ other->flips) & ~ignored) == 0
                                   && cell->tileset == other->tileset
                             : !cell && !other;
    }
};

/// Offsets are from the top left of the rule's input.
struct CellTest {
    std::string layer;
    Point offset{};
    std::vector<Matcher> allowed;
    std::vector<Matcher> forbidden;
};

struct Output {
    std::string layer;
    bool holdsObjects = false;
    std::vector<std::pair<Point, Cell>> cells;
    std::vector<Object> objects; ///< In pixels.
    Properties properties;
};

struct Choice {
    std::vector<Output> outputs;
    double weight = 1;
};

struct RuleOptions {
    double probability = 1;
    Size every{1, 1};
    Point offset{};
    bool avoidsOverlaps = false;
    bool disabled = false;
    bool ignoresLock = false;
};

struct MapRule {
    Size size{}; ///< Of its input.
    RuleOptions options;
    std::vector<std::vector<CellTest>> inputs; ///< It matches if all the tests of any of these hold.
    std::vector<Output> always;
    std::vector<Choice> choices;
};

enum class Border { Inside, Empty, Overflow, Wrap };

struct RuleMap {
    std::vector<MapRule> rules;
    bool matchesInOrder = false;
    bool deletesTiles = false;
    Border border = Border::Inside;
    int radius = 0;
    std::set<std::string> inputLayers;
    std::set<std::string> outputLayers;
    Size tileSize{};
};

/// Whether it has both an input and an output layer.
bool looksLikeRuleMap(const Room& room);

/// The project has the tilesets that the room uses.
Result<RuleMap> readRuleMap(const Project& project, const Room& room, Warnings& warnings);

/// What was painted, for automapping while drawing.
struct Painted {
    std::string layer;
    Rect cells;
};

/// Runs them in order, on all of a room or around what was painted. New objects' ids and all chances come from `ids`.
Result<Project> applyRuleMaps(const Project& project, const std::string& room, std::span<const RuleMap> maps,
                              IdSource& ids, const std::optional<Painted>& painted = {});

} // namespace rw::automap
