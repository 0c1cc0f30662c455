#pragma once

#include "core/layout/scene.h"
#include "core/resolve/resolved_room.h"

namespace rw {

class GrownTerrain;

/// Resolves each room of a project once, and again only when something that it is made from has changed.
class Resolver {
public:
    explicit Resolver(const Project& project = {});

    void setProject(const Project& project);
    const Project& project() const { return m_project; }
    const TerrainTypes& terrainTypes() const { return m_terrainTypes; }

    /// By itself. Null if the project has no such room.
    std::shared_ptr<const ResolvedRoom> room(const std::string& name) const;
    /// With the terrain that it has at its place in its site, which is all that walking over it needs.
    std::shared_ptr<const ResolvedRoom> ground(const SceneRoom& placed) const;
    /// Also with its rules seeing into the rooms that it touches. Instances with the same surroundings share the
    /// result.
    std::shared_ptr<const ResolvedRoom> room(const Scene& scene, const SceneRoom& placed) const;

private:
    struct Variant {
        std::shared_ptr<const ResolvedRoom> alone;
        std::vector<std::shared_ptr<const ResolvedRoom>> around;
        std::shared_ptr<const ResolvedRoom> placed;
    };

    /// `origin` is where its first cell is in its biome.
    std::shared_ptr<const ResolvedRoom> roomAt(const Shared<Room>& room, Point origin) const;
    void compileRules(const ByName<RuleSet>& before, const ByName<RuleSet>& after);

    Project m_project;
    TerrainTypes m_terrainTypes;
    AutoTilers m_tilers;
    // By room, and then by its origin in its biome.
    mutable std::map<std::string, std::map<std::pair<int, int>, std::shared_ptr<const ResolvedRoom>>> m_rooms;
    mutable std::map<std::string, std::map<std::pair<int, int>, std::shared_ptr<GrownTerrain>>> m_grown;
    mutable std::map<Id, Variant> m_variants;
};

} // namespace rw
