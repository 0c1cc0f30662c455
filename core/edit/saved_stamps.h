#pragma once

#include "core/edit/stamp.h"

namespace rw {

Stamp stampOf(const SavedStamp& saved);
/// Replaces the stamp of that name. Its key, unless that is 0, is taken from any other.
Result<Project> saveStamp(const Project& project, const std::string& name, const Stamp& stamp, int key = 0);
Result<Project> renameStamp(const Project& project, const std::string& name, const std::string& newName);
Project withoutStamp(const Project& project, const std::string& name);

} // namespace rw
