#pragma once

#include "core/model/rule_set.h"

namespace rw {

/// Whether the rule's repeat and noise let it be tried in this cell.
bool isTriedAt(const Rule& rule, Point cell, int seed);

/// LDtk's noise, without the division that would only scale it.
double perlinNoise(std::int64_t seed, Point cell, double scale, int octaves);

/// LDtk's hash of a cell, from 0 up to `count`, which must be above 0.
std::int64_t ldtkHash(std::int64_t seed, Point cell, std::int64_t count);

} // namespace rw
