#pragma once

#include "core/model/project.h"

#include <QString>

#include <functional>

namespace rw::editor {

class Workspace;

// Each asks first, or says why not, where the edit would break something.
void deleteSelectedRows(Workspace& app);
void changeColumns(Workspace& app, const std::string& step, std::size_t firstColumn, const QString& harm,
                   const std::function<Result<Project>(const Project&)>& edit);
void goToTarget(Workspace& app, std::size_t column);

} // namespace rw::editor
