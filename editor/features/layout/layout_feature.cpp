#include "editor/features/layout/layout_feature.h"

#include "editor/features/layout/layout_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

QString noteForEmptyScene(const EditorContext& editor)
{
    if (!editor.view.scene().rooms.empty() || editor.viewport.tools.isDragging())
        return {};
    if (const std::optional<Subject>& subject = editor.view.subject();
        subject && subject->kind == Subject::Kind::World) {
        const Project& project = editor.document.project();
        if (const World* world = project.world(subject->name); world && world->sites.empty())
            return project.sites.empty() ? Tr::tr("A world is made of sites, and this project has none yet.\nChoose "
                                                  "World ▸ New Site, and then drag it here from the Project panel.")
                                         : Tr::tr("This world has no sites yet.\nDrag one in from the Project panel.");
    }
    return Tr::tr("There are no rooms here yet.\nPress %1 and drag to draw one, drag one in from the Project panel, or "
                  "import maps with %2.")
        .with(editor.actions.named("site.room")->keyOrTitle(), editor.actions.named("file.import")->keyOrTitle());
}

} // namespace

void registerLayout(Registrar& add, EditorContext& editor)
{
    constexpr Qt::CursorShape cross = Qt::CrossCursor;
    add.tools({Menu::World, 0},
              {{"site.select",
                Tr::tr("Select and Move Rooms"),
                "select",
                {"S"},
                ToolGroup::Rooms,
                Qt::ArrowCursor,
                makeSelectTool},
               {"site.room", Tr::tr("Draw a Room"), "room", {"N"}, ToolGroup::Rooms, cross, makeRoomTool},
               {"site.link", Tr::tr("Link Rooms"), "link", {"L"}, ToolGroup::Rooms, cross, makeLinkTool, {}, "links"},
               {"site.portal",
                Tr::tr("Draw a Portal"),
                "portal",
                {"J"},
                ToolGroup::Rooms,
                cross,
                makePortalTool,
                {},
                "portals"},
               {"site.anchor", Tr::tr("Add a Site Anchor"), "anchor", {"K"}, ToolGroup::Rooms, cross, makeAnchorTool}});
    addLayoutActions(add, editor);
    addRoomOverlays(add, editor);
    addRoomSections(add, editor);
    addSubjectSections(add, editor);
    add.selectionCommands(makeInstanceCommands(editor));
    add.canvasNote([&editor] { return noteForEmptyScene(editor); });
}

} // namespace rw::editor
