#include "core/model/layer_groups.h"
#include "core/render/qt_types.h"
#include "core/render/tile_art.h"
#include "core/tiled/wang_set.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/paint_context.h"
#include "editor/viewport/layer_grid.h"

#include <glm/geometric.hpp>

/// Tiled's terrain brush, and the panel of the sets that it paints with.
namespace rw::editor {
namespace {

const QString terrainBrushId = "paint.terrainBrush";

/// The sets of the project's tilesets, and the colour that is chosen among them.
class WangPalette {
public:
    explicit WangPalette(EditorContext& editor) : m_editor(editor) {}

    const std::vector<tiled::WangSet>& setsOf(const std::string& name)
    {
        const Shared<Tileset>* tileset = m_editor.document.project().tilesets.find(name);
        auto& [from, sets] = m_sets[name];
        if (!tileset || !from.isSame(*tileset))
            sets = tileset ? tiled::wangSetsOf(*(from = *tileset)) : std::vector<tiled::WangSet>();
        return sets;
    }

    /// Until one is chosen, the first of the room's. Null if there is none.
    const tiled::WangSet* chosenSet()
    {
        if (m_set < setsOf(m_tileset).size())
            return &setsOf(m_tileset)[m_set];
        for (const QString& name : m_editor.viewport.palette.tilesets()) {
            if (!setsOf(name.toStdString()).empty()) {
                m_tileset = name.toStdString();
                m_set = 0;
                color = 1;
                return &setsOf(m_tileset).front();
            }
        }
        return nullptr;
    }

    std::vector<Row> rows(RowModel& model)
    {
        std::vector<Row> all;
        const tiled::WangSet* chosen = chosenSet();
        for (const QString& name : chosen ? m_editor.viewport.palette.tilesets() : QStringList()) {
            const std::vector<tiled::WangSet>& sets = setsOf(name.toStdString());
            for (std::size_t index = 0; index < sets.size(); ++index) {
                all.push_back({.look = {.label = toQt(sets[index].name), .detail = name, .heading = true}});
                for (int each = 1; each <= std::ssize(sets[index].colors); ++each) {
                    Row& row = all.emplace_back(rowOfColor(sets[index], each));
                    row.look.selected = &sets[index] == chosen && each == color;
                    row.click = [this, &model, name, index, each] {
                        m_tileset = name.toStdString();
                        m_set = index;
                        color = each;
                        m_editor.selection.useLayerLike({.content = TileLayer{}});
                        m_editor.viewport.tools.choose(terrainBrushId);
                        model.setRows(rows(model));
                    };
                }
            }
        }
        return all;
    }

    int color = 1;

private:
    Row rowOfColor(const tiled::WangSet& set, int number) const
    {
        const tiled::WangColor& own = set.colors[number - 1];
        const auto fullest = std::ranges::max_element(
            set.tiles, {}, [&](const tiled::WangTile& tile) { return std::ranges::count(tile.colors, number); });
        const std::optional<Tile> tile = own.tile || fullest == set.tiles.end() ? own.tile : fullest->tile;
        Row row{.look = {.label = own.name.empty() ? Tr::tr("Terrain %1").with(number) : toQt(own.name),
                         .swatch = tile ? QColor(Qt::transparent) : toQt(own.color)}};
        if (tile)
            row.drawing = {[&editor = m_editor, tile](const PaintContext& context, const Box& box) {
                drawTileIcon(context.painter, editor.document.project(), *tile, box, editor.images);
            }};
        return row;
    }

    EditorContext& m_editor;
    std::map<std::string, std::pair<Shared<Tileset>, std::vector<tiled::WangSet>>> m_sets;
    std::string m_tileset;
    std::size_t m_set = 0;
};

class TerrainBrush : public Tool {
public:
    TerrainBrush(const ToolContext& context, WangPalette& palette) : Tool(context), m_palette(palette) {}

    bool press(const PointerEvent& pointer) override
    {
        const bool isInside = m_context.selection.isOver(pointer.scene);
        if (const QString why = obstacle(); !why.isEmpty() || !isInside) {
            if (isInside)
                m_context.messages.refuse(why);
            return false;
        }
        m_color = pointer.modifiers.testFlag(Qt::ControlModifier) ? 0 : m_palette.color;
        m_last = inCells(pointer.scene);
        drag(pointer);
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        const tiled::WangSet& set = *m_palette.chosenSet();
        const Vec from = std::exchange(m_last, inCells(pointer.scene));
        const int steps = static_cast<int>(std::ceil(4 * glm::distance(from, m_last)));
        tiled::WangStroke stroke{.color = m_color, .seed = m_seed};
        for (int step = 0; step <= steps; ++step) {
            const Vec at = steps == 0 ? m_last : glm::mix(from, m_last, static_cast<double>(step) / steps);
            std::ranges::copy(pointer.modifiers.testFlag(Qt::ShiftModifier)
                                  ? tiled::wangPointsOf(set, floored(at))
                                  : std::vector{tiled::nearestWangPoint(set, at)},
                              std::back_inserter(stroke.points));
        }
        m_context.document.preview(tiled::paintWang(m_context.document.project(), m_context.selection.placed()->room,
                                                    m_context.selection.layer()->id, set, stroke));
    }

    void release() override
    {
        m_context.document.apply(Tr::tr("Paint terrain in %1").with(m_context.selection.placed()->room),
                                 m_context.document.project());
    }

    QString hint() const override
    {
        const QString why = obstacle();
        return why.isEmpty() ? Tr::tr("Drag to paint terrain on %1  ·  Shift paints whole cells  ·  Ctrl erases")
                                   .with(m_context.selection.layer()->name)
                             : why;
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (!hovered || !m_context.selection.isEditing() || !obstacle().isEmpty())
            return;
        const LayerGrid grid = currentGrid(m_context);
        const Point point = tiled::nearestWangPoint(*m_palette.chosenSet(), inCells(*hovered));
        const GridGeometry own = tiled::wangGridOf(grid.geometry());
        const Vec way = (Vec(point - 1) / 2.0 - Vec(own.toAxial({}))) * Vec(own.groundTile());
        if (grid.cells.contains(grid.cellAt(*hovered)))
            overlay.outlineShape(own.outlineOf({}), Vec(grid.origin) + slanted(way, own.slant()),
                                 overlay.colors.labelText);
    }

private:
    Vec inCells(Vec scene) const
    {
        const LayerGrid grid = currentGrid(m_context);
        const GridGeometry own = tiled::wangGridOf(grid.geometry());
        const Vec point = glm::clamp(scene - Vec(grid.origin), -Vec(own.tile), Vec(own.pixelSize() + own.tile));
        return (own.toGround(point) - Vec(own.groundOf({}).origin())) / Vec(own.groundTile()) + Vec(own.toAxial({}));
    }

    QString obstacle() const
    {
        const Layer& layer = *m_context.selection.layer();
        return !m_palette.chosenSet()   ? Tr::tr("No tileset has a terrain set; those are made in Tiled")
               : !layer.as<TileLayer>() ? Tr::tr("The terrain brush paints tiles; choose a tile layer")
               : isLocked(*m_context.selection.room(), layer)
                   ? Tr::tr("'%1' is locked; unlock it under Layers").with(layer.name)
                   : QString();
    }

    WangPalette& m_palette;
    int m_color = 0;
    Vec m_last{};
    std::uint64_t m_seed = IdSource::random().next().value;
};

} // namespace

void addTerrainBrush(Registrar& add, EditorContext& editor)
{
    auto& palette = add.own<WangPalette>(editor);
    add.tools({Menu::Room, 30, Tr::tr("Paint")},
              {{terrainBrushId,
                Tr::tr("Terrain Brush"),
                "terrain",
                {"Shift+B"},
                ToolGroup::Cells,
                Qt::ArrowCursor,
                [&palette](const ToolContext& context) { return std::make_unique<TerrainBrush>(context, palette); }}});
    auto& rows = add.own<RowModel>();
    QObject::connect(&editor.viewport.palette, &Palette::changed, &rows,
                     [&rows, &palette] { rows.setRows(palette.rows(rows)); });
    add.panel({.id = "wangSets",
               .title = Tr::tr("Terrain Sets"),
               .icon = "brush",
               .place = palettePlace,
               .modes = {Mode::Paint},
               .rows = &rows,
               .isAvailable = [&editor, &palette] { return editor.document.hasProject() && palette.chosenSet(); },
               .help = "from-tiled.md"});
}

} // namespace rw::editor
