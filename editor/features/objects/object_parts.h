#pragma once

#include "editor/api/registrar.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

std::unique_ptr<Tool> makeObjectTool(const ToolContext& context);
/// With no shape, the one that suits the palette's class.
std::unique_ptr<Tool> makeNewObjectTool(const ToolContext& context, std::optional<Shape> shape);
std::unique_ptr<Tool> makePathTool(const ToolContext& context, Shape shape);
std::unique_ptr<Tool> makeStartTool(const ToolContext& context);

void addObjectFields(Form& form, EditorContext& editor);
void addObjectOverlays(Registrar& add, EditorContext& editor);
void addTemplates(Registrar& add, EditorContext& editor);
/// One for each template and prefab, which a click takes up to place.
std::vector<Row> templateRows(EditorContext& editor);
void addClassPalette(Registrar& add, EditorContext& editor);

} // namespace rw::editor
