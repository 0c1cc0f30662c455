#pragma once

#include "core/registry/table.h"

namespace rw {

/// A way in which a file departs from the format.
struct Finding {
    enum class Severity {
        Error,
        Warning, ///< Real files do this, and some of the format's own tools accept it.
    };

    Severity severity = Severity::Error;
    int code = 0; ///< The format's own; 0 where it has none.
    std::string cause;
    std::optional<std::size_t> row;
    std::string column;
    std::string file;
    int line = 0;

    /// "file:line: row 3, column 'hp': cause (code 8)", without the parts that it lacks.
    std::string text() const;
};

using Findings = std::vector<Finding>;

/// By the rules of the file's own version and dialect.
Findings validateTable(const Table& table);
/// The same for text that may not be a table at all.
Findings validateText(std::string_view text);

/// Why a column cannot hold the value; empty if it can.
std::string faultOfCell(const Column& column, const Json& value);

} // namespace rw
