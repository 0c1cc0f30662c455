#include "editor/features/view3d/view3d_feature.h"

#include "editor/features/view3d/view3d_parts.h"
#include "editor/features/view3d/view_3d_item.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// Beside the canvas at first, and after that wherever it has been put.
void showView3d(View3d& view)
{
    Tabs& tabs = view.editor().tabs;
    const bool isNew = !view.tab();
    if (isNew)
        tabs.showCanvas();
    if (TabPage* page = tabs.show(view3dKind); page && isNew && !tabs.isSplit())
        tabs.moveToSide(*page, 1);
}

} // namespace

void registerView3d(Registrar& add, EditorContext& editor)
{
    auto& view = add.own<View3d>(editor);
    const Needs need(editor);
    add.tab({.kind = view3dKind,
             .icon = "cube",
             .qml = "View3dTab.qml",
             .make = [&view](const std::string&) { return std::make_unique<View3dPage>(view); },
             .help = "3d.md",
             .viewsScene = true});

    const auto mode = [&](const char* id, const QString& text, CameraRig::Mode which) {
        return ActionDefinition{.id = id,
                                .text = text,
                                .run =
                                    [&view, which] {
                                        showView3d(view);
                                        view.steer([which](CameraRig& rig, const CameraRig::Ground& ground) {
                                            rig.setMode(which, ground);
                                        });
                                    },
                                .needs = need.project,
                                .checked = [&view, which] { return view.tab() && view.rig().mode() == which; }};
    };
    const auto standHere = [&editor, &view] {
        const Viewport& viewport = editor.viewport;
        const Vec place = viewport.menuPoint.value_or(viewport.tools.hovered().value_or(viewport.camera.pose().centre));
        showView3d(view);
        view.steer([place](CameraRig& rig, const CameraRig::Ground& ground) {
            rig.setMode(CameraRig::Mode::Orbit, ground);
            rig.moveTo(place);
            rig.setMode(CameraRig::Mode::Walk, ground);
        });
    };
    const MenuPlace menu{Menu::View, 12, Tr::tr("3D")};
    add.actions(
        menu, {{"view3d.show", Tr::tr("Show in 3D"), "cube", {"Shift+F3"}, [&view] { showView3d(view); }, need.project},
               {"room.standHere", Tr::tr("Stand Here in 3D"), "start", {"Shift+F6"}, standHere, need.designing},
               mode("view3d.orbit", Tr::tr("Orbit in 3D"), CameraRig::Mode::Orbit),
               mode("view3d.fly", Tr::tr("Fly in 3D"), CameraRig::Mode::Fly),
               mode("view3d.walk", Tr::tr("Walk in 3D"), CameraRig::Mode::Walk),
               {"view3d.fit",
                Tr::tr("Fit the 3D View"),
                "fit",
                {},
                [&view] {
                    showView3d(view);
                    view.fit();
                },
                need.project}});
    add.toggle({menu, "view3d.lights", Tr::tr("Lights and Fog in 3D"), "light", {}, lightsSwitch});
    add.toolbarButtons(90, {"view3d.show"}, [] { return true; });
    addCameraOverlay(add, view);
    addLookSections(add, view);
}

} // namespace rw::editor
