#pragma once

#include "core/registry/table.h"

#include <functional>

/// Only appending a column is safe for a game that reads by position.
namespace rw {

/// Has `change` edit the file's text without its rows. The offsets of the frame's values are in that text.
Result<Table> withFrameText(const Table& table, const std::function<std::string(std::string)>& change);
Table withEachRow(const Table& table, const std::function<std::string(std::string)>& change);
/// Sets a key of a column's field, without asking whether the table can have that value there.
Result<Table> withFieldKey(const Table& table, std::size_t column, std::string_view key, const std::string& value);
/// With nulls, as far as the table's row length.
std::string paddedRow(std::string row, std::size_t length);

/// At the end, and null in every row. `owner` is for a table of several record types; with none it is the first.
Result<Table> withColumnAdded(const Table& table, const std::string& name, const std::string& type, IdSource& ids,
                              const std::string& owner = {});
Result<Table> withColumnRenamed(const Table& table, std::size_t column, const std::string& name);
/// Converts every cell, or names the first that cannot be.
Result<Table> withColumnRetyped(const Table& table, std::size_t column, const std::string& type);
Result<Table> withColumnMoved(const Table& table, std::size_t column, std::size_t to);
Result<Table> withoutColumn(const Table& table, std::size_t column);

} // namespace rw
