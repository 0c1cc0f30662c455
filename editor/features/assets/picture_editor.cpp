#include "editor/features/assets/picture_editor.h"

#include "core/render/qt_types.h"
#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

/// How near to a handle a press must be, on the screen.
constexpr double handleReach = 7;

} // namespace

PictureEditor::PictureEditor(EditorContext& editor) : m_editor(editor)
{
    connect(&editor.document, &Document::stateChanged, this, [this] { m_drag = {}; });
}

double PictureEditor::zoom() const
{
    constexpr double margin = 40;
    const Vec fit = glm::max(m_viewSize - margin, Vec(1)) / Vec(m_pictureSize);
    return std::min(fit.x, fit.y) >= 1 ? std::floor(std::min(fit.x, fit.y)) : std::min(fit.x, fit.y);
}

Vec PictureEditor::toScreen(Vec point) const
{
    return Vec(rounded((m_viewSize - Vec(m_pictureSize) * zoom()) / 2.0)) + point * zoom();
}

void PictureEditor::setSize(QSizeF size)
{
    m_viewSize = {size.width(), size.height()};
    emit m_picture.rowsChanged();
}

void PictureEditor::show(Size size, std::function<void(const PaintContext&, const Box&)> draw)
{
    m_pictureSize = glm::max(size, Size(1));
    m_picture.setRows({{.drawing = {[this, draw = std::move(draw)](const PaintContext& context, const Box&) {
                            const Box box = Box::between(toScreen({}), toScreen(m_pictureSize));
                            context.drawChecks(box);
                            draw(context, box);
                        }}}});
}

void PictureEditor::press(QPointF point)
{
    moveTo(point);
    m_pressed = m_pointer;
    auto [step, drag] = begin(m_pointer);
    emit chosen();
    m_step = std::move(step);
    m_drag = std::move(drag);
}

void PictureEditor::moveTo(QPointF point)
{
    const Vec before = std::exchange(
        m_pointer, glm::clamp((toVec(point) - toScreen({})) / zoom(), Vec(-m_pictureSize), Vec(2 * m_pictureSize)));
    if (m_drag && rounded(before - m_pressed) != rounded(m_pointer - m_pressed))
        m_editor.document.preview(m_drag(m_editor.document.committed(), rounded(m_pointer - m_pressed)));
    emit m_picture.rowsChanged();
}

void PictureEditor::release()
{
    if (std::exchange(m_drag, {}))
        m_editor.document.apply(m_step, Project(m_editor.document.project()));
}

void PictureEditor::cancel()
{
    if (std::exchange(m_drag, {}))
        m_editor.document.dropPreview();
}

bool PictureEditor::isNear(Vec point, Vec other) const
{
    return glm::distance(point, other) * zoom() <= handleReach;
}

std::optional<Point> PictureEditor::gripOn(const Box& box, Vec point) const
{
    const double reach = handleReach / zoom();
    const auto side = [reach](double at, double from, double to) {
        return std::min(std::abs(at - from), std::abs(at - to)) > reach ? 0 : at < (from + to) / 2 ? -1 : 1;
    };
    if (!box.grown(reach).contains(point))
        return std::nullopt;
    return Point(side(point.x, box.x, box.right()), side(point.y, box.y, box.bottom()));
}

Box PictureEditor::pulled(const Box& box, Point grip, Vec by)
{
    if (grip == Point())
        return box.moved(by);
    const Vec from = box.origin() + by * Vec(glm::lessThan(grip, Point()));
    const Vec to = box.end() + by * Vec(glm::greaterThan(grip, Point()));
    return Box::at(glm::min(from, to), glm::max(glm::abs(to - from), Vec(1)));
}

void PictureEditor::drawHandle(const PaintContext& context, Vec point, const QColor& color) const
{
    const Box box = Box::at(toScreen(point) - 3.5, Vec(7));
    context.painter.fillRect(toQt(box), Qt::white);
    context.drawFrame(box, color, 1);
}

void PictureEditor::drawHandles(const PaintContext& context, const Box& box, const QColor& color) const
{
    for (const Vec corner : {Vec(0, 0), Vec(1, 0), Vec(0, 1), Vec(1, 1)})
        drawHandle(context, box.origin() + corner * box.size(), color);
}

} // namespace rw::editor
