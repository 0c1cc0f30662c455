#pragma once

#include <cstddef>

/// Past any of these the answer is a refusal that names the limit.
namespace rw::limits {

inline constexpr int roomSide = 8192; ///< In tiles.
inline constexpr int layers = 256;
inline constexpr int imageSide = 16384; ///< In pixels; a tile can be no larger either.
inline constexpr std::size_t fileBytes = std::size_t{1} << 30;
inline constexpr int nesting = 256;
/// A group costs two levels of JSON, so this keeps every room well inside `nesting`.
inline constexpr int groupNesting = 64;
/// Positions stay this near to the origin, so that sums of positions and sizes fit an int.
inline constexpr int coordinate = 200'000'000;
inline constexpr int depth = 1'000'000;
inline constexpr std::size_t legend = 65535;
inline constexpr std::size_t nameBytes = 120;

} // namespace rw::limits
