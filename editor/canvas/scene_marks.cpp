#include "editor/canvas/scene_marks.h"

#include "core/geometry/shapes.h"
#include "core/layout/seams.h"
#include "core/render/object_shapes.h"
#include "core/render/qt_types.h"
#include "editor/canvas/link_arrow.h"
#include "editor/canvas/object_notes.h"
#include "editor/navigation/navigation_marks.h"
#include "editor/shell/workspace.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

using Switch = Preferences::Switch;

void drawObjects(const OverlayPainter& overlay, const Workspace& app, const SceneRoom& placed, Outlines which)
{
    const std::shared_ptr<const ResolvedRoom> room = app.view.resolved(placed);
    // In play they are drawn as the game has them.
    if (!room || (which == Outlines::Landmarks && app.play.isPlaying()))
        return;
    overlay.painter.save();
    overlay.painter.setTransform(QTransform::fromTranslate(placed.bounds.x, placed.bounds.y) * app.camera.transform(),
                                 true);
    drawObjectShapes(overlay.painter, *room, app.camera.visible().moved(-placed.bounds.origin()), which,
                     app.tools.context().images);
    overlay.painter.restore();
}

void drawGrid(const OverlayPainter& overlay, const Rect& bounds, Size cell)
{
    if (std::min(cell.x, cell.y) * overlay.camera.zoom() < 10)
        return;
    const Rect seen = bounds.intersected(overlay.camera.visible());
    const Rect cells = cellsUnder(seen.moved(-bounds.origin()), cell);
    const QRectF screen = overlay.camera.toScreen(toBox(seen));
    const QColor line(0, 0, 0, 46);
    for (int x = cells.x + 1; x < cells.right(); ++x) {
        const double at = overlay.camera.toScreen(Box{bounds.x + 1.0 * x * cell.x, 0, 0, 0}).x();
        overlay.painter.fillRect(QRectF(at, screen.y(), 1, screen.height()), line);
    }
    for (int y = cells.y + 1; y < cells.bottom(); ++y) {
        const double at = overlay.camera.toScreen(Box{0, bounds.y + 1.0 * y * cell.y, 0, 0}).y();
        overlay.painter.fillRect(QRectF(screen.x(), at, screen.width(), 1), line);
    }
}

void drawLinks(const OverlayPainter& overlay, const SceneView& view, const Rect& area)
{
    const Scene& scene = view.scene();
    const SceneLink* selected = view.selectedLink();
    for (const SceneLink& link : scene.links) {
        if (!scene.areas[link.from].united(scene.areas[link.to]).overlaps(area) || view.isGhosted(link))
            continue;
        if (const std::optional<LinkArrow> arrow = arrowOf(overlay.camera, scene, link))
            overlay.arrow(toQt(arrow->from), toQt(arrow->to), link.twoWay,
                          &link == selected ? overlay.colors.accent : overlay.colors.link);
    }
}

void drawPortalsAndAnchors(const OverlayPainter& overlay, const Workspace& app, const Rect& area)
{
    const Scene& scene = app.view.scene();
    if (app.preferences.isOn(Switch::Links) || app.tools.current() == "portal") {
        // One that only passes over the room that is being edited is in the way.
        const Box edited = app.view.isEditing() ? toBox(app.view.selected()->bounds) : Box();
        for (const ScenePortal& portal : scene.portals) {
            if (edited.empty() || edited.contains(portal.from) || edited.contains(portal.to.value_or(portal.from)))
                overlay.arc(portal.from, portal.to,
                            app.view.selectedPortal() == portal.row ? overlay.colors.accent : overlay.colors.portal);
        }
    }
    for (const SceneAnchor& anchor : scene.anchors) {
        if (area.contains(anchor.position))
            overlay.diamond(anchor.position, overlay.colors.link);
    }
}

void shadeGhosts(const OverlayPainter& overlay, const SceneView& view, const std::vector<const SceneRoom*>& seen)
{
    QRegion ghosts;
    QRegion others;
    for (const SceneRoom* room : seen)
        (view.isGhosted(*room) ? ghosts : others) +=
            overlay.camera.toScreen(toBox(room->bounds.intersected(overlay.camera.visible()))).toRect();
    for (const QRect& part : ghosts - others)
        overlay.painter.fillRect(part, overlay.colors.shade);
}

QString nameOf(const Workspace& app, const SceneRoom& room)
{
    return toQt(room.key.instance)
           + (!app.document.project().room(room.room) ? " (missing)"
              : room.gateway                          ? " (gateway)"
                                                      : "");
}

QColor plateOf(const OverlayPainter& overlay, const Workspace& app, const SceneRoom& room)
{
    return !app.document.project().room(room.room) ? overlay.colors.danger
           : &room == app.view.selected()          ? overlay.colors.accent
                                                   : overlay.colors.label;
}

QRectF partInView(const Camera& camera, const SceneRoom& room)
{
    return camera.toScreen(toBox(room.bounds)).intersected(toQt(Box::at({}, camera.viewport())));
}

void drawNameIfItFits(const OverlayPainter& overlay, const Workspace& app, const SceneRoom& room, Names names)
{
    const QRectF screen =
        names == Names::InView ? partInView(overlay.camera, room) : overlay.camera.toScreen(toBox(room.bounds));
    if (screen.height() < 56 || screen.width() < 40 || !overlay.touches({screen.topLeft(), QSizeF(screen.width(), 32)}))
        return;
    overlay.labelWithin(screen.adjusted(3, 3, -3, -3), nameOf(app, room), plateOf(overlay, app, room));
}

/// With the rooms that would come along, and the seam by which it hangs from its own parent.
void drawSelection(const OverlayPainter& overlay, const SceneView& view, const std::vector<const SceneRoom*>& seen)
{
    const SceneRoom* selected = view.selected();
    for (const SceneRoom* room : selected ? seen : std::vector<const SceneRoom*>()) {
        if (view.isSelected(*room)) {
            overlay.outline(room->bounds, overlay.colors.accent, 2);
        } else if (view.isCarried(*room)) {
            overlay.fill(room->bounds, overlay.colors.accent, 0.12);
            overlay.outline(room->bounds, overlay.colors.accent);
        }
    }
    const Instance* instance = view.selectedInstance();
    const SceneRoom* parent = instance && instance->attachment
                                  ? view.scene().find({selected->key.siteInstance, instance->attachment->parent})
                                  : nullptr;
    if (const std::optional<Seam> seam = parent ? seamBetween(parent->bounds, selected->bounds) : std::nullopt)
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
            overlay.labelWithin(above, toQt("Site " + site.id), overlay.colors.label);
    }
}

void drawEditedRoom(const OverlayPainter& overlay, const Workspace& app, const SceneRoom& edited)
{
    const Box all = toBox(app.camera.visible());
    for (const Box& part : subtract(std::span(&all, 1), toBox(edited.bounds)))
        overlay.fill(enclosing(part), overlay.colors.shade);
    if (app.preferences.isOn(Switch::Grid))
        drawGrid(overlay, edited.bounds, app.view.selectedRoom()->cellSizeOf(*app.view.layer()));
    const bool wanted = app.preferences.isOn(Switch::Objects) || app.view.layer()->as<ObjectLayer>();
    drawObjects(overlay, app, edited, wanted ? Outlines::All : Outlines::Landmarks);
    if (wanted)
        drawObjectNotes(overlay, app.view, app.document.project(), edited);
}

} // namespace

void drawSceneMarks(const OverlayPainter& overlay, const Workspace& app, const Rect& area, Names names)
{
    constexpr double markReach = 24; // How far past its room an arrow or a flag can reach on the screen.
    const Rect near = area.grown(static_cast<int>(std::ceil(markReach / app.camera.zoom())));
    const SceneRoom* edited = app.view.isEditing() ? app.view.selected() : nullptr;
    std::vector<const SceneRoom*> seen = app.view.scene().within(near);
    // A room too small for a flag has no marks outside itself.
    std::erase_if(seen, [&](const SceneRoom* room) {
        return room == edited || (room->bounds.width * app.camera.zoom() <= 100 && !room->bounds.overlaps(area));
    });
    if (app.view.depth()) {
        shadeGhosts(overlay, app.view, seen);
        std::erase_if(seen, [&](const SceneRoom* room) { return app.view.isGhosted(*room); });
    }
    for (const SceneRoom* room : seen) {
        const double width = room->bounds.width * app.camera.zoom();
        if (width > 100)
            drawObjects(overlay, app, *room,
                        app.preferences.isOn(Switch::Objects) ? Outlines::All : Outlines::Landmarks);
        if (!app.document.project().room(room->room)) {
            overlay.fill(room->bounds, overlay.colors.danger, 0.12);
            overlay.outline(room->bounds, overlay.colors.danger);
        } else if (width > 12) {
            overlay.outline(room->bounds, overlay.colors.outline);
        }
    }
    if (edited) {
        drawEditedRoom(overlay, app, *edited);
    } else {
        for (const Rect& overlap : app.view.overlaps()) {
            overlay.fill(overlap, overlay.colors.danger, 0.4);
            overlay.outline(overlap, overlay.colors.danger);
        }
    }
    if (!edited)
        drawSelection(overlay, app.view,
                      app.tools.group() == ToolGroup::Navigation ? std::vector<const SceneRoom*>() : seen);
    if (edited)
        overlay.outline(edited->bounds, overlay.colors.accent);
    else if (app.preferences.isOn(Switch::Links) || app.tools.current() == "link")
        drawLinks(overlay, app.view, near);
    if (app.preferences.isOn(Switch::Navmask) || app.tools.current() == "navmask")
        drawNavmask(overlay, app.view, app.document.resolver(), area, app.navigation.options().edges);
    drawPortalsAndAnchors(overlay, app, near);
    for (const SceneRoom* room : seen) {
        if (room != app.view.selected() && (!edited || !room->bounds.overlaps(edited->bounds)))
            drawNameIfItFits(overlay, app, *room, names);
    }
    if (!edited && app.view.scene().sites.size() > 1)
        drawSites(overlay, app.view.scene());
}

void drawPointedNames(const OverlayPainter& overlay, const Workspace& app)
{
    const std::optional<Vec>& hovered = app.tools.hovered();
    const SceneRoom* selected = app.view.selected();
    const SceneRoom* pointed = hovered ? app.view.roomAt(*hovered) : nullptr;
    for (const SceneRoom* room : {selected, pointed == selected ? nullptr : pointed}) {
        const bool edited = app.view.isEditing() && room && room->bounds.overlaps(selected->bounds);
        if (const QRectF screen = room && !edited ? partInView(app.camera, *room) : QRectF(); !screen.isEmpty())
            overlay.label(screen.topLeft() + QPointF(3, 3), nameOf(app, *room), plateOf(overlay, app, *room));
    }
    for (const SceneAnchor& anchor : app.view.scene().anchors) {
        const Vec screen = app.camera.toScreen(anchor.position);
        if (hovered && glm::distance(app.camera.toScreen(*hovered), screen) < 12)
            overlay.label(toQt(screen + 8.0), toQt(anchor.name), overlay.colors.label);
    }
}

} // namespace rw::editor
