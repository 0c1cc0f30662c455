#include "core/check/checks.h"
#include "core/edit/references.h"

namespace rw {
namespace {

/// More would only hide the other problems. `registry validate` lists all.
constexpr std::size_t mostPerTable = 100;

} // namespace

void checkDuplicateKeys(const Project& project, Problems& problems)
{
    for (const auto& [name, registry] : project.registries) {
        const Table& table = registry->table;
        const std::optional<std::size_t> key = declaredKeyOf(project, name);
        const std::size_t most = problems.size() + mostPerTable;
        std::set<std::string> keys;
        for (std::size_t row = 0; key && row < table.rows.size() && problems.size() < most; ++row) {
            const Json value = table.cell(row, *key);
            if (value.isNull() || !keys.insert(toText(value)).second)
                problems.push_back(
                    {.severity = value.isNull() ? Problem::Severity::Warning : Problem::Severity::Error,
                     .message =
                         fmt::format("In row {} of {}, '{}': {}", row, name, table.columns()[*key].name,
                                     value.isNull() ? "the row has no key"
                                                    : fmt::format("an earlier row has the key {} too", toText(value))),
                     .table = name,
                     .row = row,
                     .column = *key});
        }
    }
}

} // namespace rw
