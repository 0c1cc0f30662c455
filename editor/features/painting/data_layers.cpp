#include "core/foreign/linked.h"
#include "core/render/qt_types.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/viewport/layer_grid.h"

/// A data layer has no look in the game, so it is shown only while it is the one being painted.
namespace rw::editor {
namespace {

QColor colorOfValue(const Layer& layer, const std::string& key)
{
    const std::optional<Color> given = Color::parse(linkOf(layer)["colors"][key].text());
    return given ? toQt(*given) : QColor::fromHsv(static_cast<int>(Id{}.derive(key).value % 360), 150, 230);
}

const Layer* currentDataLayer(const Selection& selection)
{
    return selection.layer() && selection.layer()->as<DataLayer>() ? selection.layer() : nullptr;
}

} // namespace

std::optional<std::vector<Row>> dataValueRows(EditorContext& editor)
{
    const Layer* layer = currentDataLayer(editor.selection);
    if (!layer)
        return std::nullopt;
    Palette& palette = editor.viewport.palette;
    const auto choose = [&palette](const std::string& key) { palette.choose(Stamp::of(BrushCell{{}, key})); };
    std::vector<std::string> keys = layer->as<DataLayer>()->legend;
    if (std::ranges::count(keys, palette.terrain()) == 0)
        keys.push_back(palette.terrain());
    std::vector<Row> rows;
    rows.reserve(keys.size() + 1);
    for (const std::string& key : keys)
        rows.push_back(
            {.look = {.label = toQt(key), .swatch = colorOfValue(*layer, key), .selected = key == palette.terrain()},
             .click = [choose, key] { choose(key); }});
    rows.push_back({.look = {.label = Tr::tr("New Value…"), .iconName = "plus"}, .click = [&editor, choose] {
                        editor.messages.prompt(Tr::tr("Paint with the value:"), "", choose);
                    }});
    return rows;
}

void addDataOverlay(Registrar& add, EditorContext& editor)
{
    const auto paint = [&editor](const OverlayPainter& overlay) {
        const Layer* layer = editor.selection.isEditing() ? currentDataLayer(editor.selection) : nullptr;
        if (!layer)
            return;
        const DataLayer& data = *layer->as<DataLayer>();
        const LayerGrid grid = currentGrid(editor.viewport.tools.context());
        std::vector<std::vector<CellSet::Run>> runs(data.legend.size());
        data.cells.forEachIn(grid.cells, [&](Point cell, std::uint16_t value) {
            runs[value - 1].push_back({cell.y, cell.x, cell.x + 1});
        });
        for (std::size_t index = 0; index < runs.size(); ++index)
            fillCells(overlay, grid, CellSet(std::move(runs[index])), colorOfValue(*layer, data.legend[index]), 0.55);
    };
    add.overlay({.id = "data", .order = 39, .paint = paint});
}

} // namespace rw::editor
