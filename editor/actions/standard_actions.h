#pragma once

#include "editor/actions/editor_action.h"
#include "editor/session/preferences.h"

namespace rw::editor {

class Workspace;

/// Adds every command of the window to its registry. Default keys follow Tiled's.
void addStandardActions(Workspace& app);

// Parts of that.
void addSelectionActions(Workspace& app);
void addLayoutActions(Workspace& app);
void addLayerActions(Workspace& app);
void addToolActions(Workspace& app);
void addPlayActions(Workspace& app);
void addIssueActions(Workspace& app);
void addTerrainActions(Workspace& app);
void addAssetActions(Workspace& app);
void addTableActions(Workspace& app);
void addColumnActions(Workspace& app);

/// One that turns a preference on and off.
EditorAction::Definition switchAction(Workspace& app, const char* name, const char* text, const char* icon,
                                      QStringList keys, Preferences::Switch which);

} // namespace rw::editor
