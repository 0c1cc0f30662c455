#include "importers/mfdb/game.h"

#include "core/base/limits.h"
#include "core/edit/blank_project.h"
#include "core/edit/registry_edits.h"
#include "core/foreign/game_layout.h"
#include "core/registry/column_edits.h"
#include "core/registry/manifest.h"
#include "core/registry/normalizing.h"
#include "core/registry/row_edits.h"

namespace rw::mfdb {
namespace {

KeyGrid gridOf(const Source& source, const Level& level, const std::map<std::pair<int, int>, std::string>& cells,
               const std::string& base)
{
    KeyGrid grid;
    const std::uint16_t usual = grid.cellFor(base).value_or(0);
    Grid<std::uint16_t>::Draft draft(Grid<std::uint16_t>::fromRows(
        level.size, [&](int, std::span<std::uint16_t> row) { std::ranges::fill(row, usual); }));
    for (const auto& [place, key] : cells) {
        if (const Point cell(place.second, place.first); Rect::at({}, level.size).contains(cell))
            draft.set(cell, grid.cellFor(key).value_or(0));
        else
            source.warn(fmt::format("tiles outside the size of the level '{}' are left out", level.id));
    }
    grid.cells = draft.finish();
    return grid;
}

Room roomOf(const Source& source, const Level& level, const std::string& name, Id id)
{
    Room room{.id = id,
              .name = name,
              .size = level.size,
              .tileSize = level.tileSize,
              .background = level.background,
              .victory = level.victory,
              .properties = level.properties};
    room.layers.emplace_back(
        Layer{id.derive("terrain"), "Terrain", TerrainLayer{gridOf(source, level, level.terrain, level.base)}});
    for (const auto& [layer, cells] : level.dataLayers)
        room.layers.emplace_back(
            Layer{id.derive("data").derive(layer), layer, DataLayer{gridOf(source, level, cells, "")}});
    std::vector<Shared<Object>> objects;
    std::set<Id> used;
    for (Object object : level.objects) {
        for (object.id = id.derive("actor").derive(object.name); !used.insert(object.id).second;)
            object.id = object.id.derive("again");
        objects.emplace_back(std::move(object));
    }
    room.layers.emplace_back(
        Layer{id.derive("objects"), "Objects", ObjectLayer{.objects = PersistentList(std::move(objects))}});
    return room;
}

Result<Table> withRowsOf(Table own, const Table& other, IdSource& ids)
{
    std::vector<std::size_t> places;
    for (const Column& column : other.columns()) {
        if (!sameColumn(own, column.name)) {
            RW_TRY(own, withColumnAdded(own, column.name, column.type, ids));
        }
        places.push_back(*sameColumn(own, column.name));
    }
    std::map<std::string, std::size_t> rows;
    for (std::size_t row = 0; !places.empty() && row < own.rows.size(); ++row)
        rows.emplace(own.cell(row, places[0]).text(), row);
    for (std::size_t row = 0; !places.empty() && row < other.rows.size(); ++row) {
        const std::vector<Json> cells = other.cells(row);
        const auto [found, isNew] = rows.emplace(cells[0].text(), own.rows.size());
        if (isNew)
            own = withRowInserted(own, own.rows.size(), ids);
        for (std::size_t column = 0; column < places.size(); ++column) {
            RW_TRY(own, own.withCell(found->second, places[column], cells[column]));
        }
    }
    return own;
}

} // namespace

const Table* Source::take(const std::string& name)
{
    taken.insert(name);
    return tables.registry(name) ? &tables.registry(name)->table : nullptr;
}

Result<std::map<std::string, std::string>> addLevels(Source& source, const std::vector<Level>& levels,
                                                     const std::string& name)
{
    std::map<std::string, std::string> rooms;
    Site site;
    int left = 0;
    for (const Level& level : levels) {
        if (const Result<> fits = checkRoomSize(level.size, level.tileSize); !fits)
            return fail("the level '{}': {}", level.id, fits.error().cause);
        if (rooms.contains(level.id))
            return fail("there are two levels named '{}'", level.id);
        RW_TRY(const std::string room,
               source.job.place(
                   &Project::rooms, "room", level.id, source.job.partOf(source.path, level.id),
                   [&](const std::string& own, Id id) { return Result<Room>(roomOf(source, level, own, id)); }));
        source.job.noteRoom(rooms[level.id] = room, level.id, source.path);
        site.instances = site.instances.with(
            room, Instance{.room = room, .position = {left, 0}, .order = static_cast<int>(rooms.size())});
        // Only portals lead from one level to another, so they stand apart.
        left = std::min(left + (level.size.x + 4) * level.tileSize.x, limits::coordinate);
    }
    RW_CHECK(source.job.addSiteAndWorld(site, name, source.path));
    return rooms;
}

Result<> mergeTable(Source& source, const std::string& name, const Table& table)
{
    Project& project = source.job.project();
    Settings settings = *project.settings;
    Json notes = settings.extras[notesKey];
    const std::string digest = Id{}.derive(table.text()).text();
    if (project.registry(name) && notes["imported"][name].text() == digest)
        return {};
    static const Project blank = blankProject("");
    const bool untouched = !project.registry(name)
                           || (blank.registry(name) && blank.registry(name)->table == project.registry(name)->table
                               && source.job.startedEmpty);
    if (!project.registry(name)) {
        RW_TRY(project, addTable(project, name, source.job.ids));
    }
    const Table own = project.registry(name)->table;
    RW_TRY(Table merged, untouched ? withHeader(table, "Parent_Hierarchy", own.frame->header["Parent_Hierarchy"])
                                   : withRowsOf(own, table, source.job.ids));
    if (untouched) {
        RW_TRY(merged, normalized(merged, name, source.job.ids));
        if (!merged.frame->hasRecordTypes()) {
            RW_TRY(merged, withHeader(merged, "Records_Type", Json::array().push(name)));
        }
        if (!merged.columns().empty()) {
            RW_TRY(project.manifest,
                   withManifestCell(*project.manifest, name, "primary_key", merged.columns()[0].name));
        }
    }
    RW_TRY(project, withTable(project, name, std::move(merged)));
    settings.extras.set(notesKey, notes.set("imported", Json(notes["imported"]).set(name, digest)));
    project = project.with(std::move(settings));
    return {};
}

} // namespace rw::mfdb
