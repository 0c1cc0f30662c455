#pragma once

#include "core/model/project.h"

namespace rw {

/// Calls `visit(layer, object)` for each object, from the bottom up.
void forEachObject(const Room& room, const std::function<void(const Layer&, const Object&)>& visit);

/// All null if there is no such object.
struct FoundObject {
    const Room* room = nullptr;
    const Layer* layer = nullptr;
    const Object* object = nullptr;
};
FoundObject findObject(const Room& room, Id id);
FoundObject findObject(const Project& project, Id id);
/// In the order of the ids, without those that the room lacks.
std::vector<FoundObject> findObjects(const Room& room, const std::vector<Id>& ids);

/// Finds many objects for the cost of one look at each room that it has to search. The project must outlive it.
class ObjectFinder {
public:
    /// That room is searched first.
    ObjectFinder(const Project& project, const Room& likely) : m_project(project), m_likely(likely) {}
    FoundObject find(Id id);

private:
    const Project& m_project;
    const Room& m_likely;
    std::map<Id, FoundObject> m_known;
    std::size_t m_roomsSearched = 0;
};

/// The objects that a thing's properties refer to.
std::vector<Id> referencesIn(const Properties& properties);
/// Rewrites references to objects whose ids are keys of the map.
void followNewIds(Properties& properties, const std::map<std::string, Id>& newIds);

/// On top of the layer's others. A locked layer is refused.
Result<Project> addObject(const Project& project, const std::string& room, Id layer, const Object& object);
Result<Project> changeObjects(const Project& project, const std::string& room, const std::vector<Id>& ids,
                              const std::function<void(Object&)>& change);
/// Sites lose the anchors that these were. References to them stay, and become problems.
Result<Project> removeObjects(const Project& project, const std::string& room, const std::vector<Id>& ids);
/// To the top of their layers, or the bottom.
Result<Project> restackObjects(const Project& project, const std::string& room, const std::vector<Id>& ids, bool toTop);

/// After an edit to a room: takes from every site the anchors whose objects it removed.
Result<Project> withLostAnchorsDemoted(const Project& before, Project after, const std::string& room);

} // namespace rw
