#pragma once

#include "editor/api/editor_context.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

class Registrar;

/// Scripts, declared fields, sprites and events of objects; scripts of layers; music of rooms; the game's settings.
void addScriptInspectors(Registrar& add, EditorContext& editor);
void addGameSettings(Form& form, EditorContext& editor);

/// The condition and the list of commands of a row of Events, or an offer to make that row.
void addEventFields(Form& form, EditorContext& editor, const std::string& event);
/// The keys of a registry's rows.
std::vector<std::string> keysOfRegistry(const Project& project, const std::string& registry);

} // namespace rw::editor
