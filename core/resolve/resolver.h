#pragma once

#include "core/resolve/resolved_room.h"

namespace rw {

/// Resolves each room of a project once, and again only when something that it is made from has changed.
class Resolver {
public:
    explicit Resolver(const Project& project = {});

    void setProject(const Project& project);
    const Project& project() const { return m_project; }
    const TerrainTypes& terrainTypes() const { return m_terrainTypes; }

    /// Null if the project has no such room.
    std::shared_ptr<const ResolvedRoom> room(const std::string& name) const;

private:
    Project m_project;
    TerrainTypes m_terrainTypes;
    mutable std::map<std::string, std::shared_ptr<const ResolvedRoom>> m_rooms;
};

} // namespace rw
