#include "core/check/problems.h"
#include "core/edit/references.h"
#include "core/registry/validation.h"

#include <set>

namespace rw {
namespace {

/// More would only hide the other problems. `registry validate` lists all.
constexpr std::size_t mostPerTable = 100;

} // namespace

void checkCellValues(const Project& project, Problems& problems)
{
    for (const auto& entry : project.registries) {
        const Table& table = entry.second->table;
        const std::optional<std::size_t> key = declaredKeyOf(project, entry.first);
        const std::size_t most = problems.size() + mostPerTable;
        std::set<std::string> keys;
        for (std::size_t row = 0; row < table.rows.size() && problems.size() < most; ++row) {
            const std::vector<Json> cells = table.cells(row);
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const Json& value = cells[column];
                const Column& field = table.columns()[column];
                std::string fault = faultOfCell(field, value);
                const auto severity = fault.empty() ? Problem::Severity::Warning : Problem::Severity::Error;
                if (fault.empty() && column == key && (value.isNull() || !keys.insert(toText(value)).second))
                    fault = value.isNull() ? "the row has no key"
                                           : fmt::format("an earlier row has the key {} too", toText(value));
                if (fault.empty() && field.name == "fallback_color" && !value.text().empty()
                    && !Color::parse(value.text()))
                    fault = fmt::format("{} is not a colour such as #ff8800", toText(value));
                if (!fault.empty())
                    problems.push_back(
                        {.severity = severity,
                         .message = fmt::format("In row {} of {}, '{}': {}", row, entry.first, field.name, fault),
                         .table = entry.first,
                         .row = row,
                         .column = column});
            }
        }
    }
}

} // namespace rw
