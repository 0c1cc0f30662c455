#pragma once

#include "editor/panels/form.h"

namespace rw::editor {

class Workspace;

/// The inspector for a registry: the current cell's structure, the current row as a form, and the current column.
void addRowFields(Form& form, Workspace& app);

} // namespace rw::editor
