#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/solver/solver_runner.h"

/// The window's ways of showing what the solver found.

namespace rw::editor {

/// Colours what is reachable, unreachable and a trap, and draws the jumps from the ledge under the mouse.
void drawReach(const OverlayPainter& overlay, const EditorContext& editor, const SolverRunner& solver);
/// For the Problems panel.
std::vector<Row> findingRows(EditorContext& editor, const SolverRunner& solver);
/// Plays a run from its start.
void showRun(EditorContext& editor, const Playtest& run);

} // namespace rw::editor
