#pragma once

#include "core/base/result.h"
#include "core/model/property.h"

namespace rw {

/// A value as a person edits it, and what was typed as a value of a field type. A list's items are typed one by one.
std::string valueText(const Json& value);
Result<Json> parseValue(std::string_view type, std::string_view typed);

/// For a property that has none yet.
std::string typeOfValue(const Json& value);

/// Replaces the property of its name, or adds it.
void setProperty(Properties& properties, const Property& property);

} // namespace rw
