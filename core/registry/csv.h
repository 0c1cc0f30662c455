#pragma once

#include "core/registry/delimited.h"
#include "core/registry/table.h"

namespace rw {

/// A line of column names, and then the rows. Undeclared ids are left out.
std::string tableAsCsv(const Table& table, char separator);

// These two take what delimitedText() gives.

/// The table `like`, with the file's rows in place of its own. Columns are found by name. A row whose key is there
/// already keeps its id, its spelling and the cells that the file has no column for.
Result<Table> tableFromCsv(std::string_view text, const Table& like, std::size_t keyColumn, IdSource& ids,
                           Warnings& warnings);
/// A new table of this record type, each of whose columns has the narrowest type that loses nothing. Where a few cells
/// keep a column of numbers or flags from being one, they are warned of.
Result<Table> tableFromCsv(std::string_view text, const std::string& recordType, Warnings& warnings);

/// What a number such as 1,234 or 1.234 is taken to mean.
enum class DecimalMark { Point, Comma, Unknown };

/// A cell from a spreadsheet, as a value of the column.
Result<Json> parseDelimitedCell(const Column& column, const DelimitedCell& cell, DecimalMark mark);

} // namespace rw
