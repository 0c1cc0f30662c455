#include "editor/features/pixels/pixel_selection.h"

namespace rw::editor {

void PixelSelection::select(const Rect& area)
{
    m_area = area.empty() ? Rect() : area;
    m_floating.reset();
}

void PixelSelection::follow(const Pixels& image)
{
    if (!m_floating || m_floating->whole != image)
        select(m_floating ? Rect() : m_area.intersected(image.area()));
}

void PixelSelection::lift(const Pixels& image)
{
    if (!m_floating)
        m_floating = {painted(image, CellSet::rectangle(m_area), {}), blockOf(image, m_area)};
}

Pixels PixelSelection::lay()
{
    m_area = m_floating->block.area;
    return m_floating->whole = withBlock(m_floating->under, m_floating->block, m_area.origin(), Clear::ShowsThrough);
}

Pixels PixelSelection::moveTo(const Pixels& image, Point origin)
{
    lift(image);
    m_floating->block.area = Rect::at(origin, m_area.size());
    return lay();
}

Pixels PixelSelection::turn(const Pixels& image, Turn how)
{
    lift(image);
    m_floating->block = turnedBlock(m_floating->block, how);
    return lay();
}

Pixels PixelSelection::paste(const Pixels& image, PixelBlock block)
{
    m_floating = {image, std::move(block)};
    return lay();
}

Pixels PixelSelection::clear(const Pixels& image)
{
    lift(image);
    Pixels under = std::move(m_floating->under);
    select({});
    return under;
}

} // namespace rw::editor
