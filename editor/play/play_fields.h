#pragma once

#include "editor/panels/form.h"

namespace rw::editor {

class Workspace;

/// The components of the actor that was clicked in play, which must be there.
void addActorFields(Form& form, Workspace& app);
/// Who the player is and, in a platformer, how it moves.
void addMovementFields(Form& form, const Project& project);
/// On the timeline: at the frame where it failed, or else at its start.
void watchPlaytest(Workspace& app, const Playtest& playtest);

} // namespace rw::editor
