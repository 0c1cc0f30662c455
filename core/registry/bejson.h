#pragma once

#include "core/registry/table.h"

#include <array>

namespace rw {

inline constexpr std::array<std::string_view, 6> bejsonVersions{"104", "104a", "104db", "105", "105a", "105db"};
/// What every file must say, whoever wrote it.
inline constexpr std::string_view formatCreator = "Elton Boehnen";

/// Whether a key at the top of a file is one of the format's own.
bool isBuiltInKey(std::string_view key);

/// Reads versions 104, 104a, 104db, 105, 105a and 105db, and the dialect of 105 whose row ids are a declared column.
/// Also the loose forms: `fields` or `header.fields`, with `values`. `Table::text()` gives back the same bytes.
Result<Table> readBejson(std::string_view text);

/// What a new table is made from.
struct TableDraft {
    std::string version = "104";
    Json headers; ///< Written between the format's own keys and the record type.
    std::string recordType;
    std::vector<Column> columns;
    std::vector<std::vector<Json>> rows;
};

/// A strictly valid file, with a line for each column and each row.
Table newTable(const TableDraft& draft);

/// `columns`, the names, and `rows`, without undeclared ids.
Json tableAsJson(const Table& table);

} // namespace rw
