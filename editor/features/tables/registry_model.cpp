#include "editor/features/tables/registry_model.h"

#include "core/base/text.h"
#include "core/edit/references.h"
#include "core/registry/cell_text.h"
#include "core/registry/row_edits.h"
#include "core/render/qt_types.h"
#include "editor/features/tables/cell_choices.h"
#include "editor/features/tables/row_filter.h"
#include "editor/ui/tr.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

/// Numbers by size, then text without regard to case.
struct SortKey {
    std::optional<double> number;
    std::string text;
    bool isNull;
    std::size_t row;
};

void sortRows(std::vector<std::size_t>& rows, const Table& table, std::size_t column, int direction)
{
    std::vector<SortKey> keys;
    keys.reserve(rows.size());
    for (const std::size_t row : rows) {
        const Json value = table.cell(row, column);
        keys.push_back({value.number(), value.number() ? "" : foldCase(cellText(value)), value.isNull(), row});
    }
    std::ranges::stable_sort(keys, [direction](const SortKey& a, const SortKey& b) {
        if (a.isNull != b.isNull)
            return b.isNull;
        return direction > 0 ? std::tie(a.text, a.number) < std::tie(b.text, b.number)
                             : std::tie(b.text, b.number) < std::tie(a.text, a.number);
    });
    std::ranges::transform(keys, rows.begin(), &SortKey::row);
}

} // namespace

QString shownText(const Json& value)
{
    constexpr std::size_t longest = 200;
    return value.isNull() ? "null" : toQt(cellText(value).substr(0, longest)).replace('\n', "↵");
}

RegistryModel::RegistryModel(Document& document, Messages& messages, std::string name)
    : m_document(document), m_messages(messages), m_name(std::move(name))
{
    connect(&document, &Document::changed, this, &RegistryModel::reload);
    reload();
}

const Spread* RegistryModel::spreadOf(std::size_t column) const
{
    return m_spreads.of(column, table(), size().y, [this](int y) { return rowAt(y); });
}

void RegistryModel::reload()
{
    m_meanings.clear();
    const Shared<Registry>* found = m_document.project().registries.find(m_name);
    if (found && m_registry && m_registry->isSame(*found))
        return;
    // A row stays where it is while its cells are edited, even if it would now sort or filter otherwise.
    const bool sameShape = found && m_registry && table().frame.isSame((*found)->table.frame)
                           && table().rows.size() == (*found)->table.rows.size();
    if (found && m_registry && table().columns() != (*found)->table.columns())
        m_view.sort.reset();
    m_spreads.invalidate();
    m_registry = found ? std::optional(*found) : std::nullopt;
    const auto isOfTheType = [this](std::size_t row) { return table().cell(row, 0).text() == m_view.recordType; };
    if (sameShape && (m_view.recordType.empty() || !m_rows || std::ranges::all_of(*m_rows, isOfTheType))) {
        emit changed();
        return;
    }
    if (isShown()) {
        m_keyColumn = keyColumnOf(m_document.project(), m_name);
        measureColumns();
    }
    arrange();
}

void RegistryModel::measureColumns()
{
    constexpr std::size_t measuredRows = 100;
    const std::vector<Column>& columns = table().columns();
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (m_view.widths.contains(columns[column].name))
            continue;
        // A column of numbers has a chart beside its name.
        qsizetype length = std::ssize(columns[column].name) + (holdsNumbers(columns[column]) ? 6 : 1);
        for (std::size_t row = 0; row < std::min(table().rows.size(), measuredRows); ++row)
            length = std::max(length, shownText(table().cell(row, column)).size() + 1);
        m_view.widths[columns[column].name] =
            std::clamp(26 + 7 * static_cast<int>(length), column == m_keyColumn ? 120 : 100, 280);
    }
}

void RegistryModel::arrange()
{
    const std::vector<std::string> types =
        isShown() && table().frame->hasRecordTypes() ? table().frame->recordTypes : std::vector<std::string>();
    std::string& type = m_view.recordType;
    std::vector<Row> tabs;
    for (std::size_t index = 0; index <= types.size() && !types.empty(); ++index) {
        const std::string each = index < types.size() ? types[index] : "";
        tabs.push_back({.look = {.label = each.empty() ? Tr::tr("All") : toQt(each), .selected = each == type},
                        .click = [this, each] {
                            m_view.recordType = each;
                            arrange();
                        }});
    }
    m_recordTypes.setRows(std::move(tabs));
    if (std::ranges::count(types, type) == 0)
        type.clear();

    m_columns.clear();
    for (std::size_t column = type.empty() ? 0 : 1; isShown() && column < table().columns().size(); ++column) {
        if (const std::string& owner = table().columns()[column].owner();
            type.empty() || owner.empty() || owner == type)
            m_columns.push_back(column);
    }
    m_rows.reset();
    m_spreads.invalidate();
    if (isShown() && !m_columns.empty() && (isRearranged() || !type.empty())) {
        const RowFilter wanted(table(), m_view.filter);
        m_rows.emplace();
        for (std::size_t row = 0; row < table().rows.size(); ++row) {
            if ((type.empty() || table().cell(row, 0).text() == type) && wanted.passes(table(), row))
                m_rows->push_back(row);
        }
        if (m_view.sort)
            sortRows(*m_rows, table(), m_view.sort->first, m_view.sort->second);
    }
    select(current(), corner());
    emit changed();
}

QString RegistryModel::summary() const
{
    if (!isShown())
        return {};
    const TableFrame& frame = *table().frame;
    const QString format =
        frame.version.empty()
            ? Tr::tr("loose form")
            : Phrase((frame.declaresIds() ? Tr::tr("BEJSON %1 with declared ids") : Tr::tr("BEJSON %1"))
                         .with(frame.version));
    const QString rows = toQt(countOf(table().rows.size(), "row"));
    return QStringList{toQt((*m_registry)->file), format, m_rows ? Tr::tr("%1 of %2").with(m_rows->size(), rows) : rows}
        .join("  ·  ");
}

void RegistryModel::setFilter(const QString& words)
{
    if (std::exchange(m_view.filter, words) != words)
        arrange();
}

void RegistryModel::cycleSort(int x)
{
    const int next = sortOf(x) == 0 ? 1 : sortOf(x) == 1 ? -1 : 0;
    m_view.sort = next == 0 ? std::nullopt : std::optional(std::pair(columnAt(x), next));
    arrange();
}

void RegistryModel::setWidth(int x, int width)
{
    m_view.widths[table().columns()[columnAt(x)].name] = std::clamp(width, 40, 2000);
    emit changed();
}

Rect RegistryModel::selection() const
{
    return hasCurrent() ? Rect::between(glm::min(current(), corner()), glm::max(current(), corner()) + 1) : Rect{};
}

std::vector<std::size_t> RegistryModel::selectedRows() const
{
    std::vector<std::size_t> rows;
    for (int y = selection().y; y < selection().bottom(); ++y)
        rows.push_back(rowAt(y));
    return rows;
}

QString RegistryModel::meaningAt(Point place, const Json& value) const
{
    constexpr std::size_t mostRows = 2000;
    const auto [meanings, isNew] = m_meanings.try_emplace(columnAt(place.x));
    const Project& project = m_document.project();
    if (const auto reference = isNew ? referenceOf(project, m_name, meanings->first) : std::nullopt;
        reference && project.registry(reference->target)->table.rows.size() <= mostRows) {
        for (const auto& [key, meaning] : choicesOf(project, m_name, meanings->first))
            meanings->second[key.text()] = looksLikeUuid(key.text()) ? toQt(meaning) : "";
    }
    const auto found = meanings->second.find(value.text());
    return found == meanings->second.end() ? "" : found->second;
}

void RegistryModel::step(int columns, int rows)
{
    const int start = m_lineStart.value_or(current().x);
    moveTo(rows > 0 ? Point(start, current().y + rows) : current() + Point(columns, rows));
    m_lineStart = columns > 0 ? std::optional(start) : std::nullopt;
}

void RegistryModel::select(Point current, Point corner)
{
    m_lineStart.reset();
    const Point last = glm::max(size() - 1, Point(0));
    m_view.current = glm::clamp(current, Point(0), last);
    m_view.corner = glm::clamp(corner, Point(0), last);
    emit currentChanged();
}

void RegistryModel::reveal(std::size_t row, std::size_t column)
{
    if (!isShown() || row >= table().rows.size())
        return;
    if (m_rows && std::ranges::count(*m_rows, row) == 0) {
        m_view.filter.clear();
        m_view.recordType = m_view.recordType.empty() ? "" : table().cell(row, 0).text();
        arrange();
    }
    moveTo({std::ranges::lower_bound(m_columns, column) - m_columns.begin(),
            m_rows ? static_cast<std::size_t>(std::ranges::find(*m_rows, row) - m_rows->begin()) : row});
}

} // namespace rw::editor
