#pragma once

#include "core/layout/scene.h"

/// Renaming and deleting rooms, sites and worlds, with what refers to them.
namespace rw {

/// In words: "site 'keep', 2 times", "portal 'well'".
std::vector<std::string> usesOf(const Project& project, const Subject& subject);

/// Rewrites every use. An instance whose id was the old name takes the new one, if that is free.
Result<Project> rename(const Project& project, const Subject& subject, const std::string& newName);

/// Also removes its instances, whose children stay where they are. Rows of registries are never dropped.
Result<Project> erase(const Project& project, const Subject& subject);

/// Those that have another name in the later project, each with that name.
std::vector<std::pair<Subject, std::string>> renamedSubjects(const Project& before, const Project& after);

/// The permanent id; none if there is no such thing.
Id idOf(const Project& project, const Subject& subject);
/// What the thing of that kind and id is called now.
std::optional<Subject> findById(const Project& project, Subject::Kind kind, Id id);

} // namespace rw
