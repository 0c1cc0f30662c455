#include "core/resolve/terrain_types.h"

#include "core/base/text.h"
#include "core/registry/game_tables.h"

namespace rw {

TerrainTypes::TerrainTypes(const Project& project)
{
    if (const Registry* rules = project.registry(objectRulesTable)) {
        for (const Json& row : gameRecords(rules->table, objectRulesTable).value_or(std::vector<Json>())) {
            const double speed = row["speed_mult"].number().value_or(0);
            TerrainType type{.key = row["asset_id"].text(),
                             .color = Color::parse(row["fallback_color"].text()).value_or(missingColor),
                             .shape =
                                 terrainShapeWords.parse(row["shape"].text())
                                     .value_or(row["is_solid"].isTrue() ? TerrainShape::Solid : TerrainShape::Open),
                             .speed = speed > 0 ? std::min(speed, 1000.0) : 1,
                             .damage = std::clamp(row["damage"].number().value_or(0), 0.0, 1e9),
                             .wallHeight = std::clamp(row["wall_height"].number().value_or(0), 0.0, mostWallHeight)};
            for (const auto& [column, texture] : textureColumns)
                type.*texture = trimmed(row[column].text());
            m_types.push_back(std::move(type));
        }
    }
    if (std::ranges::find(m_types, solidTerrain, &TerrainType::key) == m_types.end())
        m_types.insert(m_types.begin(),
                       {.key = std::string(solidTerrain), .color = {217, 83, 79}, .shape = TerrainShape::Solid});

    // Of two rows with one key the first counts, as it does in a game that searches the table from the top.
    for (TerrainType& type : std::exchange(m_types, {})) {
        if (!type.key.empty() && m_indexOf.emplace(type.key, m_types.size()).second)
            m_types.push_back(std::move(type));
    }
}

TerrainType TerrainTypes::operator[](const std::string& key) const
{
    const auto found = m_indexOf.find(key);
    return found == m_indexOf.end() ? TerrainType{.key = key} : m_types[found->second];
}

} // namespace rw
