#include "editor/shell/built_in.h"
#include "editor/shell/shell.h"
#include "editor/ui/tr.h"
#include "editor/viewport/minimap_item.h"

namespace rw::editor {

namespace {

void addModeActions(Registrar& add, EditorContext& editor)
{
    Viewport& viewport = editor.viewport;
    const Needs need(editor);
    const auto entering = [&editor, &viewport](Mode mode) {
        return [&editor, &viewport, mode] {
            editor.tabs.showCanvas();
            if (viewport.isRunning())
                viewport.simulation()->setPaused(true);
            const SceneRoom* room = editor.selection.placed() ? editor.selection.placed()
                                                              : editor.view.roomAt(viewport.camera.pose().centre);
            if (mode == Mode::Paint && room)
                viewport.tools.editRoom(RoomKey(room->key));
            if (viewport.tools.current().isInsideRoom() != (mode == Mode::Paint))
                viewport.tools.choose(mode == Mode::Paint ? ToolGroup::Cells : ToolGroup::Rooms);
            viewport.setMode(mode);
        };
    };
    const auto isIn = [&editor](Mode mode) {
        return [&editor, mode] { return editor.tabs.canvasIsShown() && editor.viewport.mode() == mode; };
    };
    add.actions(
        {Menu::View, 0},
        {{"view.mode.arrange",
          Tr::tr("Arrange"),
          "site",
          {},
          entering(Mode::Arrange),
          need.project,
          isIn(Mode::Arrange)},
         {"view.mode.paint", Tr::tr("Paint"), "brush", {}, entering(Mode::Paint), need.project, isIn(Mode::Paint)}});

    add.actions(
        {Menu::Room, 0},
        {{.id = "room.edit",
          .text = Tr::tr("Edit Room"),
          .icon = "brush",
          .keys = {"Return"},
          .run = [&] { viewport.tools.editRoom(RoomKey(editor.selection.placed()->key)); },
          .needs = need.room
                   && Requirement(Tr::tr("It is open already"), [&editor] { return !editor.selection.isEditing(); }),
          .quiet = true},
         {.id = "room.leave",
          .text = Tr::tr("Leave Room or Cancel"),
          .keys = {"Esc"},
          .run = [&viewport] { viewport.tools.escape(); },
          .needs =
              need.canvas && Requirement(Tr::tr("Stop the game first"), [&viewport] { return !viewport.isPlaying(); }),
          .quiet = true,
          .keepsGesture = true}});
}

void addCameraActions(Registrar& add, EditorContext& editor)
{
    Camera& camera = editor.viewport.camera;
    const Needs need(editor);
    const auto zoomBy = [&camera](int steps) {
        return [&camera, steps] { camera.zoomBy(steps, camera.viewport() / 2.0); };
    };
    add.actions({Menu::View, 10}, {{.id = "view.zoomIn",
                                    .text = Tr::tr("Zoom In"),
                                    .keys = {"Ctrl++", "Ctrl+="},
                                    .run = zoomBy(1),
                                    .needs = need.canvas,
                                    .keepsGesture = true},
                                   {.id = "view.zoomOut",
                                    .text = Tr::tr("Zoom Out"),
                                    .keys = {"Ctrl+-"},
                                    .run = zoomBy(-1),
                                    .needs = need.canvas,
                                    .keepsGesture = true},
                                   {"view.actualSize",
                                    Tr::tr("Actual Size"),
                                    "",
                                    {"Ctrl+0"},
                                    [&camera] { camera.glideTo({camera.pose().centre, 1}); },
                                    need.canvas},
                                   {"view.fitSelection",
                                    Tr::tr("Fit Selection"),
                                    "",
                                    {"Ctrl+."},
                                    [&] { camera.glideToFit(editor.selection.bounds()); },
                                    need.designing
                                        && Requirement(Tr::tr("Select a room first"),
                                                       [&editor] { return editor.selection.placed() != nullptr; })},
                                   {"view.fit",
                                    Tr::tr("Fit Everything"),
                                    "fit",
                                    {"Ctrl+/"},
                                    [&] { camera.glideToFit(editor.view.scene().bounds); },
                                    need.designing}});

    const auto stepDepth = [&editor](int direction) {
        return [&editor, direction] { editor.view.stepDepth(direction, editor.selection.placed()); };
    };
    add.actions({Menu::View, 11, Tr::tr("Depth")}, {{.id = "view.depthUp",
                                                     .text = Tr::tr("Next Depth Up"),
                                                     .keys = {"PgUp"},
                                                     .run = stepDepth(1),
                                                     .needs = need.designing,
                                                     .quiet = true},
                                                    {.id = "view.depthDown",
                                                     .text = Tr::tr("Next Depth Down"),
                                                     .keys = {"PgDown"},
                                                     .run = stepDepth(-1),
                                                     .needs = need.designing,
                                                     .quiet = true},
                                                    {.id = "view.allDepths",
                                                     .text = Tr::tr("All Depths"),
                                                     .keys = {"Home"},
                                                     .run = [&editor] { editor.view.setDepth({}); },
                                                     .needs = need.designing,
                                                     .checked = [&editor] { return !editor.view.depth(); },
                                                     .quiet = true}});
}

void addTabActions(Registrar& add, EditorContext& editor)
{
    Tabs& tabs = editor.tabs;
    const Requirement several(Tr::tr("Open another tab first"),
                              [&tabs] { return tabs.pages().size() > 1 && tabs.current(); });
    add.actions({Menu::File, 80},
                {{"file.closeTab",
                  Tr::tr("Close Tab"),
                  "",
                  {"Ctrl+W"},
                  [&tabs] { tabs.close(*tabs.current()); },
                  Requirement(Tr::tr("The canvas stays open"), [&tabs] { return tabs.page() != nullptr; })},
                 {"file.closeOtherTabs",
                  Tr::tr("Close Other Tabs"),
                  "",
                  {},
                  [&tabs] { tabs.closeOthers(*tabs.current()); },
                  several}});
    add.actions(
        {Menu::View, 50},
        {{"view.nextTab", Tr::tr("Next Tab"), "", {"Ctrl+Tab"}, [&tabs] { tabs.step(1); }, several},
         {"view.previousTab", Tr::tr("Previous Tab"), "", {"Ctrl+Shift+Tab"}, [&tabs] { tabs.step(-1); }, several},
         {.id = "view.splitTab",
          .text = Tr::tr("Move Tab to the Other Side"),
          .icon = "split",
          .keys = {"Ctrl+\\"},
          .run =
              [&tabs] {
                  // The canvas keeps the left, and what was in front before it goes to the right.
                  if (!tabs.isSplit() && tabs.showsCanvas())
                      tabs.moveToSide(*tabs.current(), 0);
                  else
                      tabs.moveToSide(*tabs.current(), 1 - tabs.current()->side());
              },
          .needs = several}});
}

} // namespace

void addViewActions(Registrar& add, EditorContext& editor)
{
    addModeActions(add, editor);
    addCameraActions(add, editor);
    addTabActions(add, editor);
    add.toggle({{Menu::View, 30}, "view.minimap", Tr::tr("Minimap"), "", {}, minimapSwitch});
    add.toggle({{Menu::View, 31}, "view.animateTiles", Tr::tr("Animate Tiles"), "", {}, tileAnimationSwitch});
    add.toggle({{Menu::View, 90}, "view.lightTheme", Tr::tr("Light Theme"), "", {}, lightThemeSwitch});
}

} // namespace rw::editor
