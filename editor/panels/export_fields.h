#pragma once

#include "editor/panels/form.h"

namespace rw::editor {

/// The export targets of the project.
void addExportFields(Form& form, const Settings& settings);

} // namespace rw::editor
