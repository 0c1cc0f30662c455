#include "core/render/onion_skin.h"
#include "core/render/qt_types.h"
#include "editor/features/pixels/image_page.h"
#include "editor/ui/paint_context.h"

namespace rw::editor {

void ImagePage::paint(const PaintContext& context) const
{
    const QImage image = m_editor.images.image(project().assets, m_file, {});
    const Rect shown = camera.visible().intersected(Rect::at({}, {image.width(), image.height()}));
    if (shown.empty())
        return;
    QPainter& painter = context.painter;
    const QRectF screen = camera.toScreen(toBox(shown));
    context.drawChecks({screen.x(), screen.y(), screen.width(), screen.height()});
    if (m_editor.preferences.isOn(onionSkinSwitch) && sprite())
        paintOnionSkin(painter, image);
    painter.drawImage(screen, image, toQt(shown));
    paintGrid(painter, shown);
    if (!m_selection.area().empty()) {
        const QRectF box = camera.toScreen(toBox(m_selection.area()))
                               .intersected(QRectF(QPointF(), toQt(camera.viewport())).adjusted(-2, -2, 2, 2));
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::black, 1), QPen(Qt::white, 1, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawRect(box.adjusted(-1, -1, 0, 0));
        }
    }
    if (m_hovered && m_session.brush.tool != PixelTool::Select) {
        const PixelBrush tip{.size = m_session.brush.tool < PixelTool::Fill ? m_session.brush.size : 1};
        drawBrushOutline(
            painter, camera,
            mirrored(tip.pixelsAlong({&*m_hovered, 1}), grid(), m_session.mirrorsAcross, m_session.mirrorsDown));
    }
}

void ImagePage::paintGrid(QPainter& painter, const Rect& shown) const
{
    const SheetGrid cells = grid();
    if (!m_editor.preferences.isOn(pixelGridSwitch) || std::min(cells.cellSize.x, cells.cellSize.y) * camera.zoom() < 8)
        return;
    const QColor color(80, 140, 255, 150);
    const QRectF screen = camera.toScreen(toBox(shown));
    const Point last = cells.cellAt(shown.end());
    for (Point cell = cells.cellAt(shown.origin()); cell.x <= last.x || cell.y <= last.y; ++cell) {
        const QRectF box = camera.toScreen(toBox(cells.regionOf(cell)));
        for (const QPointF corner : {box.topLeft(), box.bottomRight()}) {
            painter.fillRect(QRectF(corner.x(), screen.y(), 1, screen.height()).intersected(screen), color);
            painter.fillRect(QRectF(screen.x(), corner.y(), screen.width(), 1).intersected(screen), color);
            if (cells.spacing == 0)
                break;
        }
    }
}

Animation ImagePage::animationAt(Point cell) const
{
    for (const Animation& animation : sprite()->animations) {
        if (animation.frames.size() > 1 && std::ranges::count(animation.frames, cell) > 0)
            return animation;
    }
    Animation row;
    for (int column = 0; column < grid().countIn(m_size).x; ++column)
        row.frames.emplace_back(column, cell.y);
    return row;
}

void ImagePage::paintOnionSkin(QPainter& painter, const QImage& image) const
{
    const Point cell = m_hovered && !m_gesture ? grid().cellAt(*m_hovered) : m_cell;
    if (Rect::at({}, grid().countIn(m_size)).contains(cell)) {
        const Animation animation = animationAt(cell);
        drawOnionSkin(painter, camera.toScreen(toBox(grid().regionOf(cell))), image, *sprite(), animation,
                      std::ranges::find(animation.frames, cell) - animation.frames.begin());
    }
}

std::vector<Row> ImagePage::previewRows() const
{
    const SheetGrid cells = grid();
    const Point cell = glm::clamp(m_cell, Point(0), glm::max(cells.countIn(m_size) - 1, Point(0)));
    const std::optional<Animation> animation = sprite() ? std::optional(animationAt(cell)) : std::nullopt;
    const auto draw = [this, cells, cell, animation](const PaintContext& context, const Box& box) {
        const QImage image = m_editor.images.image(project().assets, m_file, {});
        const Rect region = cells.regionOf(
            animation
                ? animation->frameAt(context.milliseconds % (animation->length() + (animation->loops ? 0 : 700) + 1))
                : cell);
        // A tile is repeated, to show its seams.
        const int repeats = animation ? 1 : 3;
        const double fit = std::min(box.width / region.width, box.height / region.height) / repeats;
        const Vec size = Vec(region.size()) * (fit >= 1 ? std::floor(fit) : fit);
        const Box all = Box::at(rounded(box.centre() - size * (repeats / 2.0)), size * static_cast<double>(repeats));
        context.drawChecks(all);
        for (int index = 0; index < repeats * repeats; ++index)
            context.painter.drawImage(
                toQt(Box::at(all.origin() + size * Vec(Point(index % repeats, index / repeats)), size)), image,
                toQt(region));
    };
    return {{.drawing = {draw, animation && animation->frames.size() > 1}}};
}

} // namespace rw::editor
