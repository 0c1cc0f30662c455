#include "core/check/problems.h"
#include "core/edit/object_edits.h"
#include "core/edit/references.h"

#include <set>

namespace rw {
namespace {

std::set<std::string> keysOf(const Project& project, const Reference& reference)
{
    std::set<std::string> keys{"null", "\"\"", toText(solidTerrain)};
    for (std::size_t row = 0; row < project.registry(reference.target)->table.rows.size(); ++row)
        keys.insert(toText(reference.keyOf(project, row)));
    return keys;
}

} // namespace

std::vector<DanglingCell> danglingCells(const Project& project)
{
    std::vector<DanglingCell> dangling;
    for (const Reference& reference : allReferences(project)) {
        const std::set<std::string> keys = keysOf(project, reference);
        const Table& table = project.registry(reference.table)->table;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (const std::string key = toText(table.cell(row, reference.column)); !keys.contains(key))
                dangling.push_back({reference.table, row, reference.column,
                                    fmt::format("{} is not a row of {}", key, reference.target)});
        }
    }
    return dangling;
}

void checkRowReferences(const Project& project, Problems& problems)
{
    for (const DanglingCell& cell : danglingCells(project))
        problems.push_back({.message = fmt::format("In row {} of {}, {}", cell.row, cell.table, cell.cause),
                            .table = cell.table,
                            .row = cell.row,
                            .column = cell.column});

    std::map<std::string, std::set<std::string>> keys;
    const auto lacks = [&](const std::string& table, const Json& key) {
        if (!keys.contains(table) && project.registry(table) && !project.registry(table)->table.columns().empty())
            keys[table] = keysOf(project, {.target = table, .targetColumn = keyColumnOf(project, table)});
        return keys.contains(table) && !keys[table].contains(toText(key));
    };
    for (const auto& entry : project.rooms) {
        forEachObject(*entry.second, [&](const Layer&, const Object& object) {
            const ObjectClass* kind = project.settings->classNamed(project.classOf(object));
            for (const Property& property : object.properties) {
                const Field* field = kind ? kind->field(property.name) : nullptr;
                for (const Json& key :
                     property.value.isArray() ? property.value.items() : std::span(&property.value, 1)) {
                    if (field && field->valueType() == "enum" && !key.isNull()
                        && std::ranges::count(field->options, key.text()) == 0)
                        problems.push_back({Problem::Severity::Warning,
                                            fmt::format("'{}' of {} is {}, which is not one of its options",
                                                        property.name, object.label(), toText(key)),
                                            Subject{Subject::Kind::Room, entry.first}});
                    if (field && field->valueType() == "row" && lacks(field->registry, key))
                        problems.push_back({Problem::Severity::Error,
                                            fmt::format("'{}' of {} is {}, which is not a row of {}", property.name,
                                                        object.label(), toText(key), field->registry),
                                            Subject{Subject::Kind::Room, entry.first}});
                }
            }
        });
    }
}

} // namespace rw
