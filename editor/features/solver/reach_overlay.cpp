#include "core/render/qt_types.h"
#include "editor/features/solver/solver_views.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

#include <QPainter>

namespace rw::editor {
namespace {

/// By Reach. They differ in lightness too, for those who cannot tell the hues apart.
constexpr QRgb colors[] = {0, 0x6630e0a0, 0xc0ff3040, 0xa07848ff};

void drawCells(const OverlayPainter& overlay, const SceneRoom& placed, const Room& room,
               const Array2D<runtime::Reach>& reach)
{
    tintCells(overlay, gridOf(placed, room), reach.area,
              [&reach](Point cell) { return colors[static_cast<std::size_t>(reach[cell])]; });
}

void drawLegend(const OverlayPainter& overlay, const QString& verdict)
{
    const double top = overlay.camera.viewport().y - 26;
    double left = 8;
    for (const auto& [reach, name] :
         {std::pair(1, Tr::tr("reachable")), {2, Tr::tr("trap")}, {3, Tr::tr("unreachable")}}) {
        overlay.label({left, top}, name, QColor(colors[reach]).darker(150));
        left += overlay.painter.fontMetrics().horizontalAdvance(name) + 16;
    }
    const QSizeF size = overlay.labelSize(verdict);
    const bool fitsBeside = left + size.width() + 2 <= overlay.camera.viewport().x;
    overlay.label(fitsBeside ? QPointF(left, top) : QPointF(8, top - size.height() - 4), verdict, overlay.colors.label);
}

} // namespace

void drawReach(const OverlayPainter& overlay, const EditorContext& editor, const SolverRunner& solver)
{
    if (!solver.isOn())
        return;
    const runtime::Solution* solution = solver.solution();
    overlay.painter.save();
    overlay.painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const SceneRoom* placed :
         solution ? editor.view.scene().within(editor.viewport.camera.visible()) : std::vector<const SceneRoom*>()) {
        const Room* room = editor.document.project().room(placed->room);
        if (const auto found = solution->cells.find(placed->key);
            room && found != solution->cells.end() && !editor.view.isGhosted(*placed))
            drawCells(overlay, *placed, *room, found->second);
    }
    overlay.painter.restore();
    if (editor.viewport.tools.hovered() && !editor.viewport.tools.isDragging()) {
        for (const std::vector<Vec>& arc : solver.arcsAt(*editor.viewport.tools.hovered())) {
            QPolygonF line;
            for (const Vec point : arc)
                line.append(toQt(overlay.camera.toScreen(point)));
            overlay.painter.save();
            overlay.painter.setRenderHint(QPainter::Antialiasing);
            overlay.painter.setPen(QPen(QColor(255, 224, 130, 150), 1));
            overlay.painter.drawPolyline(line);
            overlay.painter.restore();
        }
    }
    drawLegend(overlay, solver.verdict());
}

} // namespace rw::editor
