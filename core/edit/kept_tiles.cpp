#include "core/edit/kept_tiles.h"
#include "core/edit/lookup.h"
#include "core/terrain/stacked_rules.h"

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

/// Whether rules that stack would read something else in the one room than in the other.
bool inputsDiffer(const Room& before, const Room& after, const Layer& layer, const RuleSet& set)
{
    const RuleInputs& inputs = layer.as<TileLayer>()->inputs;
    const auto isChanged = [&](const Shared<Layer>& read) {
        const Layer* old = before.layer(read->id);
        const bool isRead =
            read->as<TerrainLayer>() ? inputs.source.empty() : read->name == inputs.source || read->name == inputs.mask;
        return isRead && read.get() != &layer && (!old || old->content != read->content);
    };
    const auto biomeOf = [&](const Room& room) {
        const Property* biome = findProperty(room.properties, set.biomeProperty);
        return biome ? biome->value : Json();
    };
    const Layer* old = before.layer(layer.id);
    return old && old->as<TileLayer>()
           && (before.size != after.size || before.seed != after.seed || old->as<TileLayer>()->inputs != inputs
               || biomeOf(before) != biomeOf(after) || std::ranges::any_of(after.layers, isChanged));
}

void followLayerName(Room& room, const std::string& name, const std::string& newName)
{
    for (Shared<Layer>& slot : room.layers) {
        const auto* tiles = slot->as<TileLayer>();
        if (!tiles || name.empty() || (tiles->inputs.source != name && tiles->inputs.mask != name))
            continue;
        Layer layer = *slot;
        RuleInputs& inputs = std::get<TileLayer>(layer.content).inputs;
        for (std::string* used : {&inputs.source, &inputs.mask})
            *used = *used == name ? newName : *used;
        slot = std::move(layer);
    }
}

/// Releases those of its layers with kept tiles that `isStale` says so of.
Room withLayersReleased(const Room& room, const std::function<bool(const Layer&)>& isStale)
{
    Room changed = room;
    for (Shared<Layer>& slot : changed.layers) {
        if (!slot->as<TileLayer>() || slot->as<TileLayer>()->kept.empty() || !isStale(*slot))
            continue;
        Layer layer = *slot;
        layer.content = withoutKeptTiles(*slot->as<TileLayer>());
        slot = std::move(layer);
    }
    return changed;
}

} // namespace

TileLayer withoutKeptTiles(TileLayer tiles)
{
    Grid<TileCell>::Draft cells(tiles.cells);
    for (const auto& [key, chunk] : tiles.kept.chunks())
        tiles.kept.forEachIn(key.cells(), [&](Point cell, std::uint16_t) { cells.set(cell, {}); });
    tiles.cells = cells.finish();
    tiles.kept = {};
    tiles.loose = {};
    if (tiles.cells.empty())
        tiles.legend.clear();
    return tiles;
}

Result<Project> retileRoom(const Project& project, const std::string& room)
{
    RW_TRY(const Room* own, lookUpRoom(project, room));
    const Room changed =
        withLayersReleased(*own, [&](const Layer& layer) { return project.ruleSet(layer.as<TileLayer>()->rules); });
    return changed == *own ? project : project.with(changed);
}

Project withStaleStacksReleased(const Project& before, Project after)
{
    const auto follow = [&](const Room& old, const Room& room) {
        Room changed = withLayersReleased(room, [&](const Layer& layer) {
            const RuleSet* set = stackedRulesOf(after, layer);
            const RuleSet* oldSet = set ? before.ruleSet(set->name) : nullptr;
            return set && ((oldSet && *oldSet != *set) || inputsDiffer(old, room, layer, *set));
        });
        if (changed != room)
            after = after.with(std::move(changed));
    };
    const ByName<Room> rooms = after.rooms;
    const bool areRulesChanged = before.ruleSets != after.ruleSets;
    (areRulesChanged ? ByName<Room>() : before.rooms)
        .diff(rooms, [&](const std::string& name, auto, const Shared<Room>* room) {
            if (room && before.room(name))
                follow(*before.room(name), **room);
        });
    return after;
}

Room withKeptTilesReleased(const Project& project, Room room, const Layer& before, const Layer& after)
{
    if (before.name != after.name)
        followLayerName(room, before.name, after.name);
    if (const Room* old = project.room(room.name); old && before.content != after.content)
        room = withLayersReleased(room, [&](const Layer& layer) {
            const RuleSet* set = stackedRulesOf(project, layer);
            return set && inputsDiffer(*old, room, layer, *set);
        });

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
        if (project.ruleSet(tiles->rules) && !stackedRulesOf(project, layer) && after.as<TerrainLayer>()) {
            layer.content = released(*tiles, room, before, after, reach);
        } else if (layer.id == after.id && before.as<TileLayer>()) {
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
