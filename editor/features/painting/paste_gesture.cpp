#include "core/geometry/shapes.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"
#include "editor/viewport/object_picking.h"

namespace rw::editor {
namespace {

class PasteGesture : public Tool {
public:
    PasteGesture(const ToolContext& context, Patch patch) : Tool(context), m_patch(std::move(patch)) {}

    bool press(const PointerEvent& pointer) override
    {
        m_pressed = m_context.selection.isOver(pointer.scene);
        drag(pointer);
        return m_pressed;
    }

    void drag(const PointerEvent& pointer) override { m_corner = cornerAt(pointer.scene); }
    bool goesOn() const override { return !m_pressed; }

    bool turn(Turn how) override
    {
        m_patch = m_patch.turned(how, currentGrid(m_context).geometry());
        return true;
    }

    void release() override
    {
        const Point corner = currentGrid(m_context).geometry().boxOf(m_corner).origin();
        const std::string room = m_context.selection.placed()->room;
        IdSource ids = IdSource::random();
        const Result<PastedPatch> pasted =
            pastePatch(committed(), room, m_patch, corner, m_context.selection.layer()->id, ids);
        if (!pasted)
            return m_context.messages.refuse(pasted.error());
        m_context.document.apply(Tr::tr("Paste into %1").with(room), pasted->project);
        // Pasted cells are left unselected, since a selection would confine the next stroke.
        m_context.selection.selectObjects(m_patch.cells.empty() ? pasted->objects : std::vector<Id>());
    }

    QString hint() const override
    {
        return Tr::tr("Click to paste  ·  X, Y and Z flip and rotate  ·  Click a neighbour to paste there instead  ·  "
                      "Esc cancels");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (!hovered || !m_context.selection.isEditing())
            return;
        const LayerGrid grid = currentGrid(m_context);
        const Point corner = cornerAt(*hovered);
        const bool hasArt =
            std::ranges::any_of(m_patch.parts, [](const Patch::Part& part) { return part.stamp.holdsTiles(); });
        for (const Patch::Part& part : m_patch.parts) {
            if (part.stamp.holdsTiles() || !hasArt)
                drawGhost(overlay, m_context, grid, part.stamp, corner);
            for (const Object& object : part.objects)
                drawObjectGhost(overlay, m_context, object, grid.origin + grid.geometry().boxOf(corner).origin());
        }
        outlineCells(overlay, grid, m_patch.cellsAt(corner, grid.geometry()), overlay.colors.labelText);
    }

private:
    Point cornerAt(Vec scene) const
    {
        return currentGrid(m_context).cellAt(scene)
               - (m_patch.cells.empty() ? floored(m_patch.size / Vec(m_patch.cellSize) / 2.0)
                                        : m_patch.cells.bounds().size() / 2);
    }

    Patch m_patch;
    Point m_corner{};
    bool m_pressed = false;
};

} // namespace

std::unique_ptr<Tool> makePasteGesture(const ToolContext& context, const Patch& patch)
{
    return std::make_unique<PasteGesture>(context, patch);
}

} // namespace rw::editor
