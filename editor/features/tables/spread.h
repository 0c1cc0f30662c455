#pragma once

#include "core/registry/table.h"
#include "editor/ui/paint_context.h"

#include <functional>
#include <map>

namespace rw::editor {

/// How the numbers of a column are spread.
struct Spread {
    std::vector<double> values; ///< In order.
    bool isSample = false;      ///< Of evenly spaced rows, since the table is long.

    /// A histogram, with the bar that has `marked` in the accent's colour.
    void draw(const PaintContext& context, const Box& box, std::optional<double> marked = {}) const;
    /// Its least, median and most.
    QString summary() const;
};

/// Those of a table's columns. They are worked out again only if a row that they come from has changed.
class Spreads {
public:
    /// Null for a column with no numbers in `count` of the table's rows.
    const Spread* of(std::size_t column, const Table& table, int count, const std::function<std::size_t(int)>& rowAt);
    /// Call it when the table, or which of its rows count, has changed.
    void invalidate() { m_isCurrent = false; }

private:
    bool m_isCurrent = false;
    std::optional<Table> m_sample;
    std::map<std::size_t, Spread> m_spreads;
};

bool holdsNumbers(const Column& column);

} // namespace rw::editor
