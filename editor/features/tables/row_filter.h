#pragma once

#include "core/registry/table.h"

#include <QStringList>

namespace rw::editor {

/// What the box above a table asks of a row. Each word must be somewhere in it, and each comparison of a column, such
/// as `atk>5` or `name = "old man"`, must hold. The signs are `<`, `<=`, `>`, `>=`, `=`, `!=`, and `:` for "contains".
class RowFilter {
public:
    RowFilter(const Table& table, const QString& text);

    bool passes(const Table& table, std::size_t row) const;

private:
    struct Comparison {
        std::size_t column;
        QString sign;
        QString value;

        bool holdsFor(const Json& cell) const;
    };

    QStringList m_words;
    std::vector<Comparison> m_comparisons;
};

} // namespace rw::editor
