#pragma once

#include "core/registry/table.h"

/// Rows count from 0, in the order of the file.
namespace rw {

/// A lower-case version 4 UUID.
std::string newUuid(IdSource& ids);
/// Of any version and case.
bool looksLikeUuid(std::string_view text);

/// The text of a row with these cells, spaced like the table's last and with a new id if the table has them.
std::string newRowText(const Table& table, std::vector<Json> cells, IdSource& ids);
/// A row's text with a value for each column. Cells that have theirs already keep their spelling.
Result<std::string> rowWithCells(const TableFrame& frame, const std::string& row, std::span<const Json> values);

/// The same table with other rows. One that had none is opened up to take a row to a line.
Table withRows(const Table& table, std::vector<Shared<std::string>> rows);

/// `recordType` is for a table of several; with none it is the first.
Table withRowInserted(const Table& table, std::size_t row, IdSource& ids, const std::string& recordType = {});
/// The copy goes after it, with an id of its own.
Table withRowDuplicated(const Table& table, std::size_t row, IdSource& ids);
Table withRowsSwapped(const Table& table, std::size_t a, std::size_t b);
Table withoutRows(const Table& table, std::vector<std::size_t> rows);

} // namespace rw
