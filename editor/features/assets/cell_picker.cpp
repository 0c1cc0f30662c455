#include "editor/features/assets/cell_picker.h"

#include "core/pixels/drawing.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"
#include <glm/common.hpp>

namespace rw::editor {

void CellPicker::show(Sheet sheet)
{
    m_sheet = std::move(sheet);
    const QImage image = m_sheet.image();
    m_imageSize = {image.width(), image.height()};
    m_picture.setRows({{.drawing = {[this](const PaintContext& context, const Box& box) { draw(context, box); }}}});
    emit changed();
}

void CellPicker::setWidth(double width)
{
    m_width = width;
    show(m_sheet);
}

QString CellPicker::description() const
{
    return cells.empty() ? QString() : Tr::tr("Column %1, row %2").with(cells.back().x, cells.back().y);
}

Size CellPicker::grid() const
{
    return SheetGrid{m_sheet.cellSize, m_sheet.margin, m_sheet.spacing}.countIn(m_imageSize);
}

double CellPicker::zoom() const
{
    constexpr double largestCell = 56;
    const Size pitch = m_sheet.cellSize + m_sheet.spacing;
    return std::clamp(std::floor(m_width / std::max(m_imageSize.x, 1)), 1.0,
                      std::max(1.0, std::floor(largestCell / std::max(pitch.x, pitch.y))));
}

Box CellPicker::boxOf(Point cell) const
{
    return Box::at(Vec(m_sheet.margin + cell * (m_sheet.cellSize + m_sheet.spacing)) * zoom(),
                   Vec(m_sheet.cellSize) * zoom());
}

Point CellPicker::cellAt(QPointF point) const
{
    return floorDiv(floored(toVec(point) / zoom()) - m_sheet.margin, m_sheet.cellSize + m_sheet.spacing);
}

void CellPicker::press(QPointF point, bool adds)
{
    m_pressed = cellAt(point);
    m_before = adds ? cells : std::vector<Point>();
    m_movedBy.reset();
    if (!mover || adds || std::ranges::count(cells, m_pressed) == 0)
        dragTo(point);
    if (mover && !adds)
        m_movedBy = Point();
}

void CellPicker::dragTo(QPointF point)
{
    if (m_movedBy) {
        m_movedBy = cellAt(point) - m_pressed;
        return show(m_sheet);
    }
    cells = m_before;
    CellSet::rectangle(cellsBetween(m_pressed, cellAt(point)).intersected(Rect::at({}, grid())))
        .forEach([this](Point cell) { cells.push_back(cell); });
    emit chosen();
}

void CellPicker::release()
{
    if (const Point by = std::exchange(m_movedBy, std::nullopt).value_or(Point()); by != Point() && mover)
        mover(by);
    emit chosen();
}

void CellPicker::step(QPoint by, bool adds)
{
    const Point next = cells.empty() ? Point{} : cells.back() + Point(by.x(), by.y());
    if (mover && !adds && !cells.empty())
        mover({by.x(), by.y()});
    else if (Rect::at({}, grid()).contains(next))
        press(toQt(boxOf(next).centre()), adds);
    m_movedBy.reset();
    emit chosen();
}

void CellPicker::draw(const PaintContext& context, const Box& box) const
{
    const auto placed = [&](Point cell) { return boxOf(cell).moved(box.origin()); };
    context.drawChecks(box);
    const QImage image = m_sheet.image();
    context.painter.drawImage(toQt(box), image);
    const Size count = grid();
    const Box all = placed({}).united(placed(count - 1));
    const QColor line(128, 128, 128, 90);
    for (int index = 0;
         index <= std::max(count.x, count.y) && std::min(m_sheet.cellSize.x, m_sheet.cellSize.y) * zoom() >= 8;
         ++index) {
        const Vec at = placed({index, index}).origin();
        if (index <= count.x)
            context.painter.fillRect(QRectF(at.x, all.y, 1, all.height), line);
        if (index <= count.y)
            context.painter.fillRect(QRectF(all.x, at.y, all.width, 1), line);
    }
    if (m_sheet.mark)
        m_sheet.mark(context, placed);
    for (const Point cell : cells) {
        const Box own = placed(cell + m_movedBy.value_or(Point()));
        if (m_movedBy)
            context.painter.drawImage(
                toQt(own), image, toQt(SheetGrid{m_sheet.cellSize, m_sheet.margin, m_sheet.spacing}.regionOf(cell)));
        context.drawFrame(own, Qt::white, 3);
        context.drawFrame(own, context.colors.accent, 2);
    }
    // Their order matters, to animations and to auto-tile sets.
    constexpr std::size_t mostNumbered = 99;
    for (std::size_t index = 0; index < cells.size() && cells.size() > 1 && cells.size() <= mostNumbered; ++index) {
        const Box tag = Box::at(placed(cells[index]).origin(), {18, 14});
        context.painter.fillRect(toQt(tag), context.colors.accent);
        context.drawText(tag, QString::number(index + 1), Qt::white);
    }
}

} // namespace rw::editor
