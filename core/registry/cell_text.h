#pragma once

#include "core/registry/table.h"

namespace rw {

/// A cell as a person edits it: a string without quotes, nothing for null, and anything else as JSON.
std::string cellText(const Json& value);

/// What was typed, as a value of the column's type. Numbers keep the spelling that they were typed in.
/// Nothing at all is null, except in a string column.
Result<Json> parseCell(const Column& column, std::string_view typed);

} // namespace rw
