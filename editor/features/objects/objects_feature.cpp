#include "editor/features/objects/objects_feature.h"

#include "core/edit/object_edits.h"
#include "editor/features/objects/classes_page.h"
#include "editor/features/objects/object_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/object_picking.h"

namespace rw::editor {

namespace {

void addObjectTools(Registrar& add)
{
    using Uses = ToolDefinition::Uses;
    const auto tool = [](const char* name, const QString& title, const QStringList& keys, MakeTool make, Uses uses) {
        return ToolDefinition{QString("object.") + name, title,           name, keys, ToolGroup::Objects,
                              Qt::CrossCursor,           std::move(make), uses};
    };
    const auto placing = [](std::optional<Shape> shape) {
        return [shape](const ToolContext& context) { return makeNewObjectTool(context, shape); };
    };
    const auto drawing = [](Shape shape) {
        return [shape](const ToolContext& context) { return makePathTool(context, shape); };
    };
    add.tools({Menu::Room, 33, Tr::tr("Objects")},
              {{"object.objects",
                Tr::tr("Select and Change Objects"),
                "objects",
                {"O"},
                ToolGroup::Objects,
                Qt::ArrowCursor,
                makeObjectTool},
               tool("place", Tr::tr("Place an Object of the Palette's Class"), {"A"}, placing({}), Uses::Class),
               tool("box", Tr::tr("Rectangle Object"), {"Shift+R"}, placing(Shape::Rectangle), Uses::Class),
               tool("oval", Tr::tr("Ellipse Object"), {"C"}, placing(Shape::Ellipse), Uses::Class),
               tool("capsule", Tr::tr("Capsule Object"), {}, placing(Shape::Capsule), Uses::Class),
               tool("point", Tr::tr("Point Object"), {"I"}, placing(Shape::Point), Uses::Class),
               tool("polygon", Tr::tr("Polygon"), {"G"}, drawing(Shape::Polygon), Uses::Class),
               tool("polyline", Tr::tr("Polyline"), {"Shift+G"}, drawing(Shape::Polyline), Uses::Class),
               tool("curve", Tr::tr("Bézier Path"), {"U"}, drawing(Shape::Curve), Uses::Class),
               tool("tile", Tr::tr("Tile Object"), {"T"}, placing(Shape::Tile), Uses::Tile),
               tool("text", Tr::tr("Text"), {"Shift+T"}, placing(Shape::Text), Uses::Nothing),
               tool("start", Tr::tr("Place the Player's Start"), {}, makeStartTool, Uses::Nothing)});
}

void addObjectActions(Registrar& add, EditorContext& editor)
{
    const Needs need(editor);
    Viewport& viewport = editor.viewport;
    const MenuPlace menu{Menu::Room, 34, Tr::tr("Objects")};
    add.toggle({menu, "object.snap", Tr::tr("Snap Objects to Half Tiles"), "snap", {}, snapSwitch});
    add.actions(menu, {{.id = "object.finish",
                        .text = Tr::tr("End the Path"),
                        .keys = {"Return"},
                        .run = [&viewport] { viewport.tools.finish(); },
                        .needs = need.editedRoom,
                        .quiet = true,
                        .keepsGesture = true}});
    add.toolbarButtons(10, {"object.snap"}, [&viewport] {
        return viewport.mode() == Mode::Paint && viewport.tools.group() == ToolGroup::Objects;
    });

    const auto restack = [&editor](bool toTop) {
        return [&editor, toTop] {
            editor.document.apply(toTop ? Tr::tr("Bring objects to the front") : Tr::tr("Send objects to the back"),
                                  restackObjects(editor.document.committed(), editor.selection.placed()->room,
                                                 editor.selection.objectIds(), toTop));
        };
    };
    const Requirement hasObjects = need.editedRoom && Requirement(Tr::tr("Select objects first"), [&editor] {
                                       return !editor.selection.objects().empty();
                                   });
    add.actions(
        {Menu::Edit, 20},
        {{"edit.selection.raise", Tr::tr("Bring Objects to the Front"), "", {"Ctrl+]"}, restack(true), hasObjects},
         {"edit.selection.lower", Tr::tr("Send Objects to the Back"), "", {"Ctrl+["}, restack(false), hasObjects}});
    add.actions({Menu::Data, 1}, {{"assets.classes",
                                   Tr::tr("Object Classes"),
                                   "objects",
                                   {},
                                   [&editor] { editor.tabs.show("classes"); },
                                   need.project}});
}

} // namespace

void registerObjects(Registrar& add, EditorContext& editor)
{
    addObjectTools(add);
    addObjectActions(add, editor);
    addObjectOverlays(add, editor);
    addClassPalette(add, editor);
    addTemplates(add, editor);
    add.inspector(
        {10, whenSelected({Selection::Kind::Objects}), [&editor](Form& form) { addObjectFields(form, editor); }});
    add.tab({.kind = "classes",
             .icon = "objects",
             .qml = "ClassesTab.qml",
             .make = [&editor](const std::string&) { return std::make_unique<ClassesPage>(editor); },
             .help = "rooms.md"});
    add.projectSection({.order = 200,
                        .kind = Tr::tr("class"),
                        .rows =
                            [&editor] {
                                std::vector<Row> rows;
                                for (const auto& [name, kind] : editor.document.project().settings->classes)
                                    rows.push_back({.look = {.label = toQt(name), .iconName = "objects"},
                                                    .click = [&editor, own = name] {
                                                        editor.navigator.reveal(TabLocation{"classes", "", own});
                                                    }});
                                return rows;
                            },
                        .onlyInSearch = true});
}

} // namespace rw::editor
