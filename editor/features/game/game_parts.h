#pragma once

#include "editor/api/registrar.h"
#include "editor/ui/tr.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

void addWallQuestion(Registrar& add, EditorContext& editor);
void addAutomapping(Registrar& add, EditorContext& editor);
void addRunCommands(Registrar& add, EditorContext& editor);

} // namespace rw::editor
