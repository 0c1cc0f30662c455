#pragma once

#include "editor/panels/form.h"

namespace rw::editor {

class Workspace;

/// The inspector for a registry: the current cell's structure, the current row as a form, and the current column.
void addRowFields(Form& form, Workspace& app);

// Each asks first, or says why not, where the edit would break something.
void deleteSelectedRows(Workspace& app);
void changeColumns(Workspace& app, const std::string& step, std::size_t firstColumn, const QString& harm,
                   const std::function<Result<Project>(const Project&)>& edit);
void goToTarget(Workspace& app, std::size_t column);

} // namespace rw::editor
