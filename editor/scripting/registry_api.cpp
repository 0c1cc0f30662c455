#include "core/edit/lookup.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/column_edits.h"
#include "editor/scripting/bindings.h"

namespace rw::tools {
namespace {

const Table& ownTable(const Call& call)
{
    return call.must(lookUp(call.project().registries, call.self.name, "the project", "registry"))->table;
}

/// Rows count from 1 here, as Lua's lists do.
std::size_t rowGiven(const Call& call)
{
    const int row = call.whole(1);
    if (row < 1 || std::cmp_greater(row, ownTable(call).rows.size()))
        runtime::refuse(call.lua, "{} has the rows 1 to {}, and no row {}", call.self.name, ownTable(call).rows.size(),
                        row);
    return static_cast<std::size_t>(row - 1);
}

std::size_t columnNamed(const Call& call, const std::string& name)
{
    const std::optional<std::size_t> column = ownTable(call).findColumn(name);
    if (!column)
        runtime::refuse(call.lua, "{} has no column '{}'", call.self.name, name);
    return *column;
}

/// To Lua an empty list and an empty object are one, and a whole number may have a point.
Json fitted(const Call& call, std::size_t column, const Json& value)
{
    const std::string& type = ownTable(call).columns()[column].type;
    const double number = value.number().value_or(0.5);
    Json own = type == "object" && value.isArray() && value.empty() ? Json::object()
               : type == "integer" && number == std::floor(number) && std::abs(number) < 1e15
                   ? Json(static_cast<long long>(number))
                   : value;
    const bool fits = type == "string"    ? own.isString()
                      : type == "integer" ? own.integer().has_value()
                      : type == "number"  ? own.number().has_value()
                      : type == "boolean" ? own.kind() == Json::Kind::Boolean
                      : type == "array"   ? own.isArray()
                                          : type != "object" || own.isObject();
    if (!fits && !own.isNull())
        runtime::refuse(call.lua, "the column '{}' is of the type {}, and cannot hold {}",
                        ownTable(call).columns()[column].name, type, toText(own));
    return own;
}

Reply listRows(Call& call)
{
    const Table& table = ownTable(call);
    lua_createtable(call.lua, static_cast<int>(table.rows.size()), 0);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        call.charge(20.0 * static_cast<double>(table.columns().size()));
        runtime::push(call.lua, runtime::valueOf(table.record(row)));
        lua_rawseti(call.lua, -2, static_cast<lua_Integer>(row) + 1);
    }
    return Reply::OnStack{};
}

Reply listColumns(Call& call)
{
    Json list = Json::array();
    for (const Column& column : ownTable(call).columns())
        list.push(Json().add("name", column.name).add("type", column.type));
    return list;
}

Reply findRow(Call& call)
{
    const std::string& name = call.self.name;
    call.charge(20.0 * static_cast<double>(ownTable(call).rows.size()));
    const std::optional<std::size_t> row =
        ownTable(call).columns().empty()
            ? std::nullopt
            : Reference{.target = name, .targetColumn = keyColumnOf(call.project(), name)}.rowOf(call.project(),
                                                                                                 call.json(1));
    return row ? Reply(*row + 1) : Reply();
}

Reply addRow(Call& call)
{
    luaL_checktype(call.lua, call.indexOf(1), LUA_TTABLE);
    const Json given = call.json(1);
    if (given.isArray() && !given.empty())
        runtime::refuse(call.lua, "a row is a table by the names of its columns");
    Json record = Json::object();
    for (const std::string& name : given.keys())
        record.add(name, fitted(call, columnNamed(call, name), given[name]));
    call.edit(addRecord(call.project(), call.self.name, record, call.session.ids));
    return ownTable(call).rows.size();
}

Reply addColumn(Call& call)
{
    if (std::ranges::count(columnTypes, call.text(2)) == 0)
        runtime::refuse(call.lua, "'{}' is not string, integer, number, boolean, array or object", call.text(2));
    return call.edit(
        withTable(call.project(), call.self.name,
                  call.must(withColumnAdded(ownTable(call), call.text(1), call.text(2), call.session.ids))));
}

} // namespace

Members registryMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return call.self.name; }},
        {"count", field, [](Call& call) -> Reply { return ownTable(call).rows.size(); }},
        {"columns", method, listColumns},
        {"add_column", method, addColumn},
        {"rows", method, listRows},
        {"row", method, [](Call& call) -> Reply { return ownTable(call).record(rowGiven(call)); }},
        {"find", method, findRow},
        {"set_cell", method,
         [](Call& call) {
             const std::size_t column = columnNamed(call, call.text(2));
             return call.edit(setCellAndUses(call.project(), call.self.name, rowGiven(call), column,
                                             fitted(call, column, call.json(3))));
         }},
        {"add_row", method, addRow},
        {"remove_row", method,
         [](Call& call) { return call.edit(deleteRows(call.project(), call.self.name, {rowGiven(call)})); }},
        {"remove", method, [](Call& call) { return call.edit(removeTable(call.project(), call.self.name)); }}};
    return members;
}

} // namespace rw::tools
