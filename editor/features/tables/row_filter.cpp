#include "editor/features/tables/row_filter.h"

#include "core/base/text.h"
#include "core/registry/cell_text.h"
#include "core/render/qt_types.h"
#include "editor/ui/words.h"

#include <QRegularExpression>

namespace rw::editor {

RowFilter::RowFilter(const Table& table, const QString& text)
{
    static const QRegularExpression term(R"re(("[^"]+"|[^\s<>=!:"]+)\s*(<=|>=|!=|==|[<>=:])\s*("[^"]*"?|\S*)|\S+)re");
    for (const QRegularExpressionMatch& match : term.globalMatch(text)) {
        const QString name = match.captured(1).remove('"');
        const auto column = std::ranges::find_if(table.columns(), [&](const Column& each) {
            return name.compare(toQt(each.name), Qt::CaseInsensitive) == 0;
        });
        if (name.isEmpty() || column == table.columns().end())
            m_words += match.captured().split(' ', Qt::SkipEmptyParts);
        else if (!match.captured(3).isEmpty()) // One that is still being typed hides nothing.
            m_comparisons.push_back({static_cast<std::size_t>(column - table.columns().begin()), match.captured(2),
                                     match.captured(3).remove('"')});
    }
}

bool RowFilter::Comparison::holdsFor(const Json& cell) const
{
    const QString text = cell.isNull() ? "null" : toQt(cellText(cell));
    if (sign == ":")
        return text.contains(value, Qt::CaseInsensitive);
    const std::optional<double> wanted = parseNumber(value.toStdString());
    const std::optional<double> number = cell.number() ? cell.number() : parseNumber(cell.text());
    const bool isEquality = sign.endsWith('=') && !sign.startsWith('<') && !sign.startsWith('>');
    // What is no number is neither more nor less than one.
    if (!isEquality && (cell.isNull() || (wanted && !number)))
        return false;
    const std::partial_ordering order =
        wanted && number ? *number <=> *wanted : text.compare(value, Qt::CaseInsensitive) <=> 0;
    return sign == "!=" ? order != 0
                        : (sign.contains('=') && order == 0) || (sign.contains('<') && order < 0)
                              || (sign.contains('>') && order > 0);
}

bool RowFilter::passes(const Table& table, std::size_t row) const
{
    if (!std::ranges::all_of(m_comparisons,
                             [&](const Comparison& each) { return each.holdsFor(table.cell(row, each.column)); }))
        return false;
    QString text;
    for (const Json& cell : m_words.isEmpty() ? std::vector<Json>() : table.cells(row))
        text += toQt(cellText(cell)) + '\n';
    return hasAllWords(text, m_words);
}

} // namespace rw::editor
