#include "editor/palette/palette.h"

#include "core/render/qt_types.h"
#include "core/render/tile_art.h"

#include <QPainter>

#include <ranges>

namespace rw::editor {

Palette::Palette(const Document& document, SceneView& view, ImageLibrary& images)
    : m_document(document), m_view(view), m_images(images)
{
    connect(&view, &SceneView::selectionChanged, this, &Palette::followEditor);
    connect(&document, &Document::stateChanged, this, &Palette::followEditor);
    connect(&document, &Document::replaced, this, [this] {
        m_tile.reset();
        m_tileset.clear();
        m_chosenByHand = false;
        m_showsTerrain = m_document.project().tilesets.empty();
    });
}

void Palette::followEditor()
{
    if (const Layer* layer = m_view.layer(); layer && (layer->as<TerrainLayer>() || layer->as<TileLayer>()))
        m_showsTerrain = layer->as<TerrainLayer>() != nullptr;
    if (m_tile && !m_document.project().tileset(m_tile->tileset))
        m_tile.reset();
    if (m_view.selectedRoom() && !m_view.selectedRoom()->usedTilesets().empty() && !m_chosenByHand)
        m_tileset = m_view.selectedRoom()->usedTilesets().front();
    if (const TerrainTypes& types = m_document.resolver().terrainTypes(); !types.contains(m_terrain))
        m_terrain = types.all().front().key;
    emit changed();
}

void Palette::showTerrain(bool terrain)
{
    if (!terrain)
        m_view.useTileLayer();
    else if (const Room* room = m_view.selectedRoom())
        m_view.setLayer(room->terrainLayer().id);
    m_showsTerrain = terrain;
    emit changed();
}

QStringList Palette::tilesets() const
{
    const Project& project = m_document.project();
    QStringList names;
    if (const Room* room = m_view.selectedRoom()) {
        for (const std::string& name : room->usedTilesets()) {
            if (project.tileset(name))
                names.append(toQt(name));
        }
    }
    for (const auto& [name, tileset] : project.tilesets)
        names.append(toQt(name));
    names.removeDuplicates();
    return names;
}

QString Palette::tilesetName() const
{
    return m_document.project().tileset(m_tileset) ? toQt(m_tileset) : tilesets().value(0);
}

const Tileset* Palette::tileset() const
{
    return m_document.project().tileset(tilesetName().toStdString());
}

void Palette::showTileset(const QString& name)
{
    m_tileset = name.toStdString();
    m_chosenByHand = true;
    showTerrain(false);
}

void Palette::chooseTile(const Tile& tile)
{
    m_tile = tile;
    showTileset(toQt(tile.tileset));
    emit chosen();
}

void Palette::chooseTerrain(const std::string& key)
{
    m_terrain = key;
    showTerrain(true);
    emit chosen();
}

void Palette::pickFrom(const Room& room, const Layer& layer, Point cell)
{
    if (const auto* terrain = layer.as<TerrainLayer>()) {
        if (!terrain->at(cell).empty())
            chooseTerrain(std::string(terrain->at(cell)));
        return;
    }
    const auto pickedFrom = [&](const Layer& each) {
        const auto* tiles = each.as<TileLayer>();
        const TileCell found =
            tiles && room.cellSizeOf(each) == room.cellSizeOf(layer) ? tiles->cells.at(cell) : TileCell{};
        if (found != TileCell{})
            chooseTile(tiles->tileOf(found));
        return found != TileCell{};
    };
    if (pickedFrom(layer))
        return;
    for (const Shared<Layer>& other : std::views::reverse(room.layers)) {
        if (other->look.visible && pickedFrom(*other))
            return;
    }
}

void Palette::drawBrush(QPainter& painter, const Rect& cell) const
{
    if (m_view.layer()->as<TerrainLayer>())
        return painter.fillRect(toQt(cell), toQt(m_document.resolver().terrainTypes()[m_terrain].color));
    TileLayer scratch;
    if (const Result<TileCell> packed = m_tile ? scratch.cellFor(*m_tile) : fail("")) {
        const Project& project = m_document.project();
        TileArt(project.tilesets, project.assets, scratch.legend.front(), white, m_images)
            .drawInCell(painter, *packed, cell);
    }
}

} // namespace rw::editor
