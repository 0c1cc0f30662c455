#pragma once

#include "core/edit/patch_edits.h"

/// Things that are made once and placed many times. A template is one object; a prefab is a room.
namespace rw {

/// The object becomes the first instance.
Result<Project> makeTemplate(const Project& project, const std::string& room, Id object, const std::string& name);

/// Gives the template all that this instance of it has, but for its place.
Result<Project> updateTemplate(const Project& project, const std::string& room, Id instance);

/// Its instances become plain objects.
Result<Project> removeTemplate(const Project& project, const std::string& name);

/// With no id yet, at 0,0.
Object instanceOfTemplate(const std::string& name, const Object& source);
Object instanceOfPrefab(const Room& source);

/// Takes back all that the instances have changed of their templates.
Result<Project> resetInstances(const Project& project, const std::string& room, const std::vector<Id>& instances);

/// Each stops following its template, or gives way to what its prefab holds.
Result<Project> detachInstances(const Project& project, const std::string& room, const std::vector<Id>& instances);

/// Moves what is in a part of a room into a new prefab, and puts an instance of that in its place.
Result<Project> makePrefab(const Project& project, const std::string& room, const Region& region,
                           const std::string& name, IdSource& ids);

/// After an edit: instances take on what has changed in their templates, and the names and sizes of their prefabs.
Project withInstancesFollowing(const Project& before, const Project& after);

} // namespace rw
