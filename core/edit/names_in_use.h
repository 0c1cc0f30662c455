#pragma once

#include "core/model/project.h"

#include <set>

namespace rw {

/// The classes and terrain types that rooms and tilesets have, whether or not the project defines them. After an edit
/// it looks only at what has changed.
class NamesInUse {
public:
    void follow(const Project& project);

    /// With how many objects are of each.
    std::map<std::string, int> classes() const;
    /// That most of a class's objects have; nothing if it has none.
    std::optional<Shape> usualShapeOf(const std::string& className) const;
    std::set<std::string> terrain() const;

private:
    void count(const Room& room, int by);

    Project m_project;
    std::map<std::string, std::map<Shape, int>> m_objects;
    std::map<std::string, int> m_terrain;
};

} // namespace rw
