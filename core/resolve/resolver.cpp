#include "core/resolve/resolver.h"

#include "core/registry/game_tables.h"

namespace rw {

Resolver::Resolver(const Project& project) : m_project(project), m_terrainTypes(project) {}

void Resolver::setProject(const Project& project)
{
    if (project.registry(objectRulesTable) != m_project.registry(objectRulesTable)) {
        m_terrainTypes = TerrainTypes(project);
        m_rooms.clear();
    }
    if (project.tilesets != m_project.tilesets || project.assets != m_project.assets)
        m_rooms.clear();
    m_project.rooms.diff(project.rooms, [this](const std::string& name, auto, auto) { m_rooms.erase(name); });
    m_project = project;
}

std::shared_ptr<const ResolvedRoom> Resolver::room(const std::string& name) const
{
    const Shared<Room>* room = m_project.rooms.find(name);
    if (!room)
        return nullptr;
    std::shared_ptr<const ResolvedRoom>& resolved = m_rooms[name];
    if (!resolved)
        resolved = std::make_shared<const ResolvedRoom>(resolve(m_project, *room, m_terrainTypes));
    return resolved;
}

} // namespace rw
