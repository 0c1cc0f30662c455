#include "core/geometry/shapes.h"
#include "core/layout/seams.h"
#include "core/render/object_shapes.h"
#include "core/render/qt_types.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/features/layout/link_arrow.h"
#include "editor/ui/tr.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

void drawLinks(const OverlayPainter& overlay, const SceneView& view, const Selection& selection)
{
    const Rect& area = overlay.area;
    const Scene& scene = view.scene();
    const SceneLink* selected = selection.link();
    for (const SceneLink& link : scene.links) {
        if (!scene.areas[link.from].united(scene.areas[link.to]).overlaps(area) || view.isGhosted(link))
            continue;
        if (const std::optional<LinkArrow> arrow = arrowOf(overlay.camera, scene, link))
            overlay.arrow(toQt(arrow->from), toQt(arrow->to), link.twoWay,
                          &link == selected ? overlay.colors.accent : overlay.colors.link);
    }
}

void drawPortals(const OverlayPainter& overlay, const SceneView& view, const Selection& selection)
{
    // One that only passes over the room that is being edited is in the way.
    const Box edited = selection.isEditing() ? toBox(selection.placed()->bounds) : Box();
    for (const ScenePortal& portal : view.scene().portals) {
        if (edited.empty() || edited.contains(portal.from) || edited.contains(portal.to.value_or(portal.from)))
            overlay.arc(portal.from, portal.to,
                        selection.portal() == portal.row ? overlay.colors.accent : overlay.colors.portal);
    }
}

void drawAnchors(const OverlayPainter& overlay, const Scene& scene)
{
    for (const SceneAnchor& anchor : scene.anchors) {
        if (overlay.area.contains(anchor.position))
            overlay.diamond(anchor.position, overlay.colors.link);
    }
}

/// An anchor is an object, so a press on one goes into its room, and on to the tool that moves objects.
void enterAnchorAt(EditorContext& editor, const PointerEvent& pointer)
{
    for (const SceneAnchor& anchor : editor.view.scene().anchors) {
        if (pointer.modifiers != Qt::NoModifier
            || glm::distance(editor.viewport.camera.toScreen(anchor.position), pointer.screen) > 7)
            continue;
        const Id object = anchor.object;
        editor.selection.select(RoomKey{anchor.siteInstance, anchor.instance});
        editor.viewport.tools.choose(ToolGroup::Objects);
        return editor.selection.selectObjects({object});
    }
}

QString nameOf(const EditorContext& editor, const SceneRoom& room)
{
    return !editor.document.project().room(room.room) ? Tr::tr("%1 (missing)").with(room.key.instance)
           : room.gateway                             ? Tr::tr("%1 (gateway)").with(room.key.instance)
                                                      : toQt(room.key.instance);
}

QColor plateOf(const OverlayPainter& overlay, const EditorContext& editor, const SceneRoom& room)
{
    return !editor.document.project().room(room.room) ? overlay.colors.danger
           : &room == editor.selection.placed()       ? overlay.colors.accent
                                                      : overlay.colors.label;
}

/// An isometric room has nothing in its top left, and so has its name at its top corner.
Box boundsForName(const SceneRoom& room)
{
    const Box bounds = toBox(room.bounds);
    return room.grid.style.isIsometric() ? Box::between(room.footprint().outline().front(), bounds.end()) : bounds;
}

/// Below a game's own display, if there is one.
QRectF partInView(const Viewport& viewport, const SceneRoom& room)
{
    return viewport.camera.toScreen(boundsForName(room))
        .intersected(toQt(Box::between({0, viewport.coveredTop}, viewport.camera.viewport())));
}

void drawNameIfItFits(const OverlayPainter& overlay, const EditorContext& editor, const SceneRoom& room)
{
    const QRectF screen =
        !overlay.scrolls ? partInView(editor.viewport, room) : overlay.camera.toScreen(boundsForName(room));
    if (screen.height() < 56 || screen.width() < 40 || !overlay.touches({screen.topLeft(), QSizeF(screen.width(), 32)}))
        return;
    overlay.labelWithin(screen.adjusted(3, 3, -3, -3), nameOf(editor, room), plateOf(overlay, editor, room));
}

/// With the rooms that would come along, and the seam by which it hangs from its own parent.
void drawSelection(const OverlayPainter& overlay, const SceneView& view, const Selection& selection,
                   const std::vector<const SceneRoom*>& seen)
{
    const SceneRoom* selected = selection.placed();
    for (const SceneRoom* room : selected ? seen : std::vector<const SceneRoom*>()) {
        if (selection.isSelected(*room)) {
            overlay.outlineRoom(room->footprint(), overlay.colors.accent, 2);
        } else if (selection.isCarried(*room)) {
            overlay.fillRoom(room->footprint(), overlay.colors.accent, 0.12);
            overlay.outlineRoom(room->footprint(), overlay.colors.accent);
        }
    }
    const Instance* instance = selection.instance();
    const SceneRoom* parent = instance && instance->attachment
                                  ? view.scene().find({selected->key.siteInstance, instance->attachment->parent})
                                  : nullptr;
    if (const std::optional<Seam> seam =
            parent ? seamBetween(parent->footprint(), selected->footprint()) : std::nullopt)
        overlay.line(seam->from, seam->to, overlay.colors.accent, 6);
}

void drawSites(const OverlayPainter& overlay, const Scene& scene)
{
    for (const SceneSite& site : scene.sites) {
        const Rect around = site.bounds.grown(static_cast<int>(3 / overlay.camera.zoom()));
        const QRectF screen = overlay.camera.toScreen(toBox(around));
        overlay.outline(around, overlay.colors.portal);
        if (const QRectF above(screen.x(), screen.y() - 20, screen.width(), 20);
            !site.bounds.empty() && overlay.touches(above))
            overlay.labelWithin(above, Tr::tr("Site %1").with(site.id), overlay.colors.label);
    }
}

void drawOutlines(const OverlayPainter& overlay, const Project& project)
{
    for (const SceneRoom* room : overlay.rooms) {
        if (!project.room(room->room)) {
            overlay.fillRoom(room->footprint(), overlay.colors.danger, 0.12);
            overlay.outlineRoom(room->footprint(), overlay.colors.danger);
        } else if (room->bounds.width * overlay.camera.zoom() > 12) {
            overlay.outlineRoom(room->footprint(), overlay.colors.outline);
        }
    }
}

void drawArrangement(const OverlayPainter& overlay, const EditorContext& editor)
{
    if (editor.selection.isEditing())
        return overlay.outlineRoom(editor.selection.placed()->footprint(), overlay.colors.accent);
    for (const Footprint& overlap : editor.view.overlaps()) {
        overlay.fillRoom(overlap, overlay.colors.danger, 0.4);
        overlay.outlineRoom(overlap, overlay.colors.danger);
    }
    drawSelection(overlay, editor.view, editor.selection,
                  editor.viewport.tools.group() == ToolGroup::Navigation ? std::vector<const SceneRoom*>()
                                                                         : overlay.rooms);
}

void drawNames(const OverlayPainter& overlay, const EditorContext& editor)
{
    const SceneRoom* selected = editor.selection.placed();
    const bool editing = editor.selection.isEditing();
    for (const SceneRoom* room : overlay.rooms) {
        if (room != selected && (!editing || !room->bounds.overlaps(selected->bounds)))
            drawNameIfItFits(overlay, editor, *room);
    }
    if (!editing && editor.view.scene().sites.size() > 1)
        drawSites(overlay, editor.view.scene());
}

/// The names of the room and the anchor under the mouse, and of the selected room, which may not fit otherwise.
void drawPointedNames(const OverlayPainter& overlay, const EditorContext& editor)
{
    const std::optional<Vec>& hovered = editor.viewport.tools.hovered();
    const SceneRoom* selected = editor.selection.placed();
    const SceneRoom* pointed = hovered ? editor.view.roomAt(*hovered) : nullptr;
    for (const SceneRoom* room : {selected, pointed == selected ? nullptr : pointed}) {
        const bool edited = editor.selection.isEditing() && room && room->bounds.overlaps(selected->bounds);
        if (const QRectF screen = room && !edited ? partInView(editor.viewport, *room) : QRectF(); !screen.isEmpty())
            overlay.label(screen.topLeft() + QPointF(3, 3), nameOf(editor, *room), plateOf(overlay, editor, *room));
    }
    for (const SceneAnchor& anchor : editor.view.scene().anchors) {
        const Vec screen = editor.viewport.camera.toScreen(anchor.position);
        if (hovered && glm::distance(editor.viewport.camera.toScreen(*hovered), screen) < 12)
            overlay.label(toQt(screen + 8.0), toQt(anchor.name), overlay.colors.label);
    }
}

} // namespace

void addRoomOverlays(Registrar& add, EditorContext& editor)
{
    using Painter = const OverlayPainter&;
    add.overlay({.id = "outlines", .order = 30, .paint = [&editor](Painter overlay) {
                     drawOutlines(overlay, editor.document.project());
                 }});
    add.overlay(
        {.id = "arrangement", .order = 60, .paint = [&editor](Painter overlay) { drawArrangement(overlay, editor); }});
    add.overlay(
        {.id = "links",
         .order = 70,
         .paint =
             [&editor](Painter overlay) {
                 if (!editor.selection.isEditing())
                     drawLinks(overlay, editor.view, editor.selection);
             }},
        Toggle{{Menu::View, 25}, "view.show.links", Tr::tr("Show Links and Portals"), "arrows", {}, linksSwitch});
    add.overlay({.id = "portals",
                 .order = 90,
                 .paint = [&editor](Painter overlay) { drawPortals(overlay, editor.view, editor.selection); },
                 .toggle = linksSwitch});
    add.overlay({.id = "anchors",
                 .order = 91,
                 .paint = [&editor](Painter overlay) { drawAnchors(overlay, editor.view.scene()); },
                 .press =
                     [&editor](const PointerEvent& pointer) {
                         enterAnchorAt(editor, pointer);
                         return false;
                     }});
    add.overlay({.id = "names", .order = 100, .paint = [&editor](Painter overlay) { drawNames(overlay, editor); }});
    add.overlay({.id = "pointedNames", .order = 150, .kind = Overlay::Kind::Live, .paint = [&editor](Painter overlay) {
                     drawPointedNames(overlay, editor);
                 }});
}

} // namespace rw::editor
