#include "core/edit/object_edits.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/bejson.h"
#include "core/registry/manifest.h"
#include "core/registry/normalizing.h"
#include "core/registry/row_edits.h"
#include "importers/linked/mfdb/mfdb_game.h"
#include "importers/mfdb/game.h"
#include <glm/common.hpp>

/// A room as rows of Level, Actor and the tile chunks.
namespace rw::linked {
namespace {

using Cells = std::vector<Json>;

const std::string& levelIdOf(const Room& room)
{
    return linkOf(room)["part"].text();
}

std::optional<std::size_t> rowWhere(const Table& table, const std::function<bool(const Cells&)>& isIt)
{
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (isIt(table.cells(row)))
            return row;
    }
    return std::nullopt;
}

/// Sets the cells that differ from `before`, or adds a row. With no `after`, the row is removed.
Result<> changeRow(GameEdit& edit, const std::string& name, std::optional<std::size_t> row, Cells before,
                   const Cells& after)
{
    Table table = edit.after.registry(name)->table;
    if (after.empty() && row)
        table = withoutRows(table, {*row});
    if (!after.empty() && !row) {
        row = table.rows.size();
        table = withRowInserted(table, *row, edit.ids);
        before = table.cells(*row);
    }
    before.resize(after.size());
    for (std::size_t column = 0; column < std::min(after.size(), table.columns().size()); ++column) {
        if (before[column] != after[column] && table.cell(*row, column) != after[column]) {
            RW_TRY(table, table.withCell(*row, column, after[column]));
        }
    }
    RW_TRY(edit.after,
           table == edit.after.registry(name)->table ? edit.after : withTable(edit.after, name, std::move(table)));
    return {};
}

/// The columns from `cells` on hold properties of their names.
Result<Cells> withProperties(Cells cells, const Table& table, const std::string& name, const Properties& properties,
                             std::string_view other)
{
    for (const Property& property : properties) {
        if (!table.findColumn(property.name) && property.name != other)
            return fail("the table {} has no column '{}'; add it there first", name, property.name);
    }
    for (std::size_t column = cells.size(); column < table.columns().size(); ++column) {
        const Property* own = findProperty(properties, table.columns()[column].name);
        cells.push_back(own ? own->value : Json());
    }
    return cells;
}

Result<> writeLevelRow(GameEdit& edit, const Room* old, const Room* room)
{
    const std::string name = mfdb::tableAt(edit.after, mfdb::levels);
    const Table table = edit.after.registry(name)->table;
    const auto cellsOf = [&](const Room* each) -> Result<Cells> {
        if (!each)
            return Cells();
        const Property* condition =
            each->victory == Victory::None ? findProperty(each->properties, "victory_condition") : nullptr;
        return withProperties({levelIdOf(*each), each->size.x, each->size.y,
                               each->biome.empty() ? Json() : Json(each->biome),
                               condition ? condition->value : Json(victoryWords.of(each->victory))},
                              table, name, each->properties, "");
    };
    RW_TRY(const Cells after, cellsOf(room));
    return changeRow(
        edit, name,
        rowWhere(table, [&](const Cells& cells) { return cells[0].text() == levelIdOf(room ? *room : *old); }),
        cellsOf(old).value_or(Cells()), after);
}

/// The room's actors change places among the rows that they have.
Result<> restackActors(GameEdit& edit, const std::string& name, const Room& room)
{
    const Table table = edit.after.registry(name)->table;
    std::map<std::string, std::size_t> rowsByName;
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        rowsByName.emplace(table.cell(row, 0).text(), row);
    std::vector<std::size_t> wanted;
    forEachObject(room, [&](const Layer& layer, const Object& object) {
        if (!isOwnLayer(layer) && rowsByName.contains(object.name))
            wanted.push_back(rowsByName.extract(object.name).mapped());
    });
    if (std::ranges::is_sorted(wanted))
        return {};
    std::vector<Shared<std::string>> rows(table.rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row] = table.rows[row];
    auto next = wanted.begin();
    for (const std::size_t place : std::set(wanted.begin(), wanted.end()))
        rows[place] = table.rows[*next++];
    RW_TRY(edit.after, withTable(edit.after, name, withRows(table, std::move(rows))));
    return {};
}

Result<> writeActors(GameEdit& edit, const Room* old, const Room* room)
{
    const std::string name = mfdb::tableAt(edit.after, mfdb::actors);
    std::map<Id, std::array<const Object*, 2>> actors;
    std::vector<Id> order;
    for (const int side : {0, 1}) {
        forEachObject(*(side == 0 ? (old ? old : room) : (room ? room : old)),
                      [&](const Layer& layer, const Object& object) {
                          if (isOwnLayer(layer) || !(side == 0 ? old : room))
                              return;
                          if (!actors.contains(object.id))
                              order.push_back(object.id);
                          actors[object.id][side] = &object;
                      });
    }
    for (const Id id : order) {
        const auto [was, now] = actors[id];
        if (was && now && *was == *now)
            continue;
        if (!edit.after.registry(name))
            return fail("the game has no table of actors");
        const Table table = edit.after.registry(name)->table;
        const auto cellsOf = [&](const Object* object) -> Result<Cells> {
            if (!object)
                return Cells();
            const Property* type = findProperty(object->properties, "actor");
            const Vec corner = object->position / Vec(mfdb::tileSide) - 0.5;
            return withProperties({object->name, levelIdOf(room ? *room : *old),
                                   object->className == startClass ? Json("player")
                                   : type                          ? type->value
                                                                   : Json(),
                                   corner.x, corner.y},
                                  table, name, object->properties, "actor");
        };
        RW_TRY(const Cells after, cellsOf(now));
        const auto row = rowWhere(table, [&, was = was, now = now](const Cells& cells) {
            return (was && cells[0].text() == was->name) || (now && cells[0].text() == now->name);
        });
        RW_CHECK(changeRow(edit, name, row, cellsOf(was).value_or(Cells()), after));
    }
    return room && edit.after.registry(name) ? restackActors(edit, name, *room) : Result<>();
}

Result<std::string> addChunk(GameEdit& edit, const std::string& level, Point chunk)
{
    Project& project = edit.after;
    std::string name = fmt::format("TileChunk_{}_{}_{}", level, chunk.x, chunk.y);
    const std::string listed = fmt::format("data/{}_tile_chunk_{}_{}.bejson", level, chunk.x, chunk.y);
    const std::string file = (Path(project.settings->manifest).parent_path() / listed).generic_string();
    Table table = newTable({.headers = Json().add("Parent_Hierarchy", std::string(manifestName)),
                            .recordType = name,
                            .columns = mfdb::chunks.columnList()});
    for (const auto& [other, registry] : project.registries) {
        if (registry->file == file)
            return other;
        if (registry->file.find("tile_chunk_") != std::string::npos && registry->table.frame->recordTypes.size() == 1)
            table = withHeader(withRows(registry->table, {}), "Records_Type", Json::array().push(name)).value_or(table);
    }
    if (project.registry(name))
        return fail("there is already a table named '{}'", name);
    project.registries = project.registries.with(name, Registry{file, table});
    RW_TRY(const ManifestColumns columns, manifestColumns(*project.manifest));
    const std::size_t row = project.manifest->rows.size();
    RW_TRY(project.manifest, withRowInserted(*project.manifest, row, edit.ids).withCell(row, columns.name, name));
    RW_TRY(project.manifest, project.manifest->withCell(row, columns.file, listed));
    RW_TRY(project.manifest, withManifestCell(*project.manifest, name, "load_order", mfdb::chunks.loadOrder));
    return name;
}

Cells cellsAt(const Room* room, Point cell)
{
    if (!room || !room->cells().contains(cell))
        return {};
    const auto orNull = [](std::string_view key) { return key.empty() ? Json() : Json(key); };
    Json other;
    for (const Shared<Layer>& layer : room->layers)
        other = layer->as<DataLayer>() && !isOwnLayer(*layer) ? orNull(layer->as<DataLayer>()->at(cell)) : other;
    return {fmt::format("t_{}_{}", cell.x, cell.y),
            levelIdOf(*room),
            cell.x,
            cell.y,
            orNull(room->terrain().at(cell)),
            other};
}

Result<> writeChunks(GameEdit& edit, const Room* old, const Room* room)
{
    const std::string level = levelIdOf(room ? *room : *old);
    std::map<std::pair<int, int>, std::pair<std::string, std::size_t>> rows;
    for (const auto& [name, registry] : edit.after.registries) {
        for (std::size_t row = 0;
             registry->file.find("tile_chunk_") != std::string::npos && row < registry->table.rows.size(); ++row) {
            if (const Cells cells = registry->table.cells(row); cells.size() > 3 && cells[1].text() == level)
                rows[{cells[2].integer().value_or(-1), cells[3].integer().value_or(-1)}] = {name, row};
        }
    }
    const Size size = glm::max(old ? old->size : Size{}, room ? room->size : Size{});
    std::map<std::string, std::vector<std::size_t>> dropped;
    for (int index = 0; index < size.x * size.y; ++index) {
        const Point cell(index % size.x, index / size.x);
        const Cells before = cellsAt(old, cell);
        const Cells after = cellsAt(room, cell);
        const auto known = rows.find({cell.x, cell.y});
        if (before == after || (known == rows.end() && (after.empty() || (after[4].isNull() && after[5].isNull()))))
            continue;
        if (after.empty()) {
            dropped[known->second.first].push_back(known->second.second);
            continue;
        }
        RW_TRY(const std::string table,
               known == rows.end() ? addChunk(edit, level, cell / mfdb::chunkTiles) : known->second.first);
        RW_CHECK(changeRow(edit, table, known == rows.end() ? std::nullopt : std::optional(known->second.second),
                           before, after));
    }
    for (auto& [name, gone] : dropped) {
        const Table left = withoutRows(edit.after.registry(name)->table, std::move(gone));
        RW_TRY(edit.after, left.rows.empty() ? removeTable(edit.after, name) : withTable(edit.after, name, left));
    }
    return {};
}

} // namespace

Result<> writeLevelTables(GameEdit& edit, const Room* old, const Room* room)
{
    const std::string levels = mfdb::tableAt(edit.after, mfdb::levels);
    if (!edit.after.registry(levels))
        return fail("the game's table of levels cannot be read");
    if (old && room && levelIdOf(*old) != levelIdOf(*room)) {
        if (const auto row = rowWhere(edit.after.registry(levels)->table,
                                      [&](const Cells& cells) { return cells[0].text() == levelIdOf(*old); })) {
            RW_TRY(edit.after, setCellAndUses(edit.after, levels, *row, 0, levelIdOf(*room)));
        }
    }
    RW_CHECK(writeLevelRow(edit, old, room));
    RW_CHECK(writeActors(edit, old, room));
    return writeChunks(edit, old, room);
}

} // namespace rw::linked
