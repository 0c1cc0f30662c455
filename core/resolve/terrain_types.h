#pragma once

#include "core/model/project.h"

namespace rw {

/// What a key of the terrain layer means, from its row of ObjectRules.
struct TerrainType {
    std::string key;
    Color color = missingColor;
    bool solid = false;
    double speed = 1; ///< A multiple of the actor's own.

    bool operator==(const TerrainType&) const = default;
};

class TerrainTypes {
public:
    explicit TerrainTypes(const Project& project);

    /// The built-in `solid`, unless a row redefines it, and then the registry's rows in order.
    const std::vector<TerrainType>& all() const { return m_types; }
    bool contains(const std::string& key) const { return m_indexOf.contains(key); }
    /// A key with no row is open ground, in the colour of what is missing.
    TerrainType operator[](const std::string& key) const;

    bool operator==(const TerrainTypes&) const = default;

private:
    std::vector<TerrainType> m_types;
    std::map<std::string, std::size_t> m_indexOf;
};

} // namespace rw
