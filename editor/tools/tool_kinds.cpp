#include "editor/tools/tool_box.h"

namespace rw::editor {
namespace {

template <auto make, auto option>
std::unique_ptr<Tool> with(const ToolContext& context)
{
    return make(context, option);
}

std::unique_ptr<Tool> makePlaceTool(const ToolContext& context)
{
    return makeNewObjectTool(context, std::nullopt);
}

using enum ToolGroup;
constexpr Qt::CursorShape arrow = Qt::ArrowCursor;
constexpr Qt::CursorShape cross = Qt::CrossCursor;

constexpr ToolKind toolKinds[] = {
    {"select", "Select and Move Rooms", "S", Layout, arrow, makeSelectTool},
    {"room", "Draw a Room", "N", Layout, cross, makeRoomTool},
    {"link", "Link Rooms", "L", Layout, cross, makeLinkTool},
    {"portal", "Draw a Portal", "J", Layout, cross, makePortalTool},
    {"anchor", "Add a Site Anchor", "K", Layout, cross, makeAnchorTool},
    {"navmask", "Navmask and Seams", "M", Navigation, arrow, makeNavmaskTool},
    {"route", "Find a Path", "Shift+M", Navigation, cross, makeRouteTool},
    {"brush", "Brush", "B", Cells, arrow, with<makePaintTool, Stroke::Brush>},
    {"eraser", "Eraser", "E", Cells, arrow, with<makePaintTool, Stroke::Eraser>},
    {"line", "Line", "Shift+L", Cells, cross, with<makePaintTool, Stroke::Line>},
    {"rectangle", "Rectangle", "P", Cells, cross, with<makePaintTool, Stroke::Rectangle>},
    {"ellipse", "Ellipse", "Shift+P", Cells, cross, with<makePaintTool, Stroke::Ellipse>},
    {"bucket", "Bucket", "F", Cells, arrow, with<makePaintTool, Stroke::Bucket>},
    {"marquee", "Select a Rectangle", "R", Cells, cross, with<makeCellSelectTool, CellChoice::Rectangle>},
    {"wand", "Magic Wand", "W", Cells, cross, with<makeCellSelectTool, CellChoice::Connected>},
    {"same", "Select the Same Tile", "Shift+W", Cells, cross, with<makeCellSelectTool, CellChoice::Same>},
    {"objects", "Select and Change Objects", "O", Objects, arrow, makeObjectTool},
    {"place", "Place an Object of the Palette's Class", "A", Objects, cross, makePlaceTool},
    {"box", "Rectangle Object", "Shift+R", Objects, cross, with<makeNewObjectTool, Shape::Rectangle>},
    {"oval", "Ellipse Object", "C", Objects, cross, with<makeNewObjectTool, Shape::Ellipse>},
    {"point", "Point Object", "I", Objects, cross, with<makeNewObjectTool, Shape::Point>},
    {"polygon", "Polygon", "G", Objects, cross, with<makePathTool, Shape::Polygon>},
    {"polyline", "Polyline", "Shift+G", Objects, cross, with<makePathTool, Shape::Polyline>},
    {"curve", "Bézier Path", "U", Objects, cross, with<makePathTool, Shape::Curve>},
    {"tile", "Tile Object", "T", Objects, cross, with<makeNewObjectTool, Shape::Tile>},
    {"text", "Text", "Shift+T", Objects, cross, with<makeNewObjectTool, Shape::Text>},
    {"start", "Place the Player's Start", "", Objects, cross, makeStartTool},
};

} // namespace

QString ToolKind::actionName() const
{
    return QString(group == Layout       ? "site."
                   : group == Navigation ? "terrain."
                   : group == Cells      ? "paint."
                                         : "object.")
           + name;
}

std::span<const ToolKind> ToolBox::kinds()
{
    return toolKinds;
}

} // namespace rw::editor
