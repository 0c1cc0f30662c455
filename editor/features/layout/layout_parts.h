#pragma once

#include "editor/api/registrar.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

inline constexpr Switch linksSwitch{"view/links", true};

std::unique_ptr<Tool> makeSelectTool(const ToolContext& context);
std::unique_ptr<Tool> makeRoomTool(const ToolContext& context);
std::unique_ptr<Tool> makeLinkTool(const ToolContext& context);
std::unique_ptr<Tool> makePortalTool(const ToolContext& context);
std::unique_ptr<Tool> makeAnchorTool(const ToolContext& context);
// Gestures that begin with a drag from the project panel.
std::unique_ptr<Tool> makeRoomDrop(const ToolContext& context, const std::string& room);
std::unique_ptr<Tool> makeSiteDrop(const ToolContext& context, const std::string& site);

std::unique_ptr<SelectionCommands> makeInstanceCommands(EditorContext& editor);
void addLayoutActions(Registrar& add, EditorContext& editor);
void addRoomOverlays(Registrar& add, EditorContext& editor);
void addRoomSections(Registrar& add, EditorContext& editor);
void addSubjectSections(Registrar& add, EditorContext& editor);

/// The inspector's fields for the selected link, or for where the selected room is placed and what it is linked to.
void addLayoutFields(Form& form, const SceneView& view, const Selection& selection);
/// Those for the selected room's anchors and portals, whether it is a gateway, and where its site is in the world.
void addWorldFields(Form& form, const Project& project, const SceneView& view, Selection& selection);

} // namespace rw::editor
