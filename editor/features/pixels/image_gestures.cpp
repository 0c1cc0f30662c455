#include "core/render/image_edits.h"
#include "editor/features/pixels/image_page.h"

namespace rw::editor {
namespace {

/// Not so far outside the image that a shape to there would take long to make.
Point pixelUnder(const PointerEvent& pointer, Size size)
{
    return floored(glm::clamp(pointer.scene, Vec(-size - 64), Vec(2 * size + 64)));
}

} // namespace

void ImagePage::press(const PointerEvent& pointer, bool swapped)
{
    const Point at = pixelUnder(pointer, m_size);
    const PixelTool tool = pointer.modifiers.testFlag(Qt::AltModifier) ? PixelTool::Picker : m_session.brush.tool;
    const bool movesSelection = tool == PixelTool::Select && m_selection.area().contains(at);
    if (m_gesture || m_size == Size() || ((tool < PixelTool::Picker || movesSelection) && !checkWritable()))
        return;
    if (Rect::at({}, grid().countIn(m_size)).contains(grid().cellAt(at)))
        m_cell = grid().cellAt(at);
    const bool withShift = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (tool < PixelTool::Picker)
        m_selection.select(m_selection.area().intersected(Rect::at({}, m_size)));
    if (movesSelection && pointer.modifiers.testFlag(Qt::ControlModifier))
        m_selection.paste(pixels(), m_selection.block(pixels()));
    m_gesture = {{at},          tool,    tool == PixelTool::Eraser ? Ink() : m_session.ink(swapped),
                 m_selection,   swapped, withShift,
                 movesSelection};
    if (withShift && m_lastDrawn && tool <= PixelTool::Eraser)
        m_gesture->way.insert(m_gesture->way.begin(), *m_lastDrawn);
    m_preview->refresh();
    followGesture();
}

void ImagePage::move(const PointerEvent& pointer)
{
    const Point at = pixelUnder(pointer, m_size);
    if (std::exchange(m_hovered, at) == at && (!m_gesture || m_gesture->way.back() == at))
        return;
    if (m_gesture && m_gesture->tool != PixelTool::Fill && m_gesture->tool != PixelTool::Replace) {
        m_gesture->way.push_back(at);
        m_gesture->isEven = pointer.modifiers.testFlag(Qt::ShiftModifier);
        followGesture();
    }
    emit lookChanged();
}

void ImagePage::followGesture()
{
    const std::vector<Point>& way = m_gesture->way;
    const Rect whole = Rect::at({}, m_size);
    if (m_gesture->tool == PixelTool::Picker && whole.contains(way.back())) {
        m_session.pick(pixels().colors.at(way.back()), m_gesture->isSwapped);
    } else if (m_gesture->tool == PixelTool::Select && !m_gesture->movesSelection) {
        // A click selects a tile, or nothing if something was selected.
        const Rect clicked =
            m_gesture->selectionBefore.area().empty() && whole.contains(way.back()) ? grid().regionOf(m_cell) : Rect();
        m_selection.select(
            (way.size() == 1 ? clicked
                             : Rect::between(glm::min(way.front(), way.back()), glm::max(way.front(), way.back()) + 1))
                .intersected(whole));
        emit lookChanged();
    } else if (m_gesture->tool != PixelTool::Picker && !m_editor.document.preview(drawn())) {
        cancel();
    }
}

CellSet ImagePage::covered(const Pixels& image) const
{
    const Point start = m_gesture->way.front();
    const PixelTool tool = m_gesture->tool;
    const Rect allowed = m_selection.area().empty() ? image.area() : m_selection.area();
    const bool floods = tool == PixelTool::Fill || tool == PixelTool::Replace;
    if (floods && !allowed.contains(start))
        return {};
    PixelBrush brush = m_session.brush;
    brush.tool = tool;
    const Rect cell = grid().regionOf(grid().cellAt(start));
    const CellSet pixels =
        !floods ? brush.pixelsAlong(m_gesture->way, m_gesture->isEven)
                : pixelsLike(image, start,
                             m_gesture->isEven || !m_selection.area().empty() || !cell.contains(start) ? allowed : cell,
                             tool == PixelTool::Fill);
    const CellSet inside = CellSet::rectangle(allowed);
    return mirrored(pixels.intersected(inside), grid(), m_session.mirrorsAcross, m_session.mirrorsDown)
        .intersected(inside);
}

Result<Project> ImagePage::drawn()
{
    const Pixels image = pixels();
    const Point moved = m_gesture->selectionBefore.area().origin() + m_gesture->way.back() - m_gesture->way.front();
    return withPixels(m_editor.document.committed(), m_file,
                      m_gesture->movesSelection ? m_selection.moveTo(image, moved)
                                                : painted(image, covered(image), m_gesture->ink));
}

void ImagePage::release()
{
    if (!m_gesture)
        return;
    const Gesture done = *std::exchange(m_gesture, std::nullopt);
    // The preview is of the whole gesture.
    if (done.movesSelection) {
        apply(Tr::tr("Move pixels of %1").with(title()), Project(project()));
    } else if (done.tool < PixelTool::Picker) {
        m_lastDrawn = done.way.back();
        m_session.apply(Tr::tr("%1 on %2").with(pixelToolTitles()[static_cast<int>(done.tool)], title()),
                        Project(project()), done.ink);
    }
    m_editor.refresh();
}

void ImagePage::leave()
{
    m_hovered.reset();
    emit lookChanged();
}

bool ImagePage::cancel()
{
    if (!m_gesture)
        return false;
    m_selection = std::exchange(m_gesture, std::nullopt)->selectionBefore;
    m_editor.document.dropPreview();
    return true;
}

Qt::CursorShape ImagePage::cursor() const
{
    return m_session.brush.tool == PixelTool::Select && m_hovered && m_selection.area().contains(*m_hovered)
               ? Qt::SizeAllCursor
               : Qt::CrossCursor;
}

} // namespace rw::editor
