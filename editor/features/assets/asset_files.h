#pragma once

#include "editor/api/editor_context.h"

/// Adding files to the project's assets, replacing them and removing them.

namespace rw::editor {

/// Asks for files, or a folder of them, and adds them.
void chooseAssets(EditorContext& editor);
/// False, with nothing done, unless a project is open and all are images, sounds or JSON.
bool addAssets(EditorContext& editor, const std::vector<Path>& files);
/// Asks for a file to take the place of this one.
void chooseReplacement(EditorContext& editor, const std::string& file);
/// Says first what uses it, if anything does.
void deleteAsset(EditorContext& editor, const std::string& file);

} // namespace rw::editor
