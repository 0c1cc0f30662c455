#include "core/edit/cell_search.h"
#include "core/edit/layer_edits.h"
#include "core/edit/paint_edits.h"
#include "core/foreign/linked.h"
#include "core/geometry/grid_shapes.h"
#include "core/model/layer_groups.h"
#include "core/render/qt_types.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

/// Every way of painting is a set of cells and a pattern, for tiles and terrain alike.
class PaintTool : public Tool {
public:
    PaintTool(const ToolContext& context, PaintSession& session, Stroke stroke)
        : Tool(context), m_session(session), m_stroke(stroke)
    {
    }

    bool press(const PointerEvent& pointer) override
    {
        m_erases = m_stroke == Stroke::Eraser || pointer.modifiers.testFlag(Qt::ControlModifier);
        if (const QString why = obstacle(m_erases); !why.isEmpty()) {
            if (m_context.selection.isOver(pointer.scene))
                m_context.messages.refuse(why);
            return false;
        }
        m_room = m_context.selection.placed()->room;
        m_grid = currentGrid(m_context);
        const bool continues = isFreehand() && pointer.modifiers.testFlag(Qt::ShiftModifier);
        m_start = m_last = (continues ? m_session.lastDab : std::nullopt).value_or(m_grid.cellAt(pointer.scene));
        if (m_stroke == Stroke::Bucket && !m_grid.cells.contains(m_start))
            return false;
        m_pressed = true;
        const Stamp stamp = m_erases ? Stamp::of(BrushCell{}) : m_context.palette.stamp();
        m_step = m_erases || m_context.palette.isRandom() ? Size(1) : stamp.size;
        m_origin = isFreehand() || m_stroke == Stroke::Line ? m_start - m_step / 2 : m_start;
        m_home = stamp.homeOn(m_grid.geometry());
        m_pattern = m_context.palette.isRandom()
                        ? Pattern::scattering(stamp, committed(), IdSource::random().next().value)
                        : Pattern::repeating(stamp, m_origin, m_grid.geometry());
        if (m_stroke == Stroke::Bucket)
            paintOn(committed(), bucketAt(m_start));
        drag(pointer);
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        const Point cell = m_grid.cellAt(pointer.scene);
        if (m_stroke == Stroke::Bucket || std::exchange(m_seen, std::pair(cell, pointer.modifiers)) == m_seen)
            return;
        if (isFreehand())
            paintOn(m_context.document.project(), stampsAlong(m_last, cell));
        else
            paintOn(committed(),
                    m_stroke == Stroke::Line ? stampsAlong(m_start, cell) : shapeTo(cell, pointer.modifiers));
        m_last = cell;
    }

    void release() override
    {
        m_session.lastDab = m_last;
        const bool isTerrain = keyGridOf(*m_context.selection.layer()) != nullptr;
        const Phrase step = m_erases    ? (isTerrain ? Tr::tr("Erase terrain in %1") : Tr::tr("Erase tiles in %1"))
                            : isTerrain ? Tr::tr("Paint terrain in %1")
                                        : Tr::tr("Paint tiles in %1");
        m_context.document.apply(step.with(m_room), m_context.document.project());
        if (!m_reachedSelection)
            m_context.messages.inform(Tr::tr("Only the selected cells can be painted; Esc deselects them"));
    }

    QString hint() const override
    {
        if (QString why = obstacle(m_stroke == Stroke::Eraser); !why.isEmpty())
            return why;
        const QString layer = toQt(m_context.selection.layer()->name);
        const Phrase how =
            m_stroke == Stroke::Brush    ? Tr::tr("Drag to paint on %1  ·  Shift-click draws a line  ·  Ctrl erases")
            : m_stroke == Stroke::Eraser ? Tr::tr("Drag to erase from %1  ·  Shift-click erases a line")
            : m_stroke == Stroke::Bucket && !m_context.selection.cells().empty()
                ? Tr::tr("Click the selection to fill all of it on %1  ·  Ctrl erases")
            : m_stroke == Stroke::Bucket ? Tr::tr("Click to fill on %1  ·  Ctrl erases")
            : m_stroke == Stroke::Line
                ? Tr::tr("Drag a line on %1  ·  Ctrl erases")
                : Tr::tr("Drag a shape on %1  ·  Shift makes it even  ·  Alt leaves it hollow  ·  Ctrl erases");
        return Tr::tr("%1  ·  Right-drag picks a stamp  ·  Esc leaves the room").with(how.with(layer));
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (!hovered || !m_context.selection.isEditing())
            return;
        const LayerGrid grid = currentGrid(m_context);
        const Point cell = grid.cellAt(*hovered);
        if (m_pressed && !isFreehand()) {
            if (!m_shape.empty())
                overlay.label(toQt(overlay.camera.toScreen(*hovered) + 16.0),
                              QString("%1 × %2").arg(m_shape.width).arg(m_shape.height), overlay.colors.label);
            return;
        }
        if (!grid.cells.contains(cell))
            return;
        const bool legend = m_stroke != Stroke::Eraser && obstacle(false).isEmpty();
        const Stamp& stamp = m_context.palette.stamp();
        const bool whole =
            legend && !m_context.palette.isRandom() && (m_stroke == Stroke::Brush || m_stroke == Stroke::Line);
        const Rect area = !whole ? Rect::at(cell, {1, 1})
                                 : Rect::at(m_pressed ? cornerOfStamp(cell) : cell - stamp.size / 2, stamp.size);
        if (legend && m_stroke == Stroke::Bucket)
            fillCells(overlay, grid, bucketAt(cell), overlay.colors.accent, 0.35);
        if (legend && !m_pressed)
            drawGhost(overlay, m_context, grid, whole ? stamp : Stamp::of(stamp.legend.front()), area.origin());
        const QColor color = m_stroke == Stroke::Eraser ? overlay.colors.danger : overlay.colors.labelText;
        if (whole && grid.geometry().style.isRagged())
            outlineCells(overlay, grid, stamp.blockAt(area.origin(), grid.geometry()), color);
        else
            outlineBlock(overlay, grid, area, color);
    }

private:
    bool isFreehand() const { return m_stroke == Stroke::Brush || m_stroke == Stroke::Eraser; }

    /// Within a stroke, stamps keep to a grid of their own size, so that they meet instead of smearing.
    Point cornerOfStamp(Point cell) const { return fromStamps(floorDiv(amongStamps(cell), m_step) * m_step); }
    /// Between the room's cells and those of the stamp as it repeats, which differ by more than a shift if it is
    /// ragged.
    Point amongStamps(Point cell) const { return m_grid.geometry().carried(cell, m_origin, m_home) - m_home; }
    Point fromStamps(Point own) const { return m_grid.geometry().carried(m_home + own, m_home, m_origin); }

    CellSet stampsAlong(Point from, Point to) const
    {
        std::vector<CellSet::Run> runs;
        std::optional<Point> last;
        for (const Point cell : cellsAlong(m_grid.geometry(), from, to)) {
            const Point corner = m_home + amongStamps(cornerOfStamp(cell));
            for (int y = 0; y < m_step.y && last != corner; ++y)
                runs.push_back({corner.y + y, corner.x, corner.x + m_step.x});
            last = corner;
        }
        return carried(m_grid.geometry(), CellSet(std::move(runs)), m_home, m_origin);
    }

    CellSet shapeTo(Point cell, Qt::KeyboardModifiers modifiers)
    {
        const Point run = cell - m_start;
        if (modifiers.testFlag(Qt::ShiftModifier))
            cell = m_start + Point(run.x < 0 ? -1 : 1, run.y < 0 ? -1 : 1) * std::max(std::abs(run.x), std::abs(run.y));
        m_shape = cellsBetween(m_start, cell);
        const CellSet cells =
            m_stroke == Stroke::Ellipse ? ellipseIn(m_grid.geometry(), m_shape) : CellSet::rectangle(m_shape);
        return modifiers.testFlag(Qt::AltModifier) ? rimOf(m_grid.geometry(), cells) : cells;
    }

    CellSet masked(const CellSet& cells) const
    {
        const Selection& selection = m_context.selection;
        return selection.cells().empty() ? cells
                                         : cells.intersected(regridded(selection.cells(), selection.cellSize(),
                                                                       currentGrid(m_context).cellSize));
    }

    /// With cells selected it is all of those, whether or not they touch.
    CellSet bucketAt(Point cell) const
    {
        if (const Selection& selection = m_context.selection; !selection.cells().empty()) {
            const CellSet all = regridded(selection.cells(), selection.cellSize(), currentGrid(m_context).cellSize);
            return all.contains(cell) ? all : CellSet();
        }
        const Room& room = *m_context.selection.room();
        const Shared<Layer>& layer = *std::ranges::find(room.layers, m_context.selection.layer(), &Shared<Layer>::get);
        if (!m_filledLayer.isSame(layer) || !m_filled.contains(cell))
            m_filled = connectedCells(room, *(m_filledLayer = layer), cell);
        return m_filled;
    }

    void paintOn(const Project& project, const CellSet& cells)
    {
        m_reachedSelection = m_reachedSelection || m_context.selection.cells().empty() || !masked(cells).empty();
        m_context.document.preview(
            rw::paint(project, m_room, m_context.selection.layer()->id, masked(cells), m_pattern));
    }

    /// Why the layer cannot be painted now; empty if it can.
    QString obstacle(bool erases) const
    {
        const Layer& layer = *m_context.selection.layer();
        if (!layer.as<TileLayer>() && !keyGridOf(layer))
            return Tr::tr("'%1' cannot be painted; choose a tile layer or the terrain").with(layer.name);
        if (linkOf(layer)["isAuto"].isTrue())
            return Tr::tr("Rules make the tiles of '%1'; paint the grid that they read").with(layer.name);
        if (isLocked(*m_context.selection.room(), layer))
            return Tr::tr("'%1' is locked; unlock it under Layers").with(layer.name);
        if (layer.as<TileLayer>() && !m_context.selection.lookOf(layer.id).visible)
            return Tr::tr("'%1' is hidden; show it under Layers").with(layer.name);
        if (!erases && m_context.palette.stamp().empty())
            return Tr::tr("Choose a tile in the palette, or right-click one in the room");
        return {};
    }

    PaintSession& m_session;
    Stroke m_stroke;
    bool m_reachedSelection = false;
    bool m_erases = false;
    bool m_pressed = false;
    std::string m_room;
    LayerGrid m_grid;
    Pattern m_pattern;
    Size m_step{1, 1};
    Point m_origin{};
    Point m_home{};
    Point m_start{};
    Point m_last{};
    Rect m_shape;
    std::optional<std::pair<Point, Qt::KeyboardModifiers>> m_seen;
    mutable Shared<Layer> m_filledLayer;
    mutable CellSet m_filled;
};

} // namespace

std::unique_ptr<Tool> makePaintTool(const ToolContext& context, PaintSession& session, Stroke stroke)
{
    return std::make_unique<PaintTool>(context, session, stroke);
}

} // namespace rw::editor
