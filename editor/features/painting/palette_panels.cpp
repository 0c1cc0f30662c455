#include "core/registry/game_tables.h"
#include "editor/api/steady_order.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/features/painting/tile_palette.h"
#include "editor/ui/tr.h"

#include <QGuiApplication>

namespace rw::editor {

namespace {

Row terrainRow(EditorContext& editor, const TerrainType& type, bool isDefined)
{
    Palette& palette = editor.viewport.palette;
    const QString detail = !isDefined       ? Tr::tr("not defined")
                           : type.isSolid() ? Tr::tr("blocks")
                           : type.shape != TerrainShape::Open
                               ? Phrase(toQt(terrainShapeWords.of(type.shape)))
                               : Phrase(type.speed != 1 ? Tr::tr("speed ×%1").with(type.speed) : QString());
    return {.look = {.label = toQt(type.key),
                     .detail = detail,
                     .swatch = toQt(type.color),
                     .selected = std::ranges::count(palette.terrains().legend, type.key, &BrushCell::terrain) > 0},
            .click =
                [&palette, cell = BrushCell{{}, type.key}] {
                    if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
                        palette.chooseAlso(cell);
                    else
                        palette.choose(Stamp::of(cell));
                },
            .menu =
                [&editor, key = type.key] {
                    return std::vector{
                        menuRow(Tr::tr("Find Uses"),
                                [&editor, key] { editor.navigator.reveal(UsesLocation{TerrainUse{key}}); }),
                        menuRow(Tr::tr("Edit the Terrain Types"),
                                [&editor] { editor.navigator.reveal(CellLocation{objectRulesTable}); })};
                }};
}

/// Those that rooms have come first, whether or not a row defines them.
std::vector<Row> terrainRows(EditorContext& editor)
{
    if (std::optional<std::vector<Row>> values = dataValueRows(editor))
        return std::move(*values);
    const TerrainTypes& types = editor.document.resolver().terrainTypes();
    std::vector<Row> rows;
    const std::set<std::string> used = editor.viewport.palette.namesInUse().terrain();
    for (const TerrainType& type : types.all()) {
        if (type.key != solidTerrain)
            rows.push_back(terrainRow(editor, type, true));
    }
    for (const std::string& key : used) {
        if (!types.contains(key))
            rows.push_back(terrainRow(editor, types[key], false));
    }
    rows.push_back(terrainRow(editor, types[std::string(solidTerrain)], true));
    std::ranges::stable_partition(rows, [&](const Row& row) { return used.contains(row.look.label.toStdString()); });
    return rows;
}

} // namespace

void addPalettePanels(Registrar& add, EditorContext& editor)
{
    Palette& palette = editor.viewport.palette;
    const auto hasProject = [&editor] { return editor.document.hasProject(); };
    auto& tiles = add.own<TilePalette>(editor);
    add.panel({.id = "tiles",
               .title = Tr::tr("Tiles"),
               .icon = "tiles",
               .place = palettePlace,
               .modes = {Mode::Paint},
               .qml = "TilesPanel.qml",
               .backend = &tiles,
               .isAvailable = hasProject,
               .chosen = [&palette] { palette.show(Palette::Tiles); },
               .help = "rooms.md"});
    auto& terrain = add.own<RowModel>(inSteadyOrder(editor.selection, [&editor] { return terrainRows(editor); }))
                        .refreshOn(palette, &Palette::changed);
    add.panel({.id = "terrain",
               .title = Tr::tr("Terrain"),
               .icon = "terrain",
               .place = palettePlace,
               .modes = {Mode::Paint},
               .rows = &terrain,
               .isAvailable = hasProject,
               .chosen = [&palette] { palette.show(Palette::Terrain); },
               .help = "rooms.md"});
    followPalette(editor, tiles, Palette::Tiles, "tiles");
    followPalette(editor, tiles, Palette::Terrain, "terrain");
}

} // namespace rw::editor
