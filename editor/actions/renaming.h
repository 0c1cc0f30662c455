#pragma once

#include "core/edit/art_edits.h"
#include "core/layout/scene.h"

namespace rw::editor {

class Workspace;

// Renaming and deleting from the window. Each deletion first says what uses the thing, if anything does.
void renameAfterAsking(Workspace& app, const Subject& subject);
void renameAfterAsking(Workspace& app, ArtKind kind, const std::string& name);
void deleteAfterAsking(Workspace& app, const Subject& subject);
void deleteAfterAsking(Workspace& app, ArtKind kind, const std::string& name);

} // namespace rw::editor
