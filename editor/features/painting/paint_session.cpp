#include "editor/features/painting/paint_session.h"

#include "core/geometry/grid_shapes.h"
#include "editor/ui/tr.h"

namespace rw::editor {

PaintSession::PaintSession(EditorContext& editor) : m_document(editor.document), m_selection(editor.selection)
{
    connect(&m_selection, &Selection::changed, this, [this] {
        if (const Id room = m_selection.isEditing() ? m_selection.room()->id : Id{};
            std::exchange(m_room, room) != room)
            lastDab.reset();
    });
    connect(&m_selection, &Selection::contentsChanged, this, [this] { m_floating.reset(); });
    connect(&m_document, &Document::replaced, this, [this] { clipboard.reset(); });
    connect(&m_document, &Document::changed, this, [this](const Project& before) {
        for (std::size_t index = 0; clipboard && index < clipboard->parts.size(); ++index) {
            Patch::Part& part = clipboard->parts[index];
            part.stamp.followTilesets(before, m_document.project());
            for (Object& object : part.objects)
                followTileset(object.tile, before, m_document.project());
        }
    });
}

PaintSession::Floating PaintSession::floating() const
{
    const bool goesOn = m_floating && m_floating->to == m_document.committed()
                        && m_floating->region.layers == m_selection.region().layers;
    return goesOn ? *m_floating : Floating{m_document.committed(), m_selection.region()};
}

Result<Project> PaintSession::moved(Point by) const
{
    const Floating now = floating();
    return moveRegion(now.from, m_selection.placed()->room, now.region, now.by + by);
}

CellSet PaintSession::cellsMoved(Point by) const
{
    const Floating now = floating();
    const Point corner = now.region.cells.bounds().origin();
    return carried(m_selection.room()->geometry(), now.region.cells, corner, corner + now.by + by);
}

void PaintSession::move(Point by)
{
    Floating next = floating();
    CellSet cells = cellsMoved(by);
    if (!m_document.apply(Tr::tr("Move cells in %1").with(m_selection.placed()->room), moved(by)))
        return;
    next.by += by;
    next.to = m_document.committed();
    m_selection.selectCells(std::move(cells), m_selection.cellSize(), m_selection.isAcrossLayers());
    m_floating = std::move(next);
}

} // namespace rw::editor
