#pragma once

#include "core/model/project.h"

namespace rw {

/// Slopes are of 45°, and named for their high side.
enum class TerrainShape : std::uint8_t { Open, Solid, OneWay, SlopeLeft, SlopeRight, Ladder, Water };
inline constexpr EnumNames<TerrainShape, 7> terrainShapeWords{
    {"open", "solid", "one_way", "slope_left", "slope_right", "ladder", "water"}};

/// Whether a cell of this shape is solid all along one of its sides.
constexpr bool fillsSide(TerrainShape shape, Side side)
{
    return shape == TerrainShape::Solid
           || (shape == TerrainShape::SlopeLeft && (side == Side::Left || side == Side::Bottom))
           || (shape == TerrainShape::SlopeRight && (side == Side::Right || side == Side::Bottom));
}

/// What a key of the terrain layer means, from its row of ObjectRules.
struct TerrainType {
    std::string key;
    Color color = missingColor;
    TerrainShape shape = TerrainShape::Open;
    double speed = 1; ///< A multiple of the actor's own.
    double damage = 0;
    // In 3D. Textures are named as materialNamed() reads them, and may be empty.
    double wallHeight = 0; ///< In cells: of a solid one's block, or up to an open one's ceiling. 0 if it is not given.
    std::string wallTexture{};
    std::string floorTexture{};
    std::string ceilingTexture{};

    bool isSolid() const { return shape == TerrainShape::Solid; }

    bool operator==(const TerrainType&) const = default;
};

inline constexpr double mostWallHeight = 64;

/// The columns of ObjectRules that name textures.
inline constexpr std::pair<const char*, std::string TerrainType::*> textureColumns[] = {
    {"wall_texture", &TerrainType::wallTexture},
    {"floor_texture", &TerrainType::floorTexture},
    {"ceiling_texture", &TerrainType::ceilingTexture}};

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
