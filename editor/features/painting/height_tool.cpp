#include "core/base/text.h"
#include "core/edit/grid_edits.h"
#include "core/foreign/linked.h"
#include "core/geometry/grid_shapes.h"
#include "core/render/qt_types.h"
#include "core/terrain/biome.h"
#include "editor/api/property_fields.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

namespace rw::editor {
namespace {

struct HeightBrush {
    Sculpt how = Sculpt::Raise;
    int radius = 0;
};

class HeightTool : public Tool {
public:
    HeightTool(const ToolContext& context, EditorContext& editor, HeightBrush& brush)
        : Tool(context), m_editor(editor), m_brush(brush)
    {
    }

    bool press(const PointerEvent& pointer) override
    {
        if (!m_context.selection.isOver(pointer.scene))
            return false;
        m_how = pointer.modifiers.testFlag(Qt::ControlModifier) ? Sculpt::Lower
                : pointer.modifiers.testFlag(Qt::AltModifier)   ? Sculpt::Flatten
                : pointer.modifiers.testFlag(Qt::ShiftModifier) ? Sculpt::Smooth
                                                                : m_brush.how;
        // The mouse goes on pointing at the ground as it was, so that what rises under it does not move the stroke.
        m_grid = gridOf(*m_context.selection.placed(), *m_context.selection.room());
        m_last = m_grid->cellAt(pointer.scene);
        m_level = m_grid->relief.heights.cells.at(m_last);
        drag(pointer);
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        const Point cell = m_grid->cellAt(pointer.scene);
        for (const Point each : cellsAlong(m_grid->geometry(), std::exchange(m_last, cell), cell))
            m_cells = m_cells.united(cellsAround(m_grid->geometry(), each, m_brush.radius));
        const CellSet& selected = m_context.selection.cells();
        m_context.document.preview(sculpt(committed(), m_context.selection.placed()->room,
                                          selected.empty() ? m_cells : m_cells.intersected(selected), m_how, m_level));
    }

    void release() override
    {
        m_context.document.apply(Tr::tr("%1 the ground in %2")
                                     .with(strokeNames()[static_cast<int>(m_how)], m_context.selection.placed()->room),
                                 m_context.document.project());
    }

    QString hint() const override
    {
        return Tr::tr("Drag to %1 the ground  ·  Ctrl lowers  ·  Alt flattens to the first cell  ·  Shift smooths")
            .with(strokeNames()[static_cast<int>(m_brush.how)].toLower());
    }

    void addFields(Form& form) const override
    {
        form.heading(Tr::tr("Heights"));
        form.pick(Tr::tr("A stroke"), strokeNames(), static_cast<int>(m_brush.how),
                  [&brush = m_brush, &editor = m_editor](int chosen) {
                      brush.how = static_cast<Sculpt>(chosen);
                      editor.refresh();
                  });
        form.pick(Tr::tr("Brush width"), {"1", "3", "5", "7", "9"}, m_brush.radius,
                  [&brush = m_brush, &editor = m_editor](int chosen) {
                      brush.radius = chosen;
                      editor.refresh();
                  });
        const Room* room = m_context.selection.room();
        if (!room)
            return;
        const auto changing = [changer = changerOf(*room)](int Heights::* member, int most) {
            return [=](const Project& project, int value) -> Result<Project> {
                if (value < 0 || value > most)
                    return fail("that is from 0 to {}, not {}", most, value);
                return changer(project, [&](Room& changed) { changed.heights.*member = value; });
            };
        };
        const QString step = Tr::tr("Change %1").with(room->name);
        form.integer(Tr::tr("Pixels a step"), room->heights.step, step, changing(&Heights::step, mostHeightStep));
        form.integer(Tr::tr("Steps climbed"), room->heights.climb, step, changing(&Heights::climb, mostHeight));
        if (isLinked(*room))
            form.note(Tr::tr("Heights are kept in Roomwright's folder, and are not in the game."));
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (!m_context.selection.isEditing())
            return;
        const LayerGrid grid = gridOf(*m_context.selection.placed(), *m_context.selection.room());
        drawHeights(overlay, grid);
        if (const Point cell = m_grid ? m_last : grid.cellAt(hovered.value_or(Vec()));
            hovered && grid.cells.contains(cell))
            outlineCells(overlay, grid, cellsAround(grid.geometry(), cell, m_brush.radius), overlay.colors.labelText);
    }

private:
    static QStringList strokeNames() { return {Tr::tr("Raise"), Tr::tr("Lower"), Tr::tr("Flatten"), Tr::tr("Smooth")}; }

    /// An orthogonal room is drawn flat, so there they are shown as shades too.
    static void drawHeights(const OverlayPainter& overlay, const LayerGrid& grid)
    {
        const Heights& heights = grid.relief.heights;
        if (const int highest = heights.highest(); grid.isOrthogonal() && highest > 0)
            tintCells(overlay, grid, grid.cells,
                      [&](Point cell) { return qRgba(255, 236, 170, 170 * heights.cells.at(cell) / highest); });
        if (std::min(grid.cellSize.x, grid.cellSize.y) * overlay.camera.zoom() < 28)
            return;
        heights.cells.forEachIn(grid.cellsInView(overlay.camera).intersected(grid.cells), [&](Point cell, int height) {
            const QString text = QString::number(height);
            const QSizeF size = overlay.labelSize(text);
            if (grid.cellAt(grid.centreOf(cell)) == cell)
                overlay.label(
                    toQt(overlay.camera.toScreen(grid.centreOf(cell)) - Vec(size.width(), size.height()) / 2.0), text,
                    QColor(0, 0, 0, 70));
        });
    }

    EditorContext& m_editor;
    HeightBrush& m_brush;
    std::optional<LayerGrid> m_grid;
    Sculpt m_how = Sculpt::Raise;
    CellSet m_cells;
    Point m_last{};
    int m_level = 0;
};

} // namespace

void addHeights(Registrar& add, EditorContext& editor)
{
    auto& brush = add.own<HeightBrush>();
    add.tools(
        {Menu::Room, 30, Tr::tr("Paint")},
        {{.id = "paint.heights",
          .title = Tr::tr("Heights"),
          .icon = "heights",
          .keys = {"Shift+H"},
          .group = ToolGroup::Cells,
          .make = [&](const ToolContext& context) { return std::make_unique<HeightTool>(context, editor, brush); },
          .help = "grids.md"}});
    const auto grow = [&editor] {
        editor.messages.prompt(
            Tr::tr("The highest cell, in steps:"), "4",
            [&editor, room = editor.selection.room()->name](const std::string& text) {
                const long long highest = std::clamp<long long>(parseInteger(trimmed(text)).value_or(0), -1000, 1000);
                editor.document.apply(Tr::tr("Grow heights in %1").with(room),
                                      growHeights(editor.document.committed(), room, static_cast<int>(highest)));
            });
    };
    const Requirement noise(Tr::tr("Give the room a biome with a cluster first"), [&editor] {
        const std::optional<Biome> biome = findBiome(editor.document.project(), editor.selection.room()->biome);
        return biome && !biome->clusters.empty();
    });
    add.actions(
        {Menu::Room, 30, Tr::tr("Paint")},
        {{"paint.growHeights", Tr::tr("Grow Heights from the Biome…"), "", {}, grow, Needs(editor).room && noise}});
}

} // namespace rw::editor
