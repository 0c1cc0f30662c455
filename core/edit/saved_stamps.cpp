#include "core/edit/saved_stamps.h"

#include "core/base/text.h"

namespace rw {
namespace {

/// `valueOf` gives what the layer stores for an entry of the stamp's legend.
template <class Cell, class ValueOf>
Result<Grid<Cell>> cellsOfStamp(const Stamp& stamp, ValueOf valueOf)
{
    std::vector<Cell> values;
    for (const BrushCell& entry : stamp.legend) {
        RW_TRY(const Cell value, valueOf(entry));
        values.push_back(value);
    }
    typename Grid<Cell>::Draft draft;
    stamp.cells.forEachIn(Rect::at({}, stamp.size),
                          [&](Point cell, std::uint32_t place) { draft.set(cell, values[place - 1]); });
    return draft.finish();
}

Result<Layer> layerOfStamp(const Stamp& stamp)
{
    if (stamp.holdsTiles()) {
        TileLayer tiles;
        RW_TRY(tiles.cells,
               cellsOfStamp<TileCell>(stamp, [&](const BrushCell& entry) { return tiles.cellFor(*entry.tile); }));
        return Layer{.content = std::move(tiles)};
    }
    TerrainLayer terrain;
    RW_TRY(terrain.cells,
           cellsOfStamp<std::uint16_t>(stamp, [&](const BrushCell& entry) { return terrain.cellFor(entry.terrain); }));
    return Layer{.content = std::move(terrain)};
}

} // namespace

Stamp stampOf(const SavedStamp& saved)
{
    Stamp stamp = Stamp::lifted(*saved.cells, CellSet::rectangle(Rect::at({}, saved.size)));
    stamp.startsShifted = saved.cells->extras["startsShifted"].isTrue();
    return stamp;
}

Result<Project> saveStamp(const Project& project, const std::string& name, const Stamp& stamp, int key)
{
    if (stamp.empty())
        return fail("there is nothing to save; choose tiles or terrain first");
    if (trimmed(name).empty())
        return fail("a stamp needs a name");
    RW_TRY(Layer cells, layerOfStamp(stamp));
    cells.extras.addUnless(false, "startsShifted", stamp.startsShifted);
    Settings settings = *project.settings;
    for (auto& [other, saved] : settings.stamps)
        saved.key = saved.key == key ? 0 : saved.key;
    settings.stamps[name] = {stamp.size, std::move(cells), key};
    return project.with(std::move(settings));
}

Result<Project> renameStamp(const Project& project, const std::string& name, const std::string& newName)
{
    Settings settings = *project.settings;
    auto entry = settings.stamps.extract(name);
    if (!entry)
        return fail("there is no stamp '{}'", name);
    if (settings.stamps.contains(newName))
        return fail("there is already a stamp '{}'", newName);
    entry.key() = newName;
    settings.stamps.insert(std::move(entry));
    return project.with(std::move(settings));
}

Project withoutStamp(const Project& project, const std::string& name)
{
    Settings settings = *project.settings;
    settings.stamps.erase(name);
    return project.with(std::move(settings));
}

} // namespace rw
