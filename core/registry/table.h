#pragma once

#include "core/base/id.h"
#include "core/base/persistent_list.h"
#include "core/base/result.h"
#include "core/base/shared.h"
#include "core/json/json.h"

namespace rw {

struct Column {
    std::string name;
    std::string type; ///< `string`, `integer`, `number`, `boolean`, `array` or `object`; any other is not checked.

    bool operator==(const Column&) const = default;
};

/// All of a BEJSON file but its rows.
struct TableFrame {
    std::string before; ///< The file's text up to the first row,
    std::string after;  ///< and after the last.
    std::string version;
    std::vector<std::string> recordTypes;
    std::vector<Column> columns;
    std::optional<std::size_t> idCell; ///< Where a row of version 105 keeps the id that no column declares.

    bool operator==(const TableFrame&) const = default;
};

/// A BEJSON file. Games read these by position and people diff them, so it is held as its own source text, cut into
/// rows: an edit replaces the characters of one cell and no others.
struct Table {
    Shared<TableFrame> frame;
    PersistentList<Shared<std::string>> rows; ///< The text between the commas, white space included.

    const std::vector<Column>& columns() const { return frame->columns; }
    std::optional<std::size_t> findColumn(std::string_view name) const;

    /// A value for each column. Cells that a short row lacks are null.
    std::vector<Json> cells(std::size_t row) const;
    /// The same values as an object, by column name.
    Json record(std::size_t row) const;
    /// The same table with one cell changed. A short row is padded with nulls as far as that cell.
    Result<Table> withCell(std::size_t row, std::size_t column, const Json& value) const;

    /// The same table with a row of nulls at the end, indented like the last, and with an id if its version wants one.
    Result<Table> withEmptyRow(IdSource& ids) const;

    /// The whole file.
    std::string text() const;

    bool operator==(const Table&) const = default;
};

} // namespace rw
