#pragma once

#include "core/geometry/array_2d.h"
#include "core/model/layer.h"
#include "core/model/rule_set.h"
#include "core/terrain/cell_noise.h"

#include <span>

namespace rw {

/// A rule set, made ready to run. It has no state: a cell's tile is a function of the terrain near it and the seed, so
/// any area can be tiled by itself, in any order.
class AutoTiler {
public:
    /// The tiler's own number for a terrain type. 0 is an empty cell.
    using Type = std::uint16_t;

    explicit AutoTiler(Shared<RuleSet> rules);

    const Shared<RuleSet>& rules() const { return m_rules; }
    /// What the `source` of the cells that it gives counts in.
    const std::vector<TileSource>& legend() const { return m_legend; }
    /// How far from a cell the terrain can matter to it.
    int reach() const { return m_radius + 3 * m_stampReach; }
    Type typeOf(const std::string& key) const;
    /// Whether every cell of this type gets a tile, so that it needs no other look.
    bool covers(const std::string& key) const;

    /// `terrain` must cover the cells grown by reach(). Stamps are kept within `room`.
    Array2D<TileCell> tile(const Rect& cells, const Array2D<Type>& terrain, const Rect& room, int seed) const;

private:
    struct Test {
        Point offset;
        std::vector<char> passes; ///< By Type.
    };
    struct Outcome {
        std::vector<std::pair<Point, TileCell>> tiles;
        Rect footprint;
    };
    /// A rule, or one of its mirror images.
    struct Pattern {
        std::vector<Test> tests;
        std::vector<Outcome> outcomes;
        WeightedChoice choice;
        std::uint64_t seed = 0;
        double chance = 1;
        std::size_t rank = 0; ///< Its rule's place in the set.
        bool isStamp = false;
        const Rule* gated = nullptr; ///< Its rule, if that has a repeat, noise or an edge of its own.
        Type edgeType = 0;
    };
    struct Match {
        const Pattern* pattern;
        const Outcome* outcome;
        Point cell;
    };

    void addPattern(const Rule& rule, std::size_t rank, Flips mirror);
    bool isInPlain(const Type* centre, int width) const;
    static bool passesGates(const Pattern& pattern, Point cell, const Array2D<Type>& terrain, const Rect& room,
                            int seed);
    std::optional<Match> matchAt(Point cell, const Array2D<Type>& terrain, const Rect& room, bool stamps,
                                 int seed) const;
    std::vector<Match> stampsNear(const Rect& cells, const Array2D<Type>& terrain, const Rect& room, int seed) const;

    Shared<RuleSet> m_rules;
    std::map<std::string, Type> m_types;
    std::vector<TileSource> m_legend;
    std::vector<Pattern> m_patterns;
    std::vector<std::vector<std::size_t>> m_byCentre; ///< For each Type, the patterns that can match on it.
    std::vector<std::vector<std::size_t>> m_byPlain;  ///< And those that match in the middle of a plain of it.
    int m_radius = 0;
    int m_stampReach = 0;
};

} // namespace rw
