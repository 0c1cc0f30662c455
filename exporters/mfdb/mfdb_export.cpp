#include "core/edit/object_edits.h"
#include "core/foreign/game_layout.h"
#include "core/geometry/shapes.h"
#include "core/model/names.h"
#include "core/registry/normalizing.h"
#include "core/render/embedded_images.h"
#include "core/render/images.h"
#include "core/render/tile_art.h"
#include "exporters/export_job.h"
#include "exporters/tiled_notes.h"

#include <utility>

namespace rw {
namespace {

using namespace mfdb;
using Rows = std::vector<std::vector<Json>>;

/// The files of the database, and its manifest, in the order in which an imported game had them.
class Database {
public:
    explicit Database(ExportJob& job) : m_job(job), m_listed(job.project.settings->extras[notesKey]["files"]) {}

    void add(const Layout& layout, std::string entity, const std::string& file, std::vector<Column> columns, Rows rows)
    {
        entity = list(std::move(entity), file, layout.loadOrder);
        for (std::vector<Json>& row : rows)
            row.resize(columns.size());
        m_job.files.write(file, newTable({.headers = Json().add("Parent_Hierarchy", "../104a.mfdb.bejson"),
                                          .recordType = entity,
                                          .columns = std::move(columns),
                                          .rows = std::move(rows)})
                                    .text());
    }

    /// One that the game does not read keeps its form.
    Result<> addOwn(const std::string& name, const Table& table)
    {
        std::string file = fmt::format("data/{}.bejson", usableName(foldCase(name)));
        for (const std::string& listed : m_listed.keys())
            file = !m_listed[listed].empty() && m_listed[listed].items()[0].text() == name && staysInside(listed)
                       ? listed
                       : file;
        file = unusedName(file.substr(0, file.rfind('.')),
                          [&](const std::string& stem) { return m_job.files.writes().contains(stem + ".bejson"); })
               + ".bejson";
        const std::string entity = list(name, file, 2);
        RW_TRY(Table own,
               withHeader(table, "Parent_Hierarchy",
                          Path("104a.mfdb.bejson").lexically_proximate(Path(file).parent_path()).generic_string()));
        if (entity != name && !own.frame->hasRecordTypes()) {
            RW_TRY(own, withHeader(own, "Records_Type", Json::array().push(entity)));
        }
        m_job.files.write(file, own.text());
        return {};
    }

    void finish(const std::string& name)
    {
        const std::span<const std::string> order = m_listed.keys();
        std::ranges::stable_sort(m_entries, {}, [&](const std::vector<Json>& entry) {
            return std::ranges::find(order, entry[1].text()) - order.begin();
        });
        m_job.files.write("104a.mfdb.bejson",
                          newTable({.version = "104a",
                                    .headers = Json().add("MFDB_Version", "1.31").add("DB_Name", name),
                                    .recordType = "mfdb",
                                    .columns = columnsOf("entity_name file_path load_order:integer"),
                                    .rows = m_entries})
                              .text());
    }

private:
    std::string list(std::string entity, const std::string& file, int loadOrder)
    {
        const std::span<const Json> known = m_listed[file].items();
        entity = unusedName(known.size() == 2 ? known[0].text() : entity,
                            [&](const std::string& other) { return !m_entities.insert(other).second; });
        m_entries.push_back({entity, file, known.size() == 2 && known[1].integer() ? known[1] : Json(loadOrder)});
        return entity;
    }

    ExportJob& m_job;
    const Json& m_listed;
    Rows m_entries;
    std::set<std::string> m_entities;
};

/// The game's columns first, and then the registry's others.
void addRegistry(Database& database, const Project& project, const Layout& layout)
{
    std::vector<Column> columns = layout.columnList();
    const Registry* registry = project.registry(std::string(layout.entity));
    const Table table = registry ? registry->table : Table{};
    std::vector<std::optional<std::size_t>> places;
    // A table with none of the game's names for its key is read by position, as the game itself would.
    const bool named = sameColumn(table, columns[0].name).has_value();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        places.push_back(named                            ? sameColumn(table, columns[index].name)
                         : index < table.columns().size() ? std::optional(index)
                                                          : std::nullopt);
        if (places.back())
            columns[index].type = table.columns()[*places.back()].type;
    }
    for (std::size_t index = 0; index < table.columns().size(); ++index) {
        const Column& column = table.columns()[index];
        if (std::ranges::count(places, std::optional(index)) > 0
            || column.name == project.settings->extras[notesKey]["addedColumn"].text())
            continue;
        columns.push_back({column.name, column.type});
        places.emplace_back(index);
    }
    Rows rows(table.rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::vector<Json> cells = table.cells(row);
        for (const std::optional<std::size_t>& place : places)
            rows[row].push_back(place ? cells[*place] : Json());
        if (layout.entity == actorStatsTable && rows[row][0].text() == project.settings->player)
            rows[row][0] = "player";
    }
    database.add(layout, std::string(layout.entity), std::string(layout.file), std::move(columns), std::move(rows));
}

/// A property's value, if it suits the column.
Json cellOf(const Properties& properties, const Column& column)
{
    const Property* property = findProperty(properties, column.name);
    const Json value = property ? property->value : Json();
    const bool suits = column.type == "integer" ? value.kind() == Json::Kind::Number && value.integer()
                                                : column.type != "string" || value.isString();
    return suits ? value : Json();
}

std::vector<Column> withFurther(const Layout& layout, const Json& further)
{
    std::vector<Column> columns = layout.columnList();
    for (const std::string& name : further.keys())
        columns.push_back({name, further[name].text()});
    return columns;
}

void fillFrom(std::vector<Json>& row, const Properties& properties, const std::vector<Column>& columns)
{
    while (row.size() < columns.size())
        row.push_back(cellOf(properties, columns[row.size()]));
}

void addChunks(Database& database, const ResolvedRoom& room)
{
    const std::string& level = room.room->name;
    const auto found = std::ranges::find_if(room.room->layers, [](const Shared<Layer>& each) {
        return each->name == objectTypeLayer && each->as<DataLayer>();
    });
    const DataLayer things = found == room.room->layers.end() ? DataLayer{} : *(*found)->as<DataLayer>();
    const Size count = ceilDiv(room.room->size, Size(chunkTiles));
    for (int index = 0; index < count.x * count.y; ++index) {
        const Point chunk(index / count.y, index % count.y);
        const Rect cells = Rect::at(chunk * chunkTiles, Size(chunkTiles)).intersected(room.room->cells());
        Rows rows;
        for (int place = 0; place < cells.width * cells.height; ++place) {
            const Point cell = cells.origin() + Point(place % cells.width, place / cells.width);
            const TerrainType* type = room.terrainAt(cell);
            const std::string_view thing = things.at(cell);
            if (type || !thing.empty())
                rows.push_back({fmt::format("t_{}_{}", cell.x, cell.y), level, cell.x, cell.y,
                                type ? Json(type->key) : Json(), thing.empty() ? Json() : Json(thing)});
        }
        database.add(chunks, fmt::format("TileChunk_{}_{}_{}", level, chunk.x, chunk.y),
                     fmt::format("data/{}_tile_chunk_{}_{}.bejson", level, chunk.x, chunk.y), chunks.columnList(),
                     std::move(rows));
    }
}

/// The game's levels and actors, as its rooms are gone through.
struct Cast {
    std::vector<Column> levelColumns;
    std::vector<Column> actorColumns;
    Rows levelRows;
    Rows actorRows;
    std::set<std::string> actorIds;
    bool hasPlayer = false;
    std::set<std::string> losses;

    void addObject(const ResolvedRoom& room, const Object& object, Vec offset)
    {
        const Properties properties = room.propertiesOf(object);
        const bool isPlayer = room.classOf(object) == startClass && !std::exchange(hasPlayer, true);
        if (!isPlayer && room.classOf(object) != "spawn") {
            losses.insert("objects other than spawns and the start");
            return;
        }
        const Json type = isPlayer ? Json("player") : cellOf(properties, {"actor", "string"});
        const Vec corner = room.room->grid.isOrthogonal()
                               ? (boundsOf(object.outline()).centre() + offset) / Vec(room.room->tileSize) - 0.5
                               : Vec(room.room->geometry().cellAt(room.room->footOf(object) + offset));
        const std::string id = unusedNameAmongMany(object.name.empty() ? type.text() + "_1" : object.name,
                                                   [&](const std::string& other) { return actorIds.contains(other); });
        actorIds.insert(id);
        fillFrom(actorRows.emplace_back(std::vector<Json>{id, room.room->name, type, corner.x, corner.y}), properties,
                 actorColumns);
    }

    void addRoom(const ResolvedRoom& room)
    {
        const Room& own = *room.room;
        const Json victory = own.victory == Victory::None ? cellOf(own.properties, levelColumns[4]) : Json();
        fillFrom(levelRows.emplace_back(
                     std::vector<Json>{own.name, own.size.x, own.size.y, cellOf(own.properties, levelColumns[3]),
                                       victory.isNull() ? Json(victoryWords.of(own.victory)) : victory}),
                 own.properties, levelColumns);
        if (std::max(own.size.x, own.size.y) > largestSide)
            losses.insert(fmt::format("more than {0}x{0} tiles of a level, though all are written", largestSide));
        for (const ResolvedLayer& layer : room.layers) {
            if (const auto* tiles = layer.layer->as<TileLayer>();
                (tiles && !(tiles->cells.empty() && tiles->loose.empty())) || layer.layer->as<ImageLayer>())
                losses.insert("tile and image layers");
            if (layer.layer->as<DataLayer>() && layer.layer->name != objectTypeLayer)
                losses.insert("data layers");
            if (const auto* objects = layer.layer->as<ObjectLayer>()) {
                for (const Shared<Object>& object : objects->objects)
                    addObject(room, *object, layer.look.offset);
            }
        }
    }
};

/// The game begins in its first level. The others follow as their sites draw them.
std::vector<Shared<Room>> inLevelOrder(const Project& project)
{
    std::map<std::string, int> orders;
    for (const auto& [name, site] : project.sites) {
        for (const auto& [id, instance] : site->instances)
            orders.emplace(instance->room, instance->order);
    }
    std::vector<std::pair<std::pair<bool, int>, Shared<Room>>> ranked;
    for (const auto& [name, room] : project.rooms) {
        bool starts = false;
        forEachObject(
            *room, [&](const Layer&, const Object& each) { starts = starts || project.classOf(each) == startClass; });
        ranked.emplace_back(std::pair(!starts, orders.contains(name) ? orders[name] : std::numeric_limits<int>::max()),
                            room);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    std::vector<Shared<Room>> rooms;
    std::ranges::transform(ranked, std::back_inserter(rooms), [](const auto& each) { return each.second; });
    return rooms;
}

/// What was imported, if the picture is still that; otherwise the sprite's still frame.
std::string dataUriOf(const Project& project, const SpriteSheet& sprite, ImageLibrary& images, Warnings& warnings)
{
    const auto bytesOf = [&](const std::string& file) {
        return project.assets.contains(file) ? (*project.assets.find(file))->read().value_or("") : "";
    };
    const Json& notes = sprite.extras[notesKey];
    const bool isUntouched = Id{}.derive(bytesOf(sprite.file)).text() == notes["drawn"].text();
    if (isUntouched && notes.find("uri"))
        return notes["uri"].text();
    std::string original = isUntouched ? bytesOf(notes["original"].text()) : "";
    // Version 1 kept the original as a second file, which may have been changed since.
    if (const QImage shown = images.image(project.assets, sprite.file, {});
        !original.empty() && notes["original"].text() != sprite.file
        && drawEmbedded(notes["type"].text(), original, Size(shown.width(), shown.height()), [](std::string_view) {})
                   .map(encodePng)
                   .and_then(decodeImage)
                   .value_or(QImage())
               != shown) {
        warnings.push_back({fmt::format("the sprite '{}' is exported from '{}', as it is shown; '{}' differs from that",
                                        sprite.name, sprite.file, notes["original"].text())});
        original.clear();
    }
    const std::string bytes =
        original.empty() ? encodePng(frameOf(sprite, sprite.stillFrame(), project.assets, images, missingColor))
                         : original;
    return fmt::format("data:{};base64,{}", original.empty() ? "image/png" : notes["type"].text(),
                       QByteArray::fromStdString(bytes).toBase64().toStdString());
}

} // namespace

Result<> exportMfdb(ExportJob& job)
{
    const Project& project = job.project;
    const Json& notes = project.settings->extras[notesKey];
    Database database(job);
    for (const Layout& layout : registries)
        addRegistry(database, project, layout);

    Cast cast{withFurther(levels, notes["levelColumns"]), withFurther(actors, notes["actorColumns"])};
    const TerrainTypes types(project);
    for (const Shared<Room>& room : inLevelOrder(project)) {
        if (!room->grid.isOrthogonal() || !room->heights.cells.empty())
            job.warnings.push_back(
                {fmt::format("the game has only flat, square cells, and so has those of '{}' as such", room->name)});
        const ResolvedRoom resolved = resolve(project, room, types);
        cast.addRoom(resolved);
        addChunks(database, resolved);
    }
    const std::span<const Json> order = notes["actors"].items();
    std::ranges::stable_sort(cast.actorRows, {}, [&](const std::vector<Json>& row) {
        return std::ranges::find(order, row[0]) - order.begin();
    });
    database.add(levels, "Level", std::string(levels.file), cast.levelColumns, std::move(cast.levelRows));
    database.add(actors, "Actor", std::string(actors.file), cast.actorColumns, std::move(cast.actorRows));

    ImageLibrary images;
    for (const auto& [name, sprite] : project.sprites)
        database.add(assets, "Asset_" + name, fmt::format("assets/{}.bejson", name), assets.columnList(),
                     {{name, dataUriOf(project, *sprite, images, job.warnings)}});
    for (const auto& [name, registry] : project.registries) {
        const bool isUsual = name == biomeTable || name == "Quests";
        if (std::ranges::count(registries, name, &Layout::entity) == 0 && name != assetsTable
            && !(isUsual && registry->table.rows.empty()))
            RW_CHECK(database.addOwn(name, registry->table));
    }
    database.finish(notes["name"].text().empty() ? project.settings->name : notes["name"].text());

    for (const auto& [name, site] : project.sites) {
        if (!site->links.empty())
            cast.losses.insert("links between rooms; only portals lead from one level to another");
    }
    warnOfTiledNotes(project, {}, job.warnings);
    for (const std::string& loss : cast.losses)
        job.warnings.push_back({"the game has no place for " + loss});
    return {};
}

} // namespace rw
