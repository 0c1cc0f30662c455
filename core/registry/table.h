#pragma once

#include "core/base/id.h"
#include "core/base/persistent_list.h"
#include "core/base/result.h"
#include "core/base/shared.h"
#include "core/json/json.h"

#include <array>

namespace rw {

inline constexpr std::array<std::string_view, 6> columnTypes{"string",  "integer", "number",
                                                             "boolean", "array",   "object"};
/// In a table of several record types: the name of column 0, and the key by which a field says whose it is.
inline constexpr std::string_view recordTypeKey = "Record_Type_Parent";

struct Column {
    std::string name;
    std::string type; ///< One of `columnTypes`; any other is not checked.
    Json field;       ///< All that the file says of it. Its offset is in the frame's text.

    /// Empty if all record types share it.
    const std::string& owner() const { return field[recordTypeKey].text(); }

    bool operator==(const Column&) const = default;
};

/// All of a BEJSON file but its rows.
struct TableFrame {
    std::string before;  ///< The file's text up to the first row,
    std::string after;   ///< and after the last.
    Json header;         ///< The two together, parsed.
    std::string version; ///< Empty in the loose forms that tutorials use.
    std::vector<std::string> recordTypes;
    std::vector<Column> columns;
    std::optional<std::size_t> idCell; ///< Where a row of version 105 keeps the id that no column declares.

    bool hasRecordTypes() const { return version.ends_with("db"); }
    /// The dialect of 105 in which a row's id is a declared column.
    bool declaresIds() const { return version.starts_with("105") && !idCell; }
    /// The list of fields, wherever this form keeps it.
    const Json& fields() const;
    std::size_t cellOf(std::size_t column) const { return idCell && column >= *idCell ? column + 1 : column; }
    std::size_t rowLength() const { return columns.size() + (idCell ? 1 : 0); }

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
    Json cell(std::size_t row, std::size_t column) const;
    /// As the file spells it.
    std::string cellSource(std::size_t row, std::size_t column) const;
    /// The undeclared id of version 105; null in any other.
    Json rowId(std::size_t row) const;
    /// The values as an object, by column name.
    Json record(std::size_t row) const;

    /// The same table with one cell changed. A short row is padded with nulls as far as that cell.
    Result<Table> withCell(std::size_t row, std::size_t column, const Json& value) const;

    /// The whole file.
    std::string text() const;

    bool operator==(const Table&) const = default;
};

} // namespace rw
