#include "core/terrain/stacked_rules.h"

#include "core/geometry/array_2d.h"
#include "core/terrain/rule_conditions.h"

#include <ranges>

namespace rw {
namespace {

template <class Content>
const Layer* layerOfKind(const Room& room, const std::string& name)
{
    const auto found = std::ranges::find_if(
        room.layers, [&](const Shared<Layer>& layer) { return layer->name == name && layer->as<Content>(); });
    return name.empty() || found == room.layers.end() ? nullptr : found->get();
}

bool groupRuns(const RuleSet& set, Id id, const Room& room, const RuleInputs& inputs)
{
    const auto group = std::ranges::find(set.groups, id, &RuleGroup::id);
    if (group == set.groups.end())
        return true;
    const Property* biome = findProperty(room.properties, set.biomeProperty);
    if (!group->enabled || group->biomes.empty() || !biome)
        return (group->enabled && !group->optional) || std::ranges::count(inputs.groups, id) > 0;
    const auto isHeld = [&](const std::string& name) {
        return biome->value == Json(name) || std::ranges::count(biome->value.items(), Json(name)) > 0;
    };
    return group->needsAllBiomes ? std::ranges::all_of(group->biomes, isHeld)
                                 : std::ranges::any_of(group->biomes, isHeld);
}

Point flipSigns(int flips)
{
    return {(flips & flipHorizontal) ? -1 : 1, (flips & flipVertical) ? -1 : 1};
}

class Stacker {
public:
    Stacker(const Project& project, const Room& room, const Layer& layer, const KeyGrid& source,
            const Rect& sourceCells)
        : m_project(project),
          m_inputs(layer.as<TileLayer>()->inputs),
          m_set(*stackedRulesOf(project, layer)),
          m_legend(source.legend),
          m_cellSize(room.cellSizeOf(layer)),
          m_seed(static_cast<int>(std::int64_t{m_inputs.seed} + room.seed)),
          m_source(sourceCells),
          m_locked(room.cellsOf(layer))
    {
        source.cells.forEachIn(sourceCells, [&](Point cell, std::uint16_t value) { m_source[cell] = value; });
        if (const Layer* mask = layerOfKind<TileLayer>(room, m_inputs.mask))
            mask->as<TileLayer>()->cells.forEachIn(m_locked.area, [&](Point cell, TileCell) { m_locked[cell] = 1; });
    }

    std::vector<StackedTile> run(const Rule& rule)
    {
        std::vector<StackedTile> tiles;
        prepare(rule);
        const int allowed = (rule.mirrorX ? flipHorizontal : 0) | (rule.mirrorY ? flipVertical : 0);
        const std::int64_t seed = std::int64_t{m_seed} + seedOf(rule);
        for (int index = 0; index < std::ssize(m_locked.cells); ++index) {
            const Point cell(index % m_locked.area.width, index / m_locked.area.width);
            const std::size_t first = tiles.size();
            for (int flips = 0; flips <= allowed && m_locked.cells[index] == 0; ++flips) {
                if ((flips & allowed) != flips || !matches(rule, cell, flips))
                    continue;
                if ((rule.chance < 1 && static_cast<double>(ldtkHash(seed, cell, 100)) >= rule.chance * 100)
                    || !isTriedAt(rule, cell, m_seed))
                    break;
                addTiles(tiles, rule, cell, flips, seed);
                m_locked.cells[index] = rule.stops ? 1 : 0;
            }
            const RulePlacement& how = rule.placement;
            if (how.offset == Point{} && how.scatterLow == Point{} && how.scatterHigh == Point{} && how.alpha >= 1
                && std::ranges::any_of(std::span(tiles).subspan(first),
                                       [this](const StackedTile& each) { return isOpaque(each.tile); }))
                m_locked.cells[index] = 1;
        }
        return tiles;
    }

private:
    struct Test {
        const Condition* condition;
        std::vector<char> passes; ///< By the source's cell value.
        bool passesOutside;
    };

    void prepare(const Rule& rule)
    {
        m_tests.clear();
        m_radius = 0;
        for (const Condition& condition : rule.conditions) {
            const auto passes = [&](const std::string& key) {
                return (condition.types.empty() ? !key.empty() : std::ranges::count(condition.types, key) > 0)
                       != condition.negated;
            };
            Test test{&condition,
                      {passes("") ? char{1} : char{0}},
                      passes(rule.edge == RuleEdge::Reads ? rule.edgeType : "")};
            for (const std::string& key : m_legend)
                test.passes.push_back(passes(key) ? 1 : 0);
            // The centre rules out most cells.
            m_tests.insert(condition.offset == Point{} ? m_tests.begin() : m_tests.end(), std::move(test));
            m_radius = std::max({m_radius, std::abs(condition.offset.x), std::abs(condition.offset.y)});
        }
    }

    /// LDtk tries a rule only near the values that it asks for, which it looks up in blocks of 10x10.
    bool occursNear(const Test& test, Point cell) const
    {
        constexpr int side = 10;
        for (int corner = 0; corner < 4; ++corner) {
            const Rect block =
                Rect::at((cell + m_radius * flipSigns(corner)) / side * side, Size(side)).intersected(m_source.area);
            for (int index = 0; !block.empty() && index < block.width * block.height; ++index) {
                if (test.passes[m_source[block.origin() + Point(index % block.width, index / block.width)]] != 0)
                    return true;
            }
        }
        return false;
    }

    bool matches(const Rule& rule, Point cell, int flips) const
    {
        return std::ranges::all_of(m_tests, [&](const Test& test) {
            const Point at = cell + test.condition->offset * flipSigns(flips);
            if (m_source.area.contains(at))
                return test.passes[m_source[at]] != 0;
            if (rule.edge == RuleEdge::AsTheSet && m_set.beyond == Beyond::Same)
                return test.passes[m_source[glm::clamp(at, Point{}, m_source.area.end() - 1)]] != 0;
            return rule.edge != RuleEdge::Fails && test.passesOutside
                   && (test.condition->negated || test.condition->types.empty() || occursNear(test, cell));
        });
    }

    bool isOpaque(const Tile& tile) const
    {
        const Tileset* tileset = m_project.tileset(tile.tileset);
        const std::span<const Json> rows = tileset ? tileset->extras[opaqueTilesKey].items() : std::span<const Json>();
        return tile.key.row < std::ssize(rows) && tile.key.column < std::ssize(rows[tile.key.row].text())
               && rows[tile.key.row].text()[tile.key.column] == '1';
    }

    std::vector<PlacedTile> tilesOf(const RuleOutcome& outcome, bool isStamp) const
    {
        std::vector<PlacedTile> tiles = outcome.tiles;
        const Tileset* other = m_project.tileset(m_inputs.tileset);
        for (auto& [offset, tile] : other ? std::span(tiles) : std::span<PlacedTile>()) {
            const Tileset* own = m_project.tileset(tile.tileset);
            const int number = tile.key.row * (own ? own : other)->gridSize().x + tile.key.column;
            const int columns = std::max(other->gridSize().x, 1);
            tile = {other->name, {.row = number / columns, .column = number % columns}, tile.flips};
            offset = isStamp ? Point(tile.key.column, tile.key.row) : offset;
        }
        return tiles;
    }

    void addTiles(std::vector<StackedTile>& tiles, const Rule& rule, Point cell, int flips, std::int64_t seed) const
    {
        const RulePlacement& how = rule.placement;
        const auto scatter = [&](int axis, int salt) {
            const std::int64_t count = std::int64_t{how.scatterHigh[axis]} - how.scatterLow[axis] + 1;
            return how.scatterLow[axis] + (count > 1 ? static_cast<int>(ldtkHash(seed + salt, cell, count)) : 0);
        };
        const Point moved = how.offset + Point(scatter(0, flips), scatter(1, 1));
        const std::vector<PlacedTile> chosen =
            tilesOf(rule.outcomes[ldtkHash(seed + flips, cell, std::ssize(rule.outcomes))], how.isStamp);
        Rect bounds;
        for (const PlacedTile& each : chosen)
            bounds = bounds.united(Rect::at(each.offset, {1, 1}));
        for (auto [offset, tile] : chosen) {
            const Vec inCells =
                how.isStamp ? Vec(offset - bounds.origin()) - how.pivot * Vec(bounds.size() - 1) + m_set.tilePivot
                            : Vec(offset);
            tile.flips ^= flips;
            tiles.push_back({std::move(tile),
                             cell * m_cellSize + (Point(inCells * Vec(m_cellSize)) + moved) * flipSigns(flips),
                             how.alpha, seedOf(rule), cell});
        }
    }

    const Project& m_project;
    const RuleInputs& m_inputs;
    const RuleSet& m_set;
    const std::vector<std::string>& m_legend;
    Size m_cellSize;
    int m_seed;
    Array2D<std::uint16_t> m_source;
    Array2D<char> m_locked;
    std::vector<Test> m_tests;
    int m_radius = 0;
};

} // namespace

int seedOf(const Rule& rule)
{
    return rule.seed.value_or(static_cast<int>(rule.id.value & 0xffffff));
}

const RuleSet* stackedRulesOf(const Project& project, const Layer& layer)
{
    const RuleSet* set = layer.as<TileLayer>() ? project.ruleSet(layer.as<TileLayer>()->rules) : nullptr;
    return set && set->stacks ? set : nullptr;
}

std::vector<StackedTile> stackedTiles(const Project& project, const Room& room, const Layer& layer,
                                      const KeyGrid& terrain)
{
    const RuleSet& set = *stackedRulesOf(project, layer);
    const RuleInputs& inputs = layer.as<TileLayer>()->inputs;
    const Layer* data = layerOfKind<DataLayer>(room, inputs.source);
    if (!data && !inputs.source.empty())
        return {};
    Stacker stacker(project, room, layer, data ? *data->as<DataLayer>() : terrain,
                    data ? room.cellsOf(*data) : room.cells());
    std::vector<std::vector<StackedTile>> byRule;
    for (const Shared<Rule>& rule : set.rules) {
        if (rule->enabled && !rule->outcomes.empty() && groupRuns(set, rule->group, room, inputs))
            byRule.push_back(stacker.run(*rule));
    }
    std::vector<StackedTile> tiles;
    for (std::vector<StackedTile>& each : std::views::reverse(byRule))
        std::ranges::move(each, std::back_inserter(tiles));
    return tiles;
}

TileLayer withTilesLaid(const Project& project, TileLayer layer, std::span<const StackedTile> tiles, const Rect& cells,
                        Size cellSize, Vec pivot)
{
    Array2D<char> covered(cells);
    Grid<TileCell>::Draft grid(layer.cells);
    std::vector<LooseTile> loose;
    // Above a vast tile all are loose, which spares marking the cells that it covers.
    bool buried = false;
    for (const StackedTile& stacked : tiles) {
        const Tileset* tileset = project.tileset(stacked.tile.tileset);
        const Size size = tileset ? tileset->tileSize : cellSize;
        const Point corner = stacked.position + rounded(glm::clamp(pivot, 0.0, 1.0) * Vec(cellSize - size));
        // Ours stand on the bottom left of their cells.
        const LooseTile each{layer.cellFor(stacked.tile).value_or(TileCell{}), corner + Point(0, size.y - cellSize.y),
                             stacked.alpha};
        if (each.tile == TileCell{})
            continue;
        const Point cell = floorDiv(each.position, cellSize);
        const Rect under = cellsUnder(Rect::at(corner, size), cellSize).intersected(cells);
        buried = buried || static_cast<double>(under.width) * under.height > 1024;
        bool free = !buried && cell * cellSize == each.position && cells.contains(cell) && each.alpha == 1;
        for (int index = 0; !buried && !under.empty() && index < under.width * under.height; ++index)
            free = std::exchange(covered[under.origin() + Point(index % under.width, index / under.width)], 1) == 0
                   && free;
        if (free)
            grid.set(cell, each.tile);
        else
            loose.push_back(each);
    }
    for (const LooseTile& each : layer.loose)
        loose.push_back(each);
    layer.cells = grid.finish();
    layer.loose = PersistentList(std::move(loose));
    return layer;
}

} // namespace rw
