#include "editor/features/painting/painting_feature.h"

#include "editor/features/painting/painting_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

void registerPainting(Registrar& add, EditorContext& editor)
{
    auto& session = add.own<PaintSession>(editor);
    const auto painting = [&session](const char* name, const QString& title, const char* key, Qt::CursorShape cursor,
                                     Stroke stroke) {
        return ToolDefinition{
            QString("paint.") + name,
            title,
            name,
            {key},
            ToolGroup::Cells,
            cursor,
            [&session, stroke](const ToolContext& context) { return makePaintTool(context, session, stroke); },
            stroke == Stroke::Eraser ? ToolDefinition::Uses::Nothing : ToolDefinition::Uses::Stamp,
            {},
            makePickGesture};
    };
    const auto selecting = [&session](const char* name, const QString& title, const char* key, CellChoice choice) {
        return ToolDefinition{
            QString("paint.") + name,
            title,
            name,
            {key},
            ToolGroup::Cells,
            Qt::CrossCursor,
            [&session, choice](const ToolContext& context) { return makeCellSelectTool(context, session, choice); },
            {},
            {},
            makePickGesture};
    };
    const MenuPlace menu{Menu::Room, 30, Tr::tr("Paint")};
    add.tools(menu, {painting("brush", Tr::tr("Brush"), "B", Qt::ArrowCursor, Stroke::Brush),
                     painting("eraser", Tr::tr("Eraser"), "E", Qt::ArrowCursor, Stroke::Eraser),
                     painting("line", Tr::tr("Line"), "Shift+L", Qt::CrossCursor, Stroke::Line),
                     painting("rectangle", Tr::tr("Rectangle"), "P", Qt::CrossCursor, Stroke::Rectangle),
                     painting("ellipse", Tr::tr("Ellipse"), "Shift+P", Qt::CrossCursor, Stroke::Ellipse),
                     painting("bucket", Tr::tr("Bucket"), "F", Qt::ArrowCursor, Stroke::Bucket),
                     selecting("marquee", Tr::tr("Select a Rectangle"), "R", CellChoice::Rectangle),
                     selecting("wand", Tr::tr("Magic Wand"), "W", CellChoice::Connected),
                     selecting("same", Tr::tr("Select the Same Tile"), "Shift+W", CellChoice::Same)});
    add.toggle(
        {menu, "paint.acrossLayers", Tr::tr("Rectangles Select Across All Layers"), "layers", {}, acrossLayersSwitch});

    Viewport& viewport = editor.viewport;
    add.toolbarButtons(
        10,
        {"stamp.option.random", "stamp.option.flipX", "stamp.option.flipY", "stamp.option.rotate",
         "paint.acrossLayers"},
        [&viewport] { return viewport.mode() == Mode::Paint && viewport.tools.group() == ToolGroup::Cells; });
    // Choosing something to paint with takes up a tool that paints.
    QObject::connect(&viewport.palette, &Palette::chosen, &session, [&editor, &viewport] {
        const ToolDefinition::Uses uses = viewport.tools.current().uses;
        const bool suits = uses == ToolDefinition::Uses::Stamp
                           || (uses == ToolDefinition::Uses::Tile && viewport.palette.kind() == Palette::Tiles);
        if (editor.isDesigning() && viewport.palette.kind() != Palette::Classes && !suits)
            viewport.tools.choose(ToolGroup::Cells);
    });

    add.selectionCommands(makeContentCommands(editor, session));
    addPaintingOverlays(add, editor);
    addPalettePanels(add, editor);
    addTerrainBrush(add, editor);
    addHeights(add, editor);
    addDataOverlay(add, editor);
    addStamps(add, editor);
}

} // namespace rw::editor
