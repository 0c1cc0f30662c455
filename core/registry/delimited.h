#pragma once

#include "core/base/result.h"
#include "core/json/json.h"

/// CSV and TSV, as spreadsheets write them to files and to the clipboard.
namespace rw {

struct DelimitedCell {
    std::string text;
    bool quoted = false;
};

struct DelimitedRow {
    std::vector<DelimitedCell> cells;
    int line = 0;
};

/// A spreadsheet's file as text without a byte-order mark. One that is not Unicode, and whose encoding is not given, is
/// read as Windows-1252, with a warning.
Result<std::string> delimitedText(std::string bytes, const std::string& encoding, Warnings& warnings);

/// Lines may end in any way. Line breaks inside quotes become `\n`. Between tabs, where most programs quote nothing,
/// quotes count only around a cell that a spreadsheet would have had to quote.
Result<std::vector<DelimitedRow>> readDelimited(std::string_view text, char separator);

/// Null is nothing, and an empty text is `""`. A text that a spreadsheet would run as a formula gets a `'` before it.
std::string delimitedCell(const Json& value, char separator);
/// Takes that `'` off again.
std::string unguarded(const std::string& text);

} // namespace rw
