#pragma once

#include "editor/api/registrar.h"

namespace rw::editor {

/// What every editor has, whatever its features: the canvas, the inspector, the history, and their commands.
void registerBuiltIns(Registrar& add, EditorContext& editor);

// Parts of that.
void addEditActions(Registrar& add, EditorContext& editor);
void addViewActions(Registrar& add, EditorContext& editor);

} // namespace rw::editor
