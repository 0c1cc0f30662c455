#pragma once

#include "core/merge/frame_merge.h"

namespace rw {

/// A table's rows by what tells them apart: their ids, else their first cells.
class KeyedRows {
public:
    explicit KeyedRows(const Table& keyed);

    const Table& table;
    const ColumnIndex columns;
    std::vector<std::string> order; ///< Each row's key.
    std::map<std::string, std::size_t> rows;

    bool has(const std::string& key) const { return rows.contains(key); }
    /// A row's values for these columns, with null for those that the table lacks.
    std::vector<Json> cellsFor(std::size_t row, const std::vector<Column>& wanted) const;

    /// Gives each row the key that it has in the base, though its first cell has changed or other rows have it too.
    void follow(const KeyedRows& base);

private:
    void rekey(const std::string& key, const std::string& newKey);
    void followRenames(const KeyedRows& base);
    void followRepeats(const KeyedRows& base);

    std::map<std::string, std::vector<std::size_t>> m_groups; ///< The rows that would share a key.
};

} // namespace rw
