#include "editor/ui/paint_context.h"

#include "core/render/qt_types.h"
#include "editor/ui/icon_provider.h"

#include <QPainter>

namespace rw::editor {

void PaintContext::drawText(const Box& box, const QString& words, const QColor& color, Qt::Alignment alignment) const
{
    painter.setPen(color);
    painter.drawText(toQt(box), static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(box.width)));
}

void PaintContext::drawChecks(const Box& box) const
{
    QImage checks(16, 16, QImage::Format_RGB32);
    checks.fill(colors.panel);
    QPainter squares(&checks);
    squares.fillRect(0, 0, 8, 8, colors.border);
    squares.fillRect(8, 8, 8, 8, colors.border);
    squares.end();
    painter.setBrushOrigin(toQt(box.origin()));
    painter.fillRect(toQt(box), QBrush(checks));
}

Box PaintContext::drawFitted(const Box& box, const QImage& image) const
{
    const Vec natural = glm::max(Vec(image.width(), image.height()), Vec(1));
    const double fit = std::min(box.width / natural.x, box.height / natural.y);
    const Vec size = natural * (fit >= 1 ? std::floor(fit) : fit);
    const Box target = Box::at(rounded(box.centre() - size / 2.0), size);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fit < 1);
    painter.drawImage(toQt(target), image);
    return target;
}

void PaintContext::drawIcon(const Box& box, const QString& name, const QColor& color) const
{
    const QSize size = (QSizeF(box.width, box.height) * painter.deviceTransform().m11()).toSize();
    painter.drawImage(toQt(box), IconProvider().requestImage(name + '/' + color.name().mid(1), nullptr, size));
}

void PaintContext::drawFrame(const Box& box, const QColor& color, double width) const
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(toQt(box.grown(-width / 2)));
}

} // namespace rw::editor
