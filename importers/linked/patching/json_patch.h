#pragma once

#include "core/json/json.h"

namespace rw::linked {

/// Makes the change from `before` to `after`, which describe only what Roomwright knows, to a value of a file. Objects
/// in a list are told apart by `identityKey`, or else by the first of `listKeys` that they have.
void patchJson(Json& source, const Json& before, const Json& after, std::span<const std::string_view> listKeys);

/// A description as a value for a file: without `identityKey`, and with its keys sorted if asked.
Json freshJson(const Json& described, bool sortsKeys = false);

} // namespace rw::linked
