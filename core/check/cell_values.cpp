#include "core/check/checks.h"
#include "core/edit/registry_edits.h"
#include "core/registry/cell_text.h"
#include "core/registry/validation.h"

namespace rw {
namespace {

/// For a value that is only spelled as another type, such as "12" for 12.
Fix respelling(const std::string& table, std::size_t row, std::size_t column, const Column& field, const Json& value)
{
    const Result<Json> parsed = parseCell(field, cellText(value));
    if (!parsed || *parsed == value || !faultOfCell(field, *parsed).empty())
        return {};
    return {"Make it " + toText(*parsed),
            [=](const Project& project, IdSource&) { return setCell(project, table, row, column, *parsed); }, true};
}

} // namespace

void checkCellValues(const Project& project, Problems& problems)
{
    for (const auto& entry : project.registries) {
        const Table& table = entry.second->table;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const std::vector<Json> cells = table.cells(row);
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const Json& value = cells[column];
                const Column& field = table.columns()[column];
                std::string fault = faultOfCell(field, value);
                const auto severity = fault.empty() ? Problem::Severity::Warning : Problem::Severity::Error;
                if (fault.empty() && field.name == "fallback_color" && !value.text().empty()
                    && !Color::parse(value.text()))
                    fault = fmt::format("{} is not a colour such as #ff8800", toText(value));
                if (!fault.empty())
                    problems.push_back(
                        {.severity = severity,
                         .message = fmt::format("In row {} of {}, '{}': {}", row, entry.first, field.name, fault),
                         .table = entry.first,
                         .row = row,
                         .column = column,
                         .fix = respelling(entry.first, row, column, field, value)});
            }
        }
    }
}

} // namespace rw
