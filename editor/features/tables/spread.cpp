#include "editor/features/tables/spread.h"

#include "core/base/text.h"
#include "editor/ui/tr.h"

#include <QPainter>

namespace rw::editor {
namespace {

std::map<std::size_t, Spread> spreadsOf(const Table& table)
{
    std::map<std::size_t, Spread> spreads;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::vector<Json> cells = table.cells(row);
        for (std::size_t column = 0; column < std::min(cells.size(), table.columns().size()); ++column) {
            if (const std::optional<double> number = cells[column].number();
                number && std::isfinite(*number) && holdsNumbers(table.columns()[column]))
                spreads[column].values.push_back(*number);
        }
    }
    for (auto& [column, spread] : spreads)
        std::ranges::sort(spread.values);
    return spreads;
}

} // namespace

bool holdsNumbers(const Column& column)
{
    return column.type == "integer" || column.type == "number";
}

const Spread* Spreads::of(std::size_t column, const Table& table, int count,
                          const std::function<std::size_t(int)>& rowAt)
{
    if (!std::exchange(m_isCurrent, true)) {
        constexpr int mostRows = 2000;
        const int stride = (count + mostRows - 1) / mostRows;
        std::vector<Shared<std::string>> rows;
        for (int place = 0; place < count && std::ranges::any_of(table.columns(), holdsNumbers); place += stride)
            rows.push_back(table.rows[rowAt(place)]);
        if (Table sample{table.frame, PersistentList(std::move(rows))}; sample != m_sample) {
            m_spreads = spreadsOf(sample);
            m_sample = std::move(sample);
        }
        for (auto& [each, spread] : m_spreads)
            spread.isSample = stride > 1;
    }
    const auto found = m_spreads.find(column);
    return found == m_spreads.end() ? nullptr : &found->second;
}

void Spread::draw(const PaintContext& context, const Box& box, std::optional<double> marked) const
{
    const int bars = std::clamp(static_cast<int>(box.width / 5), 1, 20);
    // Halved, so that the range of the largest numbers is still a number.
    const double range = values.back() / 2 - values.front() / 2;
    const auto barOf = [&](double value) {
        return range == 0
                   ? bars / 2
                   : static_cast<int>(std::clamp((value / 2 - values.front() / 2) / range * bars, 0.0, bars - 1.0));
    };
    std::vector<int> counts(bars);
    for (const double value : values)
        ++counts[barOf(value)];
    const double pitch = std::floor(box.width / bars);
    for (int bar = 0; bar < bars; ++bar) {
        const double height =
            std::max(counts[bar] > 0 ? 2.0 : 1.0, std::round(box.height * counts[bar] / std::ranges::max(counts)));
        context.painter.fillRect(QRectF(box.x + bar * pitch, box.bottom() - height, pitch - 1, height),
                                 marked && barOf(*marked) == bar ? context.colors.accent
                                 : counts[bar] > 0               ? context.colors.muted
                                                                 : context.colors.border);
    }
}

QString Spread::summary() const
{
    const double median = values[(values.size() - 1) / 2] / 2 + values[values.size() / 2] / 2;
    return (isSample ? Tr::tr("%1 to %2, median %3, in a sample") : Tr::tr("%1 to %2, median %3"))
        .with(formatNumber(values.front()), formatNumber(values.back()), formatNumber(median));
}

} // namespace rw::editor
