#include "core/terrain/auto_tiler.h"

#include "core/base/limits.h"
#include "core/model/turning.h"
#include "core/terrain/rule_conditions.h"

namespace rw {
namespace {

/// Any type that no rule names.
constexpr AutoTiler::Type otherType = 1;
// Each use of noise has a seed of its own, or the cells that pass a small chance would all pick the first outcome.
constexpr std::uint64_t outcomeSalt = 0x5851f42d4c957f2d;
constexpr std::uint64_t prioritySalt = 0x14057b7ef767814f;

Point mirrored(Lattice lattice, Point offset, Flips mirror)
{
    offset = (mirror & flipHorizontal) ? turned(lattice, offset, Turn::FlipHorizontally) : offset;
    return (mirror & flipVertical) ? turned(lattice, offset, Turn::FlipVertically) : offset;
}

int distanceOf(Point offset)
{
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

std::uint64_t withRoomSeed(std::uint64_t own, int seed)
{
    return own + static_cast<std::uint32_t>(seed) * 0xd6e8feb86659fd93;
}

} // namespace

AutoTiler::AutoTiler(Shared<RuleSet> rules) : m_rules(std::move(rules))
{
    for (const Shared<Rule>& rule : m_rules->rules) {
        for (const Condition& condition : rule->conditions) {
            for (const std::string& key : condition.types) {
                if (m_types.size() + otherType + 1 < limits::legend)
                    m_types.try_emplace(key, static_cast<Type>(m_types.size() + otherType + 1));
            }
        }
    }
    m_byCentre.resize(m_types.size() + otherType + 1);
    m_byPlain = m_byCentre;
    for (std::size_t rank = 0; rank < m_rules->rules.size(); ++rank) {
        const Rule& rule = *m_rules->rules[rank];
        const int allowed = (rule.mirrorX ? flipHorizontal : 0) | (rule.mirrorY ? flipVertical : 0);
        for (Flips mirror = 0; mirror <= allowed && rule.enabled && !rule.outcomes.empty(); ++mirror) {
            if ((mirror & allowed) == mirror)
                addPattern(rule, rank, mirror);
        }
    }
}

void AutoTiler::addPattern(const Rule& rule, std::size_t rank, Flips mirror)
{
    Pattern pattern{.seed = rule.id.value, .chance = rule.chance, .rank = rank};
    if (rule.repeat != RuleRepeat{} || rule.noise || rule.edge != RuleEdge::AsTheSet)
        pattern.gated = &rule;
    pattern.edgeType = typeOf(rule.edgeType);
    std::vector<char> centres(m_byCentre.size(), 1);
    for (const Condition& condition : rule.conditions) {
        std::vector<char> passes(m_byCentre.size());
        for (std::size_t type = 0; type < passes.size(); ++type) {
            const bool named =
                std::ranges::any_of(condition.types, [&](const std::string& key) { return typeOf(key) == type; });
            passes[type] = (condition.types.empty() ? type != 0 : named) != condition.negated ? 1 : 0;
            if (condition.offset == Point{} && passes[type] == 0)
                centres[type] = 0;
        }
        if (condition.offset != Point{})
            pattern.tests.push_back({mirrored(m_rules->lattice, condition.offset, mirror), std::move(passes)});
        m_radius = std::max(m_radius, distanceOf(mirrored(m_rules->lattice, condition.offset, mirror)));
    }
    TileLayer sources{.legend = std::move(m_legend)};
    for (const RuleOutcome& given : rule.outcomes) {
        Outcome& outcome = pattern.outcomes.emplace_back();
        pattern.choice.add(given.weight);
        for (auto [offset, tile] : given.tiles) {
            offset = mirrored(m_rules->lattice, offset, mirror);
            for (const auto& [flip, turn] :
                 {std::pair(flipHorizontal, Turn::FlipHorizontally), {flipVertical, Turn::FlipVertically}})
                tile.flips = (mirror & flip) != 0 ? turnedFlips(m_rules->lattice, tile.flips, turn) : tile.flips;
            outcome.tiles.emplace_back(offset, sources.cellFor(tile).value_or(TileCell{}));
            outcome.footprint = outcome.footprint.united(Rect::at(offset, {1, 1}));
            m_stampReach = std::max(m_stampReach, distanceOf(offset));
            pattern.isStamp = pattern.isStamp || offset != Point{};
        }
    }
    m_legend = std::move(sources.legend);
    for (std::size_t type = 0; type < centres.size(); ++type) {
        if (centres[type] != 0)
            m_byCentre[type].push_back(m_patterns.size());
        if (centres[type] != 0 && (pattern.gated || std::ranges::all_of(pattern.tests, [type](const Test& test) {
                                       return test.passes[type] != 0;
                                   })))
            m_byPlain[type].push_back(m_patterns.size());
    }
    m_patterns.push_back(std::move(pattern));
}

AutoTiler::Type AutoTiler::typeOf(const std::string& key) const
{
    const auto found = m_types.find(key);
    return key.empty() ? 0 : found == m_types.end() ? otherType : found->second;
}

bool AutoTiler::covers(const std::string& key) const
{
    return std::ranges::any_of(m_byCentre[typeOf(key)], [this](std::size_t index) {
        const Pattern& pattern = m_patterns[index];
        return pattern.tests.empty() && pattern.chance >= 1 && !pattern.isStamp && !pattern.gated;
    });
}

bool AutoTiler::isInPlain(const Type* centre, int width) const
{
    for (int y = -m_radius; y <= m_radius; ++y) {
        for (int x = -m_radius; x <= m_radius; ++x) {
            if (centre[y * width + x] != *centre)
                return false;
        }
    }
    return true;
}

bool AutoTiler::passesGates(const Pattern& pattern, Point cell, const Array2D<Type>& terrain, const Rect& room,
                            int seed)
{
    const RuleEdge edge = pattern.gated->edge;
    const auto holds = [&](const Test& test) {
        if (edge == RuleEdge::AsTheSet || room.contains(cell + test.offset))
            return test.passes[terrain[cell + test.offset]] != 0;
        return edge == RuleEdge::Reads && test.passes[pattern.edgeType] != 0;
    };
    return std::ranges::all_of(pattern.tests, holds) && isTriedAt(*pattern.gated, cell, seed);
}

std::optional<AutoTiler::Match> AutoTiler::matchAt(Point cell, const Array2D<Type>& terrain, const Rect& room,
                                                   bool stamps, int seed) const
{
    const Type* centre = &terrain[cell];
    for (const std::size_t index : (isInPlain(centre, terrain.area.width) ? m_byPlain : m_byCentre)[*centre]) {
        const Pattern& pattern = m_patterns[index];
        const auto holds = [&](const Test& test) {
            return test.passes[centre[test.offset.y * terrain.area.width + test.offset.x]] != 0;
        };
        if (pattern.isStamp != stamps
            || !(pattern.gated ? passesGates(pattern, cell, terrain, room, seed)
                               : std::ranges::all_of(pattern.tests, holds)))
            continue;
        const std::uint64_t own = withRoomSeed(pattern.seed, seed);
        if (pattern.chance < 1 && cellNoise(own, cell) >= pattern.chance)
            continue;
        const std::size_t chosen =
            pattern.outcomes.size() == 1 ? 0 : pattern.choice.pick(cellNoise(own ^ outcomeSalt, cell));
        return Match{&pattern, &pattern.outcomes[chosen], cell};
    }
    return std::nullopt;
}

std::vector<AutoTiler::Match> AutoTiler::stampsNear(const Rect& cells, const Array2D<Type>& terrain, const Rect& room,
                                                    int seed) const
{
    // A stamp is placed only if it comes before every other that wants any of its cells, whether or not that one is
    // placed itself. That keeps the answer local, which a greedy pass would not.
    const Rect anchors = cells.grown(3 * m_stampReach).intersected(room);
    std::vector<Match> wanted;
    for (int y = anchors.y; y < anchors.bottom(); ++y) {
        for (int x = anchors.x; x < anchors.right(); ++x) {
            const std::optional<Match> match = matchAt({x, y}, terrain, room, true, seed);
            if (const Rect area = match ? match->outcome->footprint.moved({x, y}) : Rect{};
                match && area.intersected(room) == area)
                wanted.push_back(*match);
        }
    }
    std::ranges::stable_sort(wanted, {}, [seed](const Match& match) {
        return std::pair(match.pattern->rank,
                         cellNoise(withRoomSeed(match.pattern->seed, seed) ^ prioritySalt, match.cell));
    });
    Array2D<char> claimed(anchors.grown(m_stampReach));
    std::vector<Match> placed;
    for (const Match& match : wanted) {
        bool free = true;
        for (const auto& [offset, tile] : match.outcome->tiles)
            free = std::exchange(claimed[match.cell + offset], 1) == 0 && free;
        if (free)
            placed.push_back(match);
    }
    return placed;
}

Array2D<TileCell> AutoTiler::tile(const Rect& cells, const Array2D<Type>& terrain, const Rect& room, int seed) const
{
    assert(cells.grown(reach()).intersected(terrain.area) == cells.grown(reach()));
    Array2D<TileCell> tiles(cells);
    Array2D<std::uint32_t> ranks(m_stampReach > 0 ? cells : Rect{});
    std::ranges::fill(ranks.cells, std::numeric_limits<std::uint32_t>::max());
    // Along a plain of one type, a match that leaves nothing to chance holds for as long as the plain does.
    const std::ptrdiff_t width = terrain.area.width;
    const auto lengthOfPlain = [&](const Type* centre, int most) {
        for (int y = -m_radius; y <= m_radius; ++y) {
            const Type* ahead = centre + y * width + m_radius + 1;
            most = static_cast<int>(
                std::find_if(ahead, ahead + most, [type = *centre](Type each) { return each != type; }) - ahead);
        }
        return 1 + most;
    };
    const auto isCertain = [&](Type type) {
        return std::ranges::all_of(m_byPlain[type], [&](std::size_t index) {
            return m_patterns[index].chance >= 1 && m_patterns[index].outcomes.size() == 1 && !m_patterns[index].gated;
        });
    };
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x, length = 1; x < cells.right(); x += length) {
            const Type* centre = &terrain[{x, y}];
            const std::optional<Match> match = matchAt({x, y}, terrain, room, false, seed);
            length = isInPlain(centre, terrain.area.width) && isCertain(*centre)
                         ? lengthOfPlain(centre, std::min(cells.right() - x - 1, 64))
                         : 1;
            if (match && !match->outcome->tiles.empty())
                std::fill_n(&tiles[{x, y}], length, match->outcome->tiles.front().second);
            if (match && m_stampReach > 0)
                std::fill_n(&ranks[{x, y}], length, static_cast<std::uint32_t>(match->pattern->rank));
        }
    }
    for (const Match& match : m_stampReach > 0 ? stampsNear(cells, terrain, room, seed) : std::vector<Match>()) {
        for (const auto& [offset, tile] : match.outcome->tiles) {
            if (const Point cell = match.cell + offset; cells.contains(cell) && match.pattern->rank < ranks[cell])
                tiles[cell] = tile;
        }
    }
    return tiles;
}

} // namespace rw
