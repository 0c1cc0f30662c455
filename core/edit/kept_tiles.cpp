#include "core/edit/kept_tiles.h"

#include <utility>

namespace rw {
namespace {

using Mask = Grid<std::uint16_t>;

template <class Cell, class Visit>
void forEachChange(const Grid<Cell>& before, const Grid<Cell>& after, Visit visit)
{
    for (const Rect& area : before.changedCells(after)) {
        for (int index = 0; index < area.width * area.height; ++index) {
            if (const Point cell = area.origin() + Point(index % area.width, index / area.width);
                before.at(cell) != after.at(cell))
                visit(cell);
        }
    }
}

int reachOf(const RuleSet& set)
{
    int reach = 0;
    for (const Shared<Rule>& rule : set.rules) {
        for (const Condition& condition : rule->conditions)
            reach = std::max({reach, std::abs(condition.offset.x), std::abs(condition.offset.y)});
    }
    return reach;
}

TileLayer released(TileLayer tiles, const Room& room, const Layer& before, const Layer& after, int reach)
{
    Mask::Draft kept(tiles.kept);
    Grid<TileCell>::Draft cells(tiles.cells);
    forEachChange(before.as<TerrainLayer>()->cells, after.as<TerrainLayer>()->cells, [&](Point changed) {
        tiles.kept.forEachIn(Rect::at(changed, {1, 1}).grown(reach), [&](Point cell, std::uint16_t) {
            kept.set(cell, 0);
            cells.set(cell, {});
        });
    });
    const Mask old = std::exchange(tiles.kept, kept.finish());
    tiles.cells = cells.finish();
    std::vector<LooseTile> loose;
    for (const LooseTile& each : tiles.loose) {
        if (const Point cell = floorDiv(each.position + room.tileSize / 2, room.tileSize);
            old.at(cell) == tiles.kept.at(cell))
            loose.push_back(each);
    }
    if (loose.size() != tiles.loose.size())
        tiles.loose = PersistentList(std::move(loose));
    return tiles;
}

} // namespace

Room withKeptTilesReleased(const Project& project, Room room, const Layer& before, const Layer& after)
{
    // One layer's kept tiles may be those of several layers' rules.
    int reach = 0;
    for (const Shared<Layer>& layer : room.layers) {
        const auto* tiles = layer->as<TileLayer>();
        if (const RuleSet* rules = tiles && !tiles->kept.empty() ? project.ruleSet(tiles->rules) : nullptr)
            reach = std::max(reach, reachOf(*rules));
    }
    for (Shared<Layer>& slot : room.layers) {
        const auto* tiles = slot->as<TileLayer>();
        if (!tiles || tiles->kept.empty())
            continue;
        Layer layer = *slot;
        if (project.ruleSet(tiles->rules) && after.as<TerrainLayer>()) {
            layer.content = released(*tiles, room, before, after, reach);
        } else if (layer.id == after.id) {
            // A cell that was erased stays silent, or the rules would fill it again at once.
            Mask::Draft kept(tiles->kept);
            forEachChange(before.as<TileLayer>()->cells, tiles->cells, [&](Point cell) {
                if (tiles->cells.at(cell) != TileCell{})
                    kept.set(cell, 0);
            });
            std::get<TileLayer>(layer.content).kept = kept.finish();
        }
        if (!(layer == *slot))
            slot = std::move(layer);
    }
    return room;
}

} // namespace rw
