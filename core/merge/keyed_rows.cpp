#include "core/merge/keyed_rows.h"

namespace rw {
namespace {

long differingCells(const std::vector<Json>& before, const std::vector<Json>& now)
{
    long count = 0;
    for (std::size_t column = 0; column < before.size(); ++column)
        count += before[column] != now[column] ? 1 : 0;
    return count;
}

std::string textOf(const std::vector<Json>& cells)
{
    std::string text;
    for (const Json& cell : cells)
        text.append(toText(cell)) += ',';
    return text;
}

/// Looks at only so many, so that a table with one key for all its rows is not compared each with each.
std::size_t takeMostAlike(std::multimap<std::string, std::size_t>& rows, const Table& table,
                          const std::vector<Json>& cells)
{
    const auto end = std::next(rows.begin(), std::min<std::ptrdiff_t>(std::ssize(rows), 64));
    const auto unlike = [&](const auto& row) { return differingCells(table.cells(row.second), cells); };
    return rows.extract(std::ranges::min_element(rows.begin(), end, {}, unlike)).mapped();
}

/// In a table of several record types, the type and the first cell that the row has.
std::string plainKeyOf(const Table& table, std::size_t row)
{
    if (const Json id = table.rowId(row); !id.isNull() || table.columns().empty())
        return id.text();
    const auto shown = [](const Json& cell) { return cell.isString() || cell.isNull() ? cell.text() : toText(cell); };
    if (!table.frame->hasRecordTypes())
        return shown(table.cell(row, 0));
    const std::vector<Json> cells = table.cells(row);
    const auto first = std::find_if(cells.begin() + 1, cells.end(), [](const Json& cell) { return !cell.isNull(); });
    return shown(cells[0]) + (first == cells.end() ? "" : shown(*first));
}

} // namespace

KeyedRows::KeyedRows(const Table& keyed) : table(keyed), columns(keyed)
{
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        std::string key = plainKeyOf(table, row);
        std::vector<std::size_t>& group = m_groups[key];
        group.push_back(row);
        while (!rows.emplace(key, row).second)
            key = fmt::format("{} ({})", key, group.size());
        order.push_back(std::move(key));
    }
}

std::vector<Json> KeyedRows::cellsFor(std::size_t row, const std::vector<Column>& wanted) const
{
    std::vector<Json> own = table.cells(row);
    std::vector<Json> cells(wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (const std::optional<std::size_t> column = columns[wanted[index].name])
            cells[index] = std::move(own[*column]);
    }
    return cells;
}

void KeyedRows::follow(const KeyedRows& base)
{
    followRepeats(base);
    followRenames(base);
}

void KeyedRows::rekey(const std::string& key, const std::string& newKey)
{
    const std::size_t row = rows.extract(key).mapped();
    rows[order[row] = newKey] = row;
}

/// A row that follows the same row as one that has gone, and is mostly the same, is that one with another key. An id
/// never changes, so a row with a new one is a new row.
void KeyedRows::followRenames(const KeyedRows& base)
{
    for (std::size_t row = 0; row < order.size(); ++row) {
        const std::size_t old = row == 0                   ? 0
                                : base.has(order[row - 1]) ? base.rows.at(order[row - 1]) + 1
                                                           : base.order.size();
        if (base.has(order[row]) || old >= base.order.size() || has(base.order[old])
            || (!table.rowId(row).isNull() && !base.table.rowId(old).isNull()))
            continue;
        const std::vector<Json> before = base.table.cells(old);
        const long differing = differingCells(before, cellsFor(row, base.table.columns()));
        if (differing <= 1 || 3 * differing <= std::ssize(before) - std::ranges::count_if(before, &Json::isNull))
            rekey(order[row], base.order[old]);
    }
}

/// Rows that share a key are told apart by their cells: the same ones first, and then the most alike.
void KeyedRows::followRepeats(const KeyedRows& base)
{
    for (const auto& [plain, group] : m_groups) {
        const std::vector<std::size_t> olds =
            base.m_groups.contains(plain) ? base.m_groups.at(plain) : std::vector<std::size_t>();
        if (std::max(group.size(), olds.size()) < 2)
            continue;
        std::multimap<std::string, std::size_t> unpaired;
        for (const std::size_t old : olds)
            unpaired.emplace(textOf(base.table.cells(old)), old);
        std::vector<std::size_t> changed;
        for (const std::size_t row : group) {
            rows.erase(order[row]);
            const std::string text = textOf(cellsFor(row, base.table.columns()));
            if (const auto same = unpaired.lower_bound(text); same != unpaired.end() && same->first == text)
                order[row] = base.order[unpaired.extract(same).mapped()];
            else
                changed.push_back(row);
        }
        for (const std::size_t row : changed)
            order[row] = unpaired.empty()
                             ? fmt::format("{} {}", plain, textOf(table.cells(row)))
                             : base.order[takeMostAlike(unpaired, base.table, cellsFor(row, base.table.columns()))];
        for (const std::size_t row : group) {
            while (!rows.emplace(order[row], row).second)
                order[row] += '+';
        }
    }
}

} // namespace rw
