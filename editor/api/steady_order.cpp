#include "editor/api/steady_order.h"

namespace rw::editor {

std::function<std::vector<Row>()> inSteadyOrder(const Selection& selection, std::function<std::vector<Row>()> rowsOf)
{
    return [&selection, rowsOf = std::move(rowsOf), places = std::map<QString, std::size_t>()]() mutable {
        std::vector<Row> rows = rowsOf();
        if (selection.isEditing() && rows.size() == places.size()
            && std::ranges::all_of(rows, [&](const Row& row) { return places.contains(row.look.label); }))
            std::ranges::stable_sort(rows, {}, [&](const Row& row) { return places[row.look.label]; });
        places.clear();
        for (const Row& row : rows)
            places.emplace(row.look.label, places.size());
        return rows;
    };
}

} // namespace rw::editor
