#include "core/edit/names_in_use.h"

#include "core/edit/object_edits.h"

namespace rw {

void NamesInUse::count(const Room& room, int by)
{
    for (const std::string& key : room.terrain().legend) {
        m_terrain[key] += by;
        if (m_terrain[key] == 0)
            m_terrain.erase(key);
    }
    forEachObject(room, [&](const Layer&, const Object& object) {
        if (!object.className.empty())
            m_objects[object.className][object.shape] += by;
    });
}

void NamesInUse::follow(const Project& project)
{
    m_project.rooms.diff(project.rooms, [this](const std::string&, const Shared<Room>* old, const Shared<Room>* now) {
        if (old)
            count(**old, -1);
        if (now)
            count(**now, 1);
    });
    m_project = project;
}

std::map<std::string, int> NamesInUse::classes() const
{
    std::map<std::string, int> all;
    for (const auto& [name, shapes] : m_objects) {
        for (const auto& [shape, objects] : shapes) {
            if (objects > 0)
                all[name] += objects;
        }
    }
    for (const auto& [name, tileset] : m_project.tilesets) {
        for (const auto& [key, tile] : tileset->tiles) {
            if (!tile.className.empty())
                all.try_emplace(tile.className);
        }
    }
    return all;
}

std::optional<Shape> NamesInUse::usualShapeOf(const std::string& className) const
{
    const auto found = m_objects.find(className);
    if (found == m_objects.end())
        return std::nullopt;
    const auto [shape, objects] =
        *std::ranges::max_element(found->second, {}, [](const auto& each) { return each.second; });
    return objects > 0 ? std::optional(shape) : std::nullopt;
}

std::set<std::string> NamesInUse::terrain() const
{
    std::set<std::string> keys;
    for (const auto& [key, rooms] : m_terrain)
        keys.insert(key);
    return keys;
}

} // namespace rw
