#pragma once

#include "core/registry/table.h"

#include <array>
#include <map>
#include <set>
#include <unordered_map>

namespace rw {

/// Finds a table's columns by name, however many it has.
class ColumnIndex {
public:
    explicit ColumnIndex(const Table& table);
    std::optional<std::size_t> operator[](const std::string& name) const;

private:
    std::unordered_map<std::string, std::size_t> m_columns;
};

/// Record types may each have a column of one name. For the time of a merge, those get names that tell them apart.
class DistinctNames {
public:
    explicit DistinctNames(std::span<const Table> tables);
    Result<Table> given(Table table) const;
    Result<Table> takenBack(Table table) const;

private:
    std::set<std::string> m_repeated;
    mutable std::map<std::string, std::string> m_originals;
};

/// Base, ours and theirs, each with the columns that either side has renamed under their new names.
Result<std::array<Table, 3>> withSharedRenames(std::array<Table, 3> tables);
/// With the other side's changes to headers and columns. It fails if both have changed one of them differently.
Result<Table> withFrameOf(Table table, const Table& base, const Table& other, IdSource& ids);

} // namespace rw
