#pragma once

#include "core/layout/scene.h"
#include "core/resolve/resolved_room.h"

namespace rw {

/// Resolves each room of a project once, and again only when something that it is made from has changed.
class Resolver {
public:
    explicit Resolver(const Project& project = {});

    void setProject(const Project& project);
    const Project& project() const { return m_project; }
    const TerrainTypes& terrainTypes() const { return m_terrainTypes; }

    /// By itself. Null if the project has no such room.
    std::shared_ptr<const ResolvedRoom> room(const std::string& name) const;
    /// With its rules seeing into the rooms that it touches. Instances with the same surroundings share the result.
    std::shared_ptr<const ResolvedRoom> room(const Scene& scene, const SceneRoom& placed) const;

private:
    struct Variant {
        std::shared_ptr<const ResolvedRoom> alone;
        std::vector<Shared<Layer>> terrains;
        std::shared_ptr<const ResolvedRoom> placed;
    };

    void compileRules(const ByName<RuleSet>& before, const ByName<RuleSet>& after);

    Project m_project;
    TerrainTypes m_terrainTypes;
    AutoTilers m_tilers;
    mutable std::map<std::string, std::shared_ptr<const ResolvedRoom>> m_rooms;
    mutable std::map<Id, Variant> m_variants;
};

} // namespace rw
