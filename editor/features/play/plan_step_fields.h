#pragma once

#include "editor/ui/form.h"

namespace rw::editor {

/// Puts another value in the place of the one that is being edited.
using Replace = std::function<Result<Project>(const Project&, const Json&)>;

/// A list of types, and then the fields of the chosen one. `none` is what having no objective is called.
void addObjectiveFields(Form& form, const QString& label, const Json& objective, const std::string& none,
                        const Replace& replace);
void addActionFields(Form& form, const Json& action, const Replace& replace);
/// With the fields that its type needs.
Json newAction(const std::string& type);
/// On one line.
std::string actionText(const Json& action);

} // namespace rw::editor
