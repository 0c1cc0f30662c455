#include "editor/features/layers/layers_feature.h"

#include "core/edit/layer_edits.h"
#include "core/edit/project_layers.h"
#include "editor/features/layers/layer_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

const Layer* sharedDefinitionOf(const EditorContext& editor, const Layer& layer, std::string_view setting)
{
    const bool isOwn = !editor.preferences.isOn(everyRoomSwitch) || std::ranges::count(layer.overrides, setting) > 0;
    return isOwn ? nullptr : definitionOf(editor.document.project(), layer);
}

Changer<Layer> layerChanger(const EditorContext& editor, const Layer& layer, std::string_view setting)
{
    if (const Layer* definition = sharedDefinitionOf(editor, layer, setting))
        return [id = definition->id](const Project& project, const auto& change) {
            return changeProjectLayer(project, id, change);
        };
    return [room = editor.selection.placed()->room, id = layer.id](const Project& project, const auto& change) {
        return changeLayer(project, room, id, [&](Layer& changed) {
            change(changed);
            return Result<>();
        });
    };
}

void applyLayerMove(EditorContext& editor, const QString& step, const Layer& layer, const Result<Project>& moved)
{
    const auto everywhere = [&](const Project& project) {
        return orderProjectLayer(project, editor.selection.placed()->room, layer.id);
    };
    editor.document.apply(step, sharedDefinitionOf(editor, layer) && moved != editor.document.committed()
                                    ? moved.and_then(everywhere)
                                    : moved);
}

void registerLayers(Registrar& add, EditorContext& editor)
{
    constexpr Switch highlightSwitch{"view/highlightLayer"};
    const Selection& selection = editor.selection;
    addLayerActions(add, editor);
    add.overlay({.id = "highlight",
                 .layers =
                     [&selection](const SceneRoom& placed, const ResolvedRoom&) {
                         return selection.isEditing() && &placed == selection.placed()
                                    ? std::optional(LayerChoice{Pass::Highlighted, selection.layer()->id})
                                    : std::nullopt;
                     },
                 .replacesRoom = true},
                Toggle{{Menu::View, 26},
                       "layer.highlight",
                       Tr::tr("Highlight the Current Layer"),
                       "highlight",
                       {"H"},
                       highlightSwitch});

    auto& rows = add.own<RowModel>([&editor] { return layerRows(editor); })
                     .refreshOn(editor.document, &Document::stateChanged)
                     .refreshOn(selection, &Selection::changed);
    add.panel({.id = "layers",
               .title = Tr::tr("Layers"),
               .icon = "layers",
               .place = {Dock::Left, 20},
               .modes = {Mode::Paint},
               .rows = &rows,
               .emptyText = Tr::tr("Select a room to see its layers."),
               .actions = {"layer.add.", "layer.duplicate", "layer.remove", "layer.everyRoom", "layer.highlight"},
               .isAvailable = [&editor] { return editor.document.hasProject(); },
               .help = "rooms.md#layers"});
    add.inspector(
        {10, whenSelected({Selection::Kind::Layer}), [&editor](Form& form) { addLayerFields(form, editor); }});
    QObject::connect(&editor.preferences, &Preferences::changed, &editor.contributions,
                     &Contributions::inspectorChanged);
}

} // namespace rw::editor
