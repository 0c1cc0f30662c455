#include "core/edit/lookup.h"
#include "core/edit/paint_edits.h"
#include "core/terrain/cell_noise.h"
#include "core/tiled/wang_set.h"

#include <deque>
#include <glm/geometric.hpp>

namespace rw::tiled {
namespace {

using WangKey = std::pair<int, int>;

WangKey wangKeyOf(Point point)
{
    return {point.y, point.x};
}

Point wangPoint(Point cell, int place)
{
    return cell * 2 + 1 + wangPlaces[place];
}

class WangFiller {
public:
    WangFiller(const WangSet& set, const TileLayer& layer, const GridGeometry& grid, std::uint64_t seed)
        : m_set(set), m_layer(layer), m_grid(grid), m_seed(seed)
    {
        for (int place = 0; place < 8; ++place) {
            if (set.places >> place & 1)
                m_places.push_back(place);
        }
        measureDistances();
    }

    /// Null where the cell is to be emptied.
    std::map<WangKey, const WangTile*> fill(const WangStroke& stroke)
    {
        for (const Point point : stroke.points) {
            m_fixed[wangKeyOf(point)] = stroke.color;
            forEachCellAt(point, [&](Point cell, int) { m_waiting.push_back(cell); });
        }
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            if (!m_chosen.contains(wangKeyOf(m_waiting.front())))
                choose(m_waiting.front());
        }
        return m_chosen;
    }

private:
    /// How many tiles it takes to get from one colour to another.
    void measureDistances()
    {
        const std::size_t count = m_set.colors.size() + 1;
        m_distances.assign(count, std::vector<int>(count, static_cast<int>(count)));
        for (const WangTile& tile : m_set.tiles) {
            for (const int one : m_places) {
                for (const int other : m_places)
                    m_distances[tile.colors[one]][tile.colors[other]] = 1;
            }
        }
        for (std::size_t via = 0; via < count; ++via) {
            m_distances[via][via] = 0;
            for (std::vector<int>& from : m_distances) {
                for (std::size_t to = 0; to < count; ++to)
                    from[to] = std::min(from[to], from[via] + m_distances[via][to]);
            }
        }
    }

    void forEachCellAt(Point point, const std::function<void(Point, int)>& visit) const
    {
        for (const int place : m_places) {
            const Point doubled = point - 1 - wangPlaces[place];
            if (doubled.x % 2 == 0 && doubled.y % 2 == 0 && m_grid.cells().contains(m_grid.fromAxial(doubled / 2)))
                visit(doubled / 2, place);
        }
    }

    /// Null unless a tile of the set is there.
    const WangTile* paintedAt(Point cell) const
    {
        const TileCell painted = m_layer.cells.at(m_grid.fromAxial(cell));
        const auto found = painted == TileCell{}
                               ? m_set.tiles.end()
                               : std::ranges::find(m_set.tiles, m_layer.tileOf(painted), &WangTile::tile);
        return found == m_set.tiles.end() ? nullptr : &*found;
    }

    int penaltyOf(const WangId& colors, Point cell, const WangId& wanted) const
    {
        constexpr int ofFixedPoint = 10'000;
        int penalty = 0;
        for (const int place : m_places)
            penalty += m_distances[wanted[place]][colors[place]]
                       * (m_fixed.contains(wangKeyOf(wangPoint(cell, place))) ? ofFixedPoint : 1);
        return penalty;
    }

    WangId wantedAt(Point cell) const
    {
        WangId wanted{};
        for (const int place : m_places) {
            const Point point = wangPoint(cell, place);
            if (const auto fixed = m_fixed.find(wangKeyOf(point)); fixed != m_fixed.end()) {
                wanted[place] = fixed->second;
                continue;
            }
            forEachCellAt(point, [&](Point other, int otherPlace) {
                if (const WangTile* tile = paintedAt(other); tile && (other == cell || wanted[place] == 0))
                    wanted[place] = tile->colors[otherPlace];
            });
        }
        return wanted;
    }

    const WangTile* bestFor(Point cell, const WangId& wanted) const
    {
        if (const WangTile* old = paintedAt(cell); old && penaltyOf(old->colors, cell, wanted) == 0)
            return old;
        std::vector<const WangTile*> best;
        int least = wanted == WangId{} ? 0 : std::numeric_limits<int>::max();
        for (const WangTile& tile : m_set.tiles) {
            const int penalty = penaltyOf(tile.colors, cell, wanted);
            if (penalty < least)
                best.clear();
            least = std::min(least, penalty);
            if (penalty == least)
                best.push_back(&tile);
        }
        WeightedChoice choice;
        for (const WangTile* tile : best) {
            double weight = tile->weight;
            for (const int place : m_places)
                weight *= tile->colors[place] > 0 ? m_set.colors[tile->colors[place] - 1].probability : 1;
            choice.add(weight);
        }
        return best.empty() ? nullptr : best[choice.pick(cellNoise(m_seed, cell))];
    }

    void choose(Point cell)
    {
        const WangTile* tile = m_chosen[wangKeyOf(cell)] = bestFor(cell, wantedAt(cell));
        for (const int place : m_places) {
            const int color = tile ? tile->colors[place] : 0;
            if (!m_fixed.try_emplace(wangKeyOf(wangPoint(cell, place)), color).second)
                continue;
            forEachCellAt(wangPoint(cell, place), [&](Point other, int otherPlace) {
                if (const WangTile* old = paintedAt(other); old && old->colors[otherPlace] != color)
                    m_waiting.push_back(other);
            });
        }
    }

    const WangSet& m_set;
    const TileLayer& m_layer;
    GridGeometry m_grid;
    std::uint64_t m_seed;
    std::vector<int> m_places;
    std::vector<std::vector<int>> m_distances;
    std::map<WangKey, int> m_fixed;
    std::map<WangKey, const WangTile*> m_chosen;
    std::deque<Point> m_waiting;
};

} // namespace

std::vector<Point> wangPointsOf(const WangSet& set, Point cell)
{
    std::vector<Point> points;
    for (int place = 0; place < 8; ++place) {
        if (set.places >> place & 1)
            points.push_back(wangPoint(cell, place));
    }
    return points;
}

GridGeometry wangGridOf(GridGeometry grid)
{
    if (grid.style.isHexagonal()) {
        grid.tile = grid.period();
        grid.style.orientation = Orientation::Staggered;
    }
    return grid;
}

Point nearestWangPoint(const WangSet& set, Vec position)
{
    return std::ranges::min(wangPointsOf(set, floored(position)), {},
                            [&](Point point) { return glm::distance(Vec(point), position * 2.0); });
}

Result<Project> paintWang(const Project& project, const std::string& room, Id layer, const WangSet& set,
                          const WangStroke& stroke)
{
    RW_TRY(const Room* own, lookUpRoom(project, room));
    const TileLayer* tiles = own->layer(layer) ? own->layer(layer)->as<TileLayer>() : nullptr;
    if (!tiles)
        return fail("the terrain brush paints on a layer of tiles");
    if (stroke.color < 0 || stroke.color > std::ssize(set.colors))
        return fail("the terrain set '{}' has no such colour", set.name);

    const GridGeometry grid = wangGridOf(own->geometryOf(*own->layer(layer)));
    std::vector<BrushCell> legend;
    std::vector<Point> cells;
    std::map<WangKey, std::uint32_t> places;
    for (const auto& [key, tile] : WangFiller(set, *tiles, grid, stroke.seed).fill(stroke)) {
        const Point cell = grid.fromAxial({key.second, key.first});
        // Erasing leaves alone what is not of the set.
        if (const TileCell old = tiles->cells.at(cell);
            !tile && (old == TileCell{} || std::ranges::count(set.tiles, tiles->tileOf(old), &WangTile::tile) == 0))
            continue;
        legend.push_back({tile ? std::optional(tile->tile) : std::nullopt});
        cells.push_back(cell);
        places[wangKeyOf(cell)] = static_cast<std::uint32_t>(legend.size());
    }
    return paint(project, room, layer, CellSet::of(cells),
                 {legend, [&](Point cell) { return places.at(wangKeyOf(cell)); }});
}

} // namespace rw::tiled
