#pragma once

#include "core/registry/table.h"

#include <QString>

namespace rw::editor {

/// Arithmetic that is typed over cells: `*1.2`, `/2`, `+5`, or `-=5`, since `-5` is a number.
class CellSum {
public:
    /// Nothing if the text is not one.
    static std::optional<CellSum> parse(const QString& typed);

    /// A whole number's result is rounded. What is no number stays as it is.
    Result<Json> applyTo(const Column& column, const Json& value) const;

private:
    QChar m_sign;
    double m_operand = 0;
};

} // namespace rw::editor
