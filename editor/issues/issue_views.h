#pragma once

#include "editor/canvas/overlay_painter.h"
#include "editor/panels/form.h"

namespace rw::editor {

class Page;
class Workspace;

/// The window's ways of showing issues.

Row issueRow(Workspace& app, int index);
void addIssueFields(Form& form, Workspace& app);
/// The run that is being played, or the last one. There must be one.
Playtest runForIssue(const Workspace& app);
/// Selects it, and replays its run to the end or goes to its pin.
void openIssue(Workspace& app, int number);

/// Pins that would cover one another are drawn as one, with their count.
void drawIssuePins(const OverlayPainter& overlay, const Workspace& app);
/// Opens the issue whose pin is at a point of the screen, or zooms in on a group. False if there is none.
bool pressIssuePin(Workspace& app, Vec screen);

std::shared_ptr<Page> makeProgressPage(Workspace& app);

} // namespace rw::editor
