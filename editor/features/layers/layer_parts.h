#pragma once

#include "editor/api/registrar.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

/// Whether edits to one of the project's layers are for every room, rather than overrides in this one.
inline constexpr Switch everyRoomSwitch{"layers/everyRoom", true};

/// The project's layer that an edit to this one should go to; null if it is for this room alone.
const Layer* sharedDefinitionOf(const EditorContext& editor, const Layer& layer, std::string_view setting = {});
/// Edits one setting of a layer of the selected room, there or in the project.
Changer<Layer> layerChanger(const EditorContext& editor, const Layer& layer, std::string_view setting);
/// Makes one step of an edit that moves a layer of the selected room, and of moving it so in other rooms too.
void applyLayerMove(EditorContext& editor, const QString& step, const Layer& layer, const Result<Project>& moved);

void addLayerActions(Registrar& add, EditorContext& editor);
void addLayerFields(Form& form, EditorContext& editor);
std::vector<Row> layerRows(EditorContext& editor);

} // namespace rw::editor
