#pragma once

#include "core/registry/delimited.h"
#include "core/registry/table.h"

namespace rw {

/// The table in a spreadsheet's file, without the title, empty rows and empty columns around it.
struct CsvLayout {
    char separator = ',';
    std::vector<std::string> names;
    int headerLine = 0;
    std::vector<DelimitedRow> rows; ///< Each has a cell for each name.
};

/// The columns that are expected, if any, help to find the header.
Result<CsvLayout> readCsvLayout(std::string_view text, const std::vector<Column>& expected, Warnings& warnings);

/// So that `Max Health` finds `max_health`.
std::string looseName(std::string_view name);

} // namespace rw
