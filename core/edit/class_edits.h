#pragma once

#include "core/model/project.h"

namespace rw {

Result<Project> newClass(const Project& project, const std::string& name);
/// A built-in class becomes the project's own by being changed.
Result<Project> changeClass(const Project& project, const std::string& name,
                            const std::function<Result<>(ObjectClass&)>& change);
/// Objects and tiles of the class follow.
Result<Project> renameClass(const Project& project, const std::string& name, const std::string& newName);
/// Its objects keep the name and their own values. A built-in one goes back to how it was.
Result<Project> removeClass(const Project& project, const std::string& name);

Result<Project> addField(const Project& project, const std::string& className, const std::string& name,
                         const std::string& type);
/// Every object of the class keeps its value, under the new name.
Result<Project> renameField(const Project& project, const std::string& className, const std::string& name,
                            const std::string& newName);
/// Objects' values are converted where they can be, and otherwise stay as they are.
Result<Project> retypeField(const Project& project, const std::string& className, const std::string& name,
                            const std::string& type);
/// An option that takes the place of another is that one renamed, and values follow.
Result<Project> setOptions(const Project& project, const std::string& className, const std::string& name,
                           const std::vector<std::string>& options);
/// Objects that have a value of their own keep it, as a plain property.
Result<Project> removeField(const Project& project, const std::string& className, const std::string& name);

} // namespace rw
