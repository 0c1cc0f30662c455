#pragma once

#include "core/model/room.h"
#include "core/registry/table.h"

#include <set>

namespace rw {

struct Project;

/// Patches of a type, where a smooth field is above the threshold.
struct Cluster {
    std::string type;
    double size = 7; ///< In cells, from one corner of the field's lattice to the next.
    double threshold = 0.7;

    bool operator==(const Cluster&) const = default;
};

/// Single cells of a type.
struct Scatter {
    std::string type;
    double probability = 0.01;

    bool operator==(const Scatter&) const = default;
};

/// Of each list.
inline constexpr std::size_t mostBiomeRules = 100;

/// A row of the Biome registry. For each cell, the first rule that matches wins.
struct Biome {
    std::string id;
    std::size_t row = 0;
    bool structured = false; ///< None of its rules apply.
    std::string base;
    std::vector<Cluster> clusters;
    std::vector<Scatter> scatter;
    std::string fault; ///< Why one of its lists could not be read, and so is empty.

    bool operator==(const Biome&) const = default;
};

/// Columns are found by name.
Biome readBiome(const Table& table, std::size_t row);
/// The first of that id.
std::optional<Biome> findBiome(const Table& table, const std::string& id);
std::optional<Biome> findBiome(const Project& project, const std::string& id);
std::vector<std::string> biomeIds(const Project& project);

/// The types that a biome may place: those with a row of ObjectRules or a sprite.
using KnownTypes = std::set<std::string>;
KnownTypes knownTypes(const Project& project);

} // namespace rw
