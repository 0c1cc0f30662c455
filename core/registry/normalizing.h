#pragma once

#include "core/registry/table.h"

namespace rw {

/// Repairs what can be repaired without a guess: a loose form, missing headers, short rows, missing or repeated ids,
/// and values that are only spelled as another type, such as "12" or 3.0 for an integer. The rest of the text stays.
/// `name` is for a table that has no record type.
Result<Table> normalized(const Table& table, const std::string& name, IdSource& ids);

/// From 104, 104a or 104db to its 105, with all the ids. It must be valid. A table of 105 is returned as it is.
Result<Table> upgraded(const Table& table, IdSource& ids);

Result<Table> withHeader(const Table& table, std::string_view key, const Json& value);

} // namespace rw
