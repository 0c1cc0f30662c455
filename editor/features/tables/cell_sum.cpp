#include "editor/features/tables/cell_sum.h"

#include "core/base/text.h"
#include "core/registry/cell_text.h"
#include "editor/features/tables/spread.h"
#include "editor/ui/tr.h"

#include <QRegularExpression>

namespace rw::editor {

std::optional<CellSum> CellSum::parse(const QString& typed)
{
    static const QRegularExpression pattern(R"(^\s*(?:([*/+])=?|(-)=)(.+)$)");
    const QRegularExpressionMatch match = pattern.match(typed);
    const std::optional<double> operand = parseNumber(match.captured(3).trimmed().toStdString());
    if (!operand)
        return std::nullopt;
    CellSum sum;
    sum.m_sign = (match.captured(1) + match.captured(2)).front();
    sum.m_operand = *operand;
    return sum;
}

Result<Json> CellSum::applyTo(const Column& column, const Json& value) const
{
    if (!value.number() || !holdsNumbers(column))
        return value;
    const double old = *value.number();
    const double result = m_sign == '*'   ? old * m_operand
                          : m_sign == '/' ? old / m_operand
                          : m_sign == '+' ? old + m_operand
                                          : old - m_operand;
    if (!std::isfinite(result))
        return failure(Tr::tr("that gives no number"));
    // Fourteen digits hide what binary fractions add: 1.1 times 3 is 3.3.
    return result == old ? value
                         : parseCell(column, column.type == "integer" ? fmt::format("{:.0f}", std::round(result) + 0.0)
                                                                      : fmt::format("{:.14g}", result));
}

} // namespace rw::editor
