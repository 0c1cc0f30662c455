#include "editor/api/steady_order.h"
#include "editor/features/objects/class_badges.h"
#include "editor/features/objects/object_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

Row classRow(EditorContext& editor, const std::string& name, int objects)
{
    Palette& palette = editor.viewport.palette;
    const auto findAll = [&editor, name] { editor.navigator.reveal(UsesLocation{ClassUse{name}}); };
    return {.look = {.label = toQt(name),
                     .detail = objects > 0 ? QString::number(objects) : QString(),
                     .selected = name == palette.className(),
                     .buttons = {"pencil"},
                     .tips = {Tr::tr("Edit the Class")}},
            .click = [&palette, name] { palette.chooseClass(name); },
            .pressButton = [&editor, name](int) { editor.navigator.reveal(TabLocation{"classes", "", name}); },
            .menu = [findAll] { return std::vector{menuRow(Tr::tr("Find Uses"), findAll)}; },
            .drawing = drawingOfClass(editor, name)};
}

/// The project's own, defined or only used; then the built-in ones that it uses; then the rest.
std::vector<Row> classRows(EditorContext& editor)
{
    Palette& palette = editor.viewport.palette;
    std::map<std::string, int> classes = palette.namesInUse().classes();
    for (const auto& [name, kind] : editor.document.project().settings->allClasses())
        classes.try_emplace(name);
    std::vector<Row> rows = templateRows(editor);
    for (const int rank : {0, 1, 2}) {
        for (const auto& [name, objects] : classes) {
            if (rank == (!builtInClasses().contains(name) ? 0 : objects > 0 ? 1 : 2))
                rows.push_back(classRow(editor, name, objects));
        }
    }
    rows.push_back({.look = {.label = Tr::tr("No class"), .selected = palette.className().empty()},
                    .click = [&palette] { palette.chooseClass({}); },
                    .drawing = drawingOfClass(editor, {})});
    return rows;
}

/// The shape that objects of a class are drawn with; nothing if there is no telling yet.
std::optional<Shape> shapeOfClass(const EditorContext& editor, const std::string& name)
{
    const ObjectClass* kind = editor.document.project().settings->classNamed(name);
    if (kind && kind->size != Size{})
        return Shape::Rectangle;
    if (builtInClasses().contains(name))
        return name == "path" ? Shape::Polyline : Shape::Point;
    return editor.viewport.palette.namesInUse().usualShapeOf(name);
}

/// Takes up the tool that makes objects of the class just chosen, unless the one in hand can.
void suitClass(EditorContext& editor)
{
    static const std::map<QString, Shape> drawnByPoints{
        {"object.polygon", Shape::Polygon}, {"object.polyline", Shape::Polyline}, {"object.curve", Shape::Curve}};
    ToolBox& tools = editor.viewport.tools;
    const std::optional<Shape> shape = shapeOfClass(editor, editor.viewport.palette.className());
    const auto wanted = std::ranges::find_if(drawnByPoints, [&](const auto& each) { return each.second == shape; });
    const bool needsPoints = wanted != drawnByPoints.end();
    if (tools.current().uses == ToolDefinition::Uses::Class
        && (!shape || needsPoints == drawnByPoints.contains(tools.current().id)))
        return;
    const bool needsBox = shape == Shape::Rectangle
                          && !editor.document.project().settings->classNamed(editor.viewport.palette.className());
    tools.choose(needsPoints ? wanted->first : needsBox ? "object.box" : "object.place");
}

} // namespace

void addClassPalette(Registrar& add, EditorContext& editor)
{
    Palette& palette = editor.viewport.palette;
    auto& rows = add.own<RowModel>(inSteadyOrder(editor.selection, [&editor] { return classRows(editor); }))
                     .refreshOn(palette, &Palette::changed);
    add.panel({.id = "classes",
               .title = Tr::tr("Objects"),
               .icon = "objects",
               .place = palettePlace,
               .modes = {Mode::Paint},
               .rows = &rows,
               .isAvailable = [&editor] { return editor.document.hasProject(); },
               .chosen = [&palette] { palette.show(Palette::Classes); },
               .help = "rooms.md"});
    followPalette(editor, rows, Palette::Classes, "classes");
    QObject::connect(&palette, &Palette::chosen, &rows, [&editor, &palette] {
        if (editor.isDesigning() && palette.kind() == Palette::Classes)
            suitClass(editor);
    });
}

} // namespace rw::editor
