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

/// By column, for the columns of numbers that have any, over `count` of the table's rows.
std::map<std::size_t, Spread> spreadsOf(const Table& table, int count, const std::function<std::size_t(int)>& rowAt);
bool holdsNumbers(const Column& column);

} // namespace rw::editor
