#include "core/issues/pins.h"

#include "core/edit/object_edits.h"
#include "core/edit/references.h"
#include "core/edit/room_origin.h"
#include "core/geometry/shapes.h"
#include "core/model/layer_groups.h"

namespace rw {
namespace {

/// Tells a row whose key has been changed.
std::string digestBesidesKey(const Table& table, std::size_t row, std::size_t key)
{
    Id digest;
    const std::vector<Json> cells = table.cells(row);
    for (std::size_t column = 0; column < cells.size(); ++column)
        digest = column == key || cells[column].isNull() ? digest : digest.derive(toText(cells[column]));
    return digest ? digest.text() : "";
}

} // namespace

Json pinAt(const Room& room, Point cell)
{
    return Json()
        .add("room", room.id.text())
        .add("cell", cell + movedOrigin(room))
        .add("was", fmt::format("{} at {},{}", room.name, cell.x, cell.y));
}

Json pinOn(const Room& room, const Object& object)
{
    return Json()
        .add("room", room.id.text())
        .add("object", object.id.text())
        .add("was", fmt::format("{} in {}", object.label(), room.name));
}

Json pinOn(const Project& project, const std::string& table, std::size_t row)
{
    const Table& own = project.registry(table)->table;
    const std::size_t key = keyColumnOf(project, table);
    Json pin = Json().add("table", table).add("key", own.cell(row, key)).addUnless({}, "rowId", own.rowId(row));
    return pin.addUnless("", "rest", digestBesidesKey(own, row, key))
        .add("was", fmt::format("{} of {}", own.cell(row, key).text(), table));
}

PinFinder::PinFinder(const Project& project) : m_project(project)
{
    for (const auto& [name, room] : project.rooms)
        m_rooms.emplace(room->id, room.get());
}

Pinned PinFinder::findRow(const Json& pin) const
{
    const std::string& name = pin["table"].text();
    const Registry* registry = m_project.registry(name);
    if (!registry || registry->table.columns().empty())
        return {};
    const Table& table = registry->table;
    const std::size_t key = keyColumnOf(m_project, name);
    const std::function<bool(std::size_t)> tests[] = {
        [&](std::size_t row) { return pin.find("rowId") && table.rowId(row) == pin["rowId"]; },
        [&](std::size_t row) { return table.cell(row, key) == pin["key"]; },
        [&](std::size_t row) { return pin.find("rest") && digestBesidesKey(table, row, key) == pin["rest"].text(); }};
    for (const auto& test : tests) {
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (test(row))
                return {.text = fmt::format("{} of {}", table.cell(row, key).text(), name), .table = name, .row = row};
        }
    }
    return {};
}

Pinned PinFinder::find(const Json& pin) const
{
    if (pin.isNull())
        return {};
    const auto known = m_rooms.find(Id::parse(pin["room"].text()).value_or(Id{}));
    const Room* room = known == m_rooms.end() ? nullptr : known->second;
    Pinned pinned = findRow(pin);
    if (const std::optional<Id> id = Id::parse(pin["object"].text())) {
        const FoundObject there = room ? findObject(*room, *id) : FoundObject{};
        if (const auto [holder, layer, object] = there.object ? there : findObject(m_project, *id); object)
            pinned = {.text = fmt::format("{} in {}", object->label(), holder->name),
                      .room = holder->name,
                      .position = boundsOf(object->outline()).centre() + offsetOf(*holder, *layer),
                      .object = *id};
    } else if (room) {
        if (const Point cell = rounded(toVec(pin["cell"]).value_or(Vec{})) - movedOrigin(*room);
            room->cells().contains(cell))
            pinned = {.text = fmt::format("{} at {},{}", room->name, cell.x, cell.y),
                      .room = room->name,
                      .position = room->relief().centreOf(cell)};
    }
    return pinned.text.empty() ? Pinned{pin["was"].text() + ", which is gone", true} : pinned;
}

} // namespace rw
