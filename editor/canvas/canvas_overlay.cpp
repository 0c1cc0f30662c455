#include "editor/canvas/canvas_overlay.h"

#include "core/geometry/shapes.h"
#include "core/render/object_shapes.h"
#include "core/render/qt_types.h"
#include "editor/canvas/link_arrow.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

using Switch = Preferences::Switch;

void drawObjects(const OverlayPainter& overlay, const Workspace& app, const SceneRoom& placed, Outlines which)
{
    const std::shared_ptr<const ResolvedRoom> room = app.document.resolver().room(placed.room);
    if (!room)
        return;
    overlay.painter.save();
    overlay.painter.setTransform(QTransform::fromTranslate(placed.bounds.x, placed.bounds.y) * app.camera.transform(),
                                 true);
    drawObjectShapes(overlay.painter, *room, app.camera.visible().moved(-placed.bounds.origin()), which);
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

void drawLinks(const OverlayPainter& overlay, const SceneView& view)
{
    const SceneLink* selected = view.selectedLink();
    for (const SceneLink& link : view.scene().links) {
        if (const std::optional<LinkArrow> arrow =
                view.isGhosted(link) ? std::nullopt : arrowOf(overlay.camera, view.scene(), link))
            overlay.arrow(toQt(arrow->from), toQt(arrow->to), link.twoWay,
                          &link == selected ? overlay.colors.accent : overlay.colors.link);
    }
}

void drawPortalsAndAnchors(const OverlayPainter& overlay, const Workspace& app)
{
    const Scene& scene = app.view.scene();
    if (app.preferences.isOn(Switch::Links) || app.tools.current() == "portal") {
        for (const ScenePortal& portal : scene.portals)
            overlay.arc(portal.from, portal.to, overlay.colors.portal);
    }
    for (const SceneAnchor& anchor : scene.anchors) {
        if (!app.camera.visible().grown(8).contains(anchor.position))
            continue;
        overlay.diamond(anchor.position, overlay.colors.link);
        const Vec screen = app.camera.toScreen(anchor.position);
        if (app.tools.hovered() && glm::distance(app.camera.toScreen(*app.tools.hovered()), screen) < 12)
            overlay.label(toQt(screen + 8.0), toQt(anchor.name), overlay.colors.label);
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

/// A name that does not fit its room is shown only while the room is selected or under the mouse.
void drawName(const OverlayPainter& overlay, const Workspace& app, const SceneRoom& room)
{
    const bool missing = !app.document.project().room(room.room);
    const bool selected = &room == app.view.selected();
    const bool hovered = app.tools.hovered() && toBox(room.bounds).contains(*app.tools.hovered());
    const QRectF screen =
        overlay.camera.toScreen(toBox(room.bounds)).intersected(toQt(Box::at({}, overlay.camera.viewport())));
    if (!selected && !hovered && (screen.height() < 56 || screen.width() < 40))
        return;
    const QString name = toQt(room.key.instance) + (missing ? " (missing)" : room.gateway ? " (gateway)" : "");
    if (!selected && !hovered && overlay.painter.fontMetrics().horizontalAdvance(name) + 16 > screen.width())
        return;
    const OverlayColors& colors = overlay.colors;
    overlay.label(screen.topLeft() + QPointF(3, 3), name,
                  missing    ? colors.danger
                  : selected ? colors.accent
                             : colors.label);
}

void drawRooms(const OverlayPainter& overlay, const Workspace& app)
{
    const Rect visible = app.camera.visible();
    const Scene& scene = app.view.scene();
    const SceneRoom* edited = app.view.isEditing() ? app.view.selected() : nullptr;
    std::vector<const SceneRoom*> seen;
    for (const SceneRoom& room : scene.rooms) {
        if (room.bounds.overlaps(visible) && &room != edited)
            seen.push_back(&room);
    }
    if (app.view.depth()) {
        shadeGhosts(overlay, app.view, seen);
        std::erase_if(seen, [&](const SceneRoom* room) { return app.view.isGhosted(*room); });
    }
    const auto isMissing = [&](const SceneRoom* room) { return !app.document.project().room(room->room); };
    for (const SceneRoom* room : seen) {
        if (room->bounds.width * app.camera.zoom() > 100)
            drawObjects(overlay, app, *room, app.preferences.isOn(Switch::Objects) ? Outlines::All : Outlines::Starts);
        if (isMissing(room))
            overlay.fill(room->bounds, overlay.colors.danger, 0.12);
        overlay.outline(room->bounds, isMissing(room) ? overlay.colors.danger : overlay.colors.outline);
    }
    if (edited) {
        const Box all = toBox(visible);
        for (const Box& part : subtract(std::span(&all, 1), toBox(edited->bounds)))
            overlay.fill(enclosing(part), overlay.colors.shade);
        if (app.preferences.isOn(Switch::Grid))
            drawGrid(overlay, edited->bounds, app.view.selectedRoom()->cellSizeOf(*app.view.layer()));
        const bool wanted = app.preferences.isOn(Switch::Objects) || app.view.layer()->as<ObjectLayer>();
        drawObjects(overlay, app, *edited, wanted ? Outlines::All : Outlines::Starts);
    } else {
        for (const Rect& overlap : app.view.overlaps()) {
            overlay.fill(overlap, overlay.colors.danger, 0.4);
            overlay.outline(overlap, overlay.colors.danger);
        }
    }
    for (const SceneRoom* selected : app.view.selection())
        overlay.outline(selected->bounds, overlay.colors.accent, edited ? 1 : 2);
    for (const SceneRoom* room : seen) {
        if (!edited || !room->bounds.overlaps(edited->bounds))
            drawName(overlay, app, *room);
    }
    if (!edited && (app.preferences.isOn(Switch::Links) || app.tools.current() == "link"))
        drawLinks(overlay, app.view);
}

} // namespace

void CanvasOverlay::setApp(Workspace* app)
{
    m_app = app;
    const auto repaint = [this] { update(); };
    connect(app, &Workspace::canvasChanged, this, repaint);
    connect(&app->tools, &ToolBox::changed, this, repaint);
    connect(this, &CanvasOverlay::styleChanged, this, repaint);
}

void CanvasOverlay::paint(QPainter* painter)
{
    if (!m_app || m_app->play.isPlaying())
        return;
    const OverlayColors colors{m_accent, m_link, m_danger, m_outline, m_shade, m_label, m_labelText, m_portal};
    const OverlayPainter overlay{*painter, m_app->camera, colors};
    painter->setFont(m_font);
    drawRooms(overlay, *m_app);
    drawPortalsAndAnchors(overlay, *m_app);
    m_app->tools.paint(overlay);
}

} // namespace rw::editor
