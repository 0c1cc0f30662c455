#pragma once

#include "core/base/result.h"

/// The one place where a file's bytes become UTF-8.
namespace rw {

/// From the encoding that a byte-order mark names. Bytes with no mark, or that of UTF-8, stay as they are.
std::string decodeText(std::string bytes);

/// From an encoding such as `windows-1251` or `shift_jis`. A byte that it does not have is an error at its place.
Result<std::string> decodeFrom(std::string_view bytes, const std::string& encoding);

} // namespace rw
