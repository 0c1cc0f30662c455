#pragma once

#include "core/edit/references.h"

/// What refers to what in the database of 32-bit Adventure, which only the game's code says.
namespace rw::mfdb {

/// The name of the table of levels; empty if the project has none.
std::string levelTableOf(const Project& project);

std::optional<Reference> gameReferenceOf(const Project& project, const std::string& table, std::size_t column);

/// The game finds a level's chunks by the names of their files.
Result<Project> withChunksRenamed(Project project, const std::string& level, const std::string& newName);

} // namespace rw::mfdb
