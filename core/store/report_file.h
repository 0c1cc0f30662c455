#pragma once

#include "core/base/result.h"
#include "core/model/report.h"

namespace rw {

inline constexpr std::string_view reportSuffix = ".report.json";
inline constexpr std::size_t largestReport = 8 << 20;
inline constexpr std::size_t longestNote = 16'000; ///< In bytes.

std::string fileText(const Report& report);
/// Reports come from strangers. Of the run only its world and its keys are taken, and all else has limits.
Result<Report> readReport(std::string_view text);

} // namespace rw
