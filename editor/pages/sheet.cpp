#include "editor/pages/sheet.h"

#include "core/render/qt_types.h"
#include "editor/theme/icon_provider.h"

#include <QPainter>

#include <glm/common.hpp>

namespace rw::editor {

void Easel::drawCard(const Box& box, bool selected) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(selected ? accent : border, selected ? 2 : 1));
    painter.setBrush(card);
    painter.drawRoundedRect(toQt(box.grown(selected ? -1 : -0.5)), 5, 5);
    painter.restore();
}

void Easel::drawText(const Box& box, const QString& words, const QColor& color, Qt::Alignment alignment) const
{
    painter.setPen(color);
    painter.drawText(toQt(box), static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(box.width)));
}

void Easel::drawChecks(const Box& box) const
{
    QImage checks(16, 16, QImage::Format_RGB32);
    checks.fill(card);
    QPainter squares(&checks);
    squares.fillRect(0, 0, 8, 8, border);
    squares.fillRect(8, 8, 8, 8, border);
    squares.end();
    painter.setBrushOrigin(toQt(box.origin()));
    painter.fillRect(toQt(box), QBrush(checks));
}

Box Easel::drawFitted(const Box& box, const QImage& image) const
{
    const Vec natural = glm::max(Vec(image.width(), image.height()), Vec(1));
    const double fit = std::min(box.width / natural.x, box.height / natural.y);
    const Vec size = natural * (fit >= 1 ? std::floor(fit) : fit);
    const Box target = Box::at(rounded(box.centre() - size / 2.0), size);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fit < 1);
    painter.drawImage(toQt(target), image);
    return target;
}

void Easel::drawIcon(const Box& box, const QString& name, const QColor& color) const
{
    const QSize size = (QSizeF(box.width, box.height) * painter.deviceTransform().m11()).toSize();
    painter.drawImage(toQt(box), IconProvider().requestImage(name + '/' + color.name().mid(1), nullptr, size));
}

void Easel::drawFrame(const Box& box, const QColor& color, double width) const
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(toQt(box.grown(-width / 2)));
}

void Sheet::add(const QString& name, Vec size, Draw draw, Use use, Watch watch)
{
    if (m_next.x + size.x > m_viewport.x - margin)
        newLine();
    m_parts.push_back({name, Box::at(m_next, size), std::move(draw), std::move(use), std::move(watch)});
    m_size = glm::max(m_size, m_next + size);
    m_next.x += size.x + gap;
}

Sheet::Use Sheet::onPress(Use use)
{
    return [use = std::move(use)](const Touch& touch) {
        if (touch.phase == Touch::Phase::Press)
            use(touch);
    };
}

void Sheet::addButton(const QString& name, const QString& caption, Vec size, std::function<void()> action)
{
    const auto draw = [caption](const Easel& easel, const Box& box) {
        easel.drawCard(box, false);
        easel.drawText(box, caption, easel.text);
    };
    add(name, size, draw, onPress([action = std::move(action)](const Touch&) { action(); }));
}

void Sheet::newLine()
{
    if (m_next.x > margin)
        m_next = {margin, m_size.y + gap};
}

void Sheet::heading(const QString& words)
{
    add("heading", {space().x, 18}, [words](const Easel& easel, const Box& box) {
        QFont font = easel.painter.font();
        font.setWeight(QFont::DemiBold);
        easel.painter.setFont(font);
        easel.drawText(box, words, easel.text, Qt::AlignLeft);
    });
}

void Sheet::note(const QString& words)
{
    constexpr double characterWidth = 6.4;
    const double lines = std::ceil(static_cast<double>(words.size()) * characterWidth / std::max(space().x, 100.0));
    add("note", {space().x, 16 * lines}, [words](const Easel& easel, const Box& box) {
        easel.painter.setPen(easel.muted);
        easel.painter.drawText(toQt(box), Qt::TextWordWrap, words);
    });
}

} // namespace rw::editor
