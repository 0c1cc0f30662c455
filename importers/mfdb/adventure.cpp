#include "core/foreign/game_layout.h"
#include "core/registry/column_edits.h"
#include "core/registry/manifest.h"
#include "importers/mfdb/game.h"

#include <glm/common.hpp>

namespace rw::mfdb {
namespace {

using Levels = std::vector<Level>;

int whole(const Json& cell)
{
    return static_cast<int>(std::clamp(cell.number().value_or(0), -1e6, 1e6));
}

/// A value for each of the layout's columns, and for any that the table has after those.
std::vector<Json> cellsOf(const Table& table, std::size_t row, const Layout& layout)
{
    std::vector<Json> cells = table.cells(row);
    cells.resize(std::max(cells.size(), static_cast<std::size_t>(std::ranges::count(layout.columns, ' ') + 1)));
    return cells;
}

void addProperty(Properties& properties, const Column& column, const Json& value)
{
    static const std::map<std::string, std::string> types{
        {"integer", "int"}, {"number", "float"}, {"boolean", "bool"}, {"array", "list"}, {"object", "class"}};
    if (!value.isNull())
        properties.push_back({column.name, types.contains(column.type) ? types.at(column.type) : "text", value});
}

/// Returns the columns that the game does not read, as an export needs them.
Json addFurtherCells(Properties& properties, const Table& table, const std::vector<Json>& cells, const Layout& layout)
{
    Json further = Json::object();
    for (std::size_t column = layout.columnList().size(); column < table.columns().size(); ++column) {
        addProperty(properties, table.columns()[column], cells[column]);
        further.add(table.columns()[column].name, table.columns()[column].type);
    }
    return further;
}

Levels readLevels(const Source& source, const Table& table, Json& notes)
{
    Levels all;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::vector<Json> cells = cellsOf(table, row, levels);
        const std::optional<Victory> victory = victoryWords.parse(cells[4].text());
        Level& level = all.emplace_back(Level{
            cells[0].text(), {whole(cells[1]), whole(cells[2])}, Size(tileSide), victory.value_or(Victory::None)});
        addProperty(level.properties, {"biome", "string"}, cells[3]);
        if (source.job.game)
            level.dataLayers.try_emplace(objectTypeLayer);
        if (!victory && !cells[4].text().empty()) {
            addProperty(level.properties, {"victory_condition", "string"}, cells[4]);
            source.warn(
                fmt::format("the victory condition '{}' is kept for export, but wins nothing here", cells[4].text()));
        }
        notes.set("levelColumns", addFurtherCells(level.properties, table, cells, levels));
    }
    return all;
}

void readChunk(const Source& source, const std::string& name, const Table& table, Levels& all)
{
    if (table.columns().size() > chunks.columnList().size())
        source.warn("the columns of tile chunks after the sixth are left out");
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::vector<Json> cells = cellsOf(table, row, chunks);
        const auto level = std::ranges::find(all, cells[1].text(), &Level::id);
        if (level == all.end()) {
            source.warn(
                fmt::format("'{}' has tiles of '{}', which is not a level; they are left out", name, cells[1].text()));
            continue;
        }
        const std::pair cell(whole(cells[3]), whole(cells[2]));
        level->terrain[cell] = cells[4].text().empty() ? cells[5].text() : cells[4].text();
        if (!cells[5].text().empty())
            level->dataLayers[objectTypeLayer][cell] = cells[5].text();
    }
}

void readActors(const Source& source, const Table& table, Levels& all, Json& notes)
{
    Json order = Json::array();
    const std::vector<Column> columns = actors.columnList();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::vector<Json> cells = cellsOf(table, row, actors);
        const bool isPlayer = cells[2].text() == "player";
        // The game starts in its first level, whichever the player's row names.
        const auto level = isPlayer ? all.begin() : std::ranges::find(all, cells[1].text(), &Level::id);
        if (level == all.end()) {
            source.warn(fmt::format("the actor '{}' is in '{}', which is not a level, and is left out", cells[0].text(),
                                    cells[1].text()));
            continue;
        }
        const Vec corner = glm::clamp(Vec(cells[3].number().value_or(0), cells[4].number().value_or(0)), -1e6, 1e6);
        Object object{.name = cells[0].text(),
                      .className = isPlayer ? "start" : "spawn",
                      .shape = Shape::Point,
                      .position = (corner + 0.5) * Vec(tileSide)};
        if (!isPlayer)
            object.properties.push_back({"actor", "row", cells[2]});
        for (std::size_t column = 5; column < columns.size(); ++column)
            addProperty(object.properties, columns[column], cells[column]);
        notes.set("actorColumns", addFurtherCells(object.properties, table, cells, actors));
        order.push(object.name);
        level->objects.push_back(std::move(object));
    }
    notes.set("actors", std::move(order));
}

/// Trees and rocks are cut out, and stand on the colour of the level's commonest open ground.
std::optional<Color> groundOf(const Level& level, const Table& rules)
{
    std::pair<std::ptrdiff_t, std::optional<Color>> best;
    for (std::size_t row = 0; row < rules.rows.size(); ++row) {
        const std::vector<Json> cells = cellsOf(rules, row, registries[1]);
        const auto count =
            std::ranges::count_if(level.terrain, [&](const auto& cell) { return cell.second == cells[0].text(); });
        if (!cells[1].isTrue() && count > best.first)
            best = {count, Color::parse(cells[5].text())};
    }
    return best.second;
}

Result<Table> withRoomNames(Table portals, const std::map<std::string, std::string>& rooms)
{
    for (std::size_t row = 0; row < portals.rows.size() && portals.columns().size() > 4; ++row) {
        for (const std::size_t column : {1, 4}) {
            if (const auto room = rooms.find(portals.cell(row, column).text()); room != rooms.end()) {
                RW_TRY(portals, portals.withCell(row, column, room->second));
            }
        }
    }
    return portals;
}

/// The game's code says what the player starts with, and here a column does. An export leaves it out again.
Result<Table> withStartItems(Source& source, Table stats, const Table* items, Json& notes)
{
    std::string list;
    for (std::size_t row = 0; items && !items->columns().empty() && row < items->rows.size(); ++row) {
        if (const std::string id = items->cell(row, 0).text(); id == "wep_rusty" || id == "arm_cloth")
            list += (list.empty() ? "" : ", ") + id;
    }
    if (list.empty() || stats.findColumn("start_items"))
        return stats;
    RW_TRY(stats, withColumnAdded(stats, "start_items", "string", source.job.ids));
    notes.set("addedColumn", "start_items");
    for (std::size_t row = 0; row < stats.rows.size(); ++row) {
        if (stats.cell(row, 0).text() == "player")
            return stats.withCell(row, stats.columns().size() - 1, list);
    }
    return stats;
}

Json manifestNotes(const Table& manifest)
{
    Json listed = Json::object(Json::Layout::Block);
    const std::optional<std::size_t> order = manifest.findColumn("load_order");
    for (const ManifestEntry& entry : manifestEntries(manifest).value_or(std::vector<ManifestEntry>()))
        listed.add(entry.file, Json::array().push(entry.name).push(order ? manifest.cell(entry.row, *order) : Json()));
    return listed;
}

} // namespace

std::string tableAt(const Project& tables, const Layout& layout)
{
    for (const auto& [name, registry] : tables.registries) {
        if (('/' + registry->file).ends_with('/' + std::string(layout.file)))
            return name;
    }
    return std::string(layout.entity);
}

Result<bool> importAdventure(Source& source)
{
    const Registry* levelTable = source.tables.registry(tableAt(source.tables, levels));
    if (!levelTable || levelTable->table.columns().size() < 3 || levelTable->table.columns()[0].name != "level_id")
        return false;
    const std::string& title = source.tables.manifest->frame->header["DB_Name"].text();
    Json notes =
        Json::object(Json::Layout::Block).add("name", title).add("files", manifestNotes(*source.tables.manifest));
    Levels all = readLevels(source, *source.take(tableAt(source.tables, levels)), notes);
    for (const auto& [name, registry] : source.tables.registries) {
        const Table& table = registry->table;
        if (registry->file.find("tile_chunk_") != std::string::npos)
            readChunk(source, name, *source.take(name), all);
        if (!source.readsSprites || table.columns().size() != 2 || table.columns()[1].name != "data_uri"
            || table.rows.size() != 1 || !table.cell(0, 1).text().starts_with("data:image/"))
            continue;
        RW_CHECK(
            addSprite(source, source.take(name)->cell(0, 0).text(), table.cell(0, 1).text(), Size(tileSide), false));
    }
    if (const Table* table = source.take(tableAt(source.tables, actors)))
        readActors(source, *table, all, notes);
    if (const Table* rules = source.take(tableAt(source.tables, registries[1]))) {
        for (Level& level : all)
            level.background = groundOf(level, *rules);
    }
    RW_TRY(const auto rooms, addLevels(source, all, title.empty() ? source.path.stem().string() : title));

    for (const Layout& layout : registries) {
        const Table* found = source.take(tableAt(source.tables, layout));
        if (!found || source.job.game)
            continue;
        RW_TRY(const Table table,
               layout.entity == portalTable ? withRoomNames(*found, rooms)
               : layout.entity == actorStatsTable
                   ? withStartItems(source, *found, source.take(tableAt(source.tables, registries[4])), notes)
                   : *found);
        RW_CHECK(mergeTable(source, std::string(layout.entity), table));
    }
    Settings settings = *source.job.project().settings;
    settings.extras.set(notesKey, notes.addMissing(settings.extras[notesKey]));
    source.job.project() = source.job.project().with(std::move(settings));
    return true;
}

} // namespace rw::mfdb
