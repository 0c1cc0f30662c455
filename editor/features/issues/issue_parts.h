#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/issues/issue_board.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

class Registrar;

Row issueRow(EditorContext& editor, IssueBoard& board, int index);
void addIssueFields(Form& form, EditorContext& editor, IssueBoard& board);
/// The file of the run that is being played, or of the last one; empty if there has been none.
std::string runForIssue(const EditorContext& editor);
/// Selects it, and replays its run to the end or goes to its pin.
void openIssue(EditorContext& editor, IssueBoard& board, int number);

/// Pins that would cover one another are drawn as one, with their count.
void drawIssuePins(const OverlayPainter& overlay, const EditorContext& editor, const IssueBoard& board);
/// Opens the issue whose pin is at a point of the screen, or zooms in on a group. False if there is none.
bool pressIssuePin(EditorContext& editor, IssueBoard& board, Vec screen);

/// Dropping the web player's reports on the window, and the heat map of them.
void addPlayerReports(Registrar& add, EditorContext& editor, IssueBoard& board);

// Each asks for a path, and then works off the UI thread.
void askToImportIssues(EditorContext& editor, IssueBoard& board);
void askToExportIssues(EditorContext& editor, IssueBoard& board);
void askToScanForIssues(EditorContext& editor, IssueBoard& board);

/// Asks for its title. It is about the game if one is being played, and else about the table's row, the selected
/// object, or the cell at that point of the scene.
void reportIssue(EditorContext& editor, IssueBoard& board, const std::optional<Vec>& point);
void fileProblem(EditorContext& editor, IssueBoard& board, const Problem& problem);

} // namespace rw::editor
