#pragma once

#include "editor/api/registrar.h"
#include "editor/features/painting/paint_session.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

inline constexpr Switch acrossLayersSwitch{"tools/acrossLayers", true};

enum class Stroke { Brush, Eraser, Line, Rectangle, Ellipse, Bucket };
enum class CellChoice { Rectangle, Connected, Same };

std::unique_ptr<Tool> makePaintTool(const ToolContext& context, PaintSession& session, Stroke stroke);
std::unique_ptr<Tool> makeCellSelectTool(const ToolContext& context, PaintSession& session, CellChoice choice);
/// The right button of those: takes what it is dragged over as the stamp.
std::unique_ptr<Tool> makePickGesture(const ToolContext& context);
/// Carries a patch under the mouse until a click puts it down.
std::unique_ptr<Tool> makePasteGesture(const ToolContext& context, const Patch& patch);

std::unique_ptr<SelectionCommands> makeContentCommands(EditorContext& editor, PaintSession& session);
void addPaintingOverlays(Registrar& add, EditorContext& editor);
void addPalettePanels(Registrar& add, EditorContext& editor);
void addTerrainBrush(Registrar& add, EditorContext& editor);
void addHeights(Registrar& add, EditorContext& editor);
void addDataOverlay(Registrar& add, EditorContext& editor);
/// What the current layer can be painted with; nothing unless it is a data layer.
std::optional<std::vector<Row>> dataValueRows(EditorContext& editor);
void addStamps(Registrar& add, EditorContext& editor);

} // namespace rw::editor
