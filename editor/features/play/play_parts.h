#pragma once

#include "editor/api/registrar.h"
#include "editor/features/play/play_session.h"
#include "editor/features/play/playtest_runner.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

/// Swings, health and damage, and the aids that are on.
void drawPlayOverlay(const OverlayPainter& overlay, const PlaySession& play);
void drawTrail(const OverlayPainter& overlay, const SceneView& view, const PlaySession& play);

/// The components of the actor that was clicked in play, which must be there.
void addActorFields(Form& form, EditorContext& editor, PlaySession& play);
/// Who the player is, and how it moves.
void addMovementFields(Form& form, const Project& project);
/// On the timeline: at the frame where it failed, or else at its start.
void watchPlaytest(EditorContext& editor, const PlaytestRunner& playtests, const Playtest& playtest);

std::vector<Row> playtestRows(EditorContext& editor, const PlaytestRunner& playtests);
std::vector<Row> eventRows(PlaySession& play);
std::vector<Row> consoleRows(PlaySession& play);
/// For the Console while no game runs: what editor scripts have said.
std::vector<Row> scriptRows(EditorContext& editor);
std::vector<Row> flagRows(PlaySession& play);
std::vector<Row> systemRows(PlaySession& play);

void addPlayActions(Registrar& add, EditorContext& editor, PlaySession& play, PlaytestRunner& playtests);

} // namespace rw::editor
