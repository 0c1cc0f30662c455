#include "editor/viewport/palette.h"

#include "core/model/layer_groups.h"
#include "core/render/qt_types.h"

namespace rw::editor {

Palette::Palette(const Document& document, Selection& selection) : m_document(document), m_selection(selection)
{
    connect(&selection, &Selection::changed, this, &Palette::followEditor);
    connect(&document, &Document::changed, this,
            [this](const Project& before) { m_tiles.followTilesets(before, m_document.project()); });
    connect(&document, &Document::stateChanged, this, &Palette::followEditor);
    connect(&document, &Document::replaced, this, [this] {
        m_tiles = {};
        m_className.clear();
        m_tileset.clear();
        m_chosenByHand = m_terrainChosen = false;
        m_terrain = Stamp::of(BrushCell{{}, std::string(solidTerrain)});
        m_kind = m_document.project().tilesets.empty() ? Terrain : Tiles;
    });
}

void Palette::followEditor()
{
    const Project& project = m_document.project();
    m_inUse.follow(m_document.committed());
    const Layer* layer = m_selection.layer();
    const bool isNewLayer = layer && std::exchange(m_followedLayer, layer->id) != layer->id;
    if (isNewLayer && !m_placesTiles)
        m_kind = keyGridOf(*layer)          ? Terrain
                 : layer->as<TileLayer>()   ? Tiles
                 : layer->as<ObjectLayer>() ? Classes
                                            : m_kind;
    if (!std::ranges::all_of(m_tiles.legend,
                             [&](const BrushCell& brushCell) { return project.tileset(brushCell.tile->tileset); }))
        m_tiles = {};
    if (m_selection.room() && !m_chosenByHand && !m_selection.room()->usedTilesets().empty())
        m_tileset = m_selection.room()->usedTilesets().front();
    if (const Room* room = m_selection.room();
        room && !m_terrainChosen && !layer->as<DataLayer>() && !room->terrain().legend.empty())
        m_terrain = Stamp::of(BrushCell{{}, room->terrain().legend.front()});
    const DataLayer* data = layer ? layer->as<DataLayer>() : nullptr;
    if (data && !data->legend.empty() && isNewLayer)
        m_terrain = Stamp::of(BrushCell{{}, data->legend.front()});
    if (const TerrainTypes& types = m_document.resolver().terrainTypes();
        !data && !types.contains(terrain()) && !m_inUse.terrain().contains(terrain()))
        m_terrain = Stamp::of(BrushCell{{}, types.all().front().key});
    if (!m_className.empty() && !project.settings->classNamed(m_className) && !m_inUse.classes().contains(m_className))
        m_className.clear();
    emit changed();
}

void Palette::show(Kind kind)
{
    const bool paintsData = kind == Terrain && m_selection.layer() && m_selection.layer()->as<DataLayer>();
    if ((kind != Tiles || !m_placesTiles) && !paintsData)
        m_selection.useLayerLike(kind == Tiles     ? Layer{.content = TileLayer{}}
                                 : kind == Terrain ? Layer{.content = TerrainLayer{}}
                                                   : Layer{.content = ObjectLayer{}});
    m_kind = kind;
    emit changed();
}

void Palette::setPlacesTiles(bool places)
{
    if (std::exchange(m_placesTiles, places) == places)
        return;
    m_followedLayer = {};
    m_kind = Tiles;
    followEditor();
}

QStringList Palette::tilesets() const
{
    const Project& project = m_document.project();
    QStringList names;
    if (const Room* room = m_selection.room()) {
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
    show(Tiles);
}

const Stamp& Palette::stamp() const
{
    return (m_selection.layer() ? keyGridOf(*m_selection.layer()) != nullptr : m_kind == Terrain) ? m_terrain : m_tiles;
}

void Palette::choose(Stamp stamp)
{
    assert(!stamp.empty());
    if (stamp.holdsTiles()) {
        m_tiles = std::move(stamp);
        showTileset(toQt(tile()->tileset));
    } else {
        m_terrain = std::move(stamp);
        m_terrainChosen = true;
        show(Terrain);
    }
    emit chosen();
}

void Palette::chooseAlso(const BrushCell& brushCell)
{
    Stamp stamp = brushCell.tile ? m_tiles : m_terrain;
    stamp.legend.push_back(brushCell);
    Grid<std::uint32_t>::Draft draft(stamp.cells);
    draft.set({stamp.size.x, 0}, static_cast<std::uint32_t>(stamp.legend.size()));
    stamp.cells = draft.finish();
    stamp.size = {stamp.size.x + 1, std::max(stamp.size.y, 1)};
    choose(std::move(stamp));
}

void Palette::turn(Turn how)
{
    Stamp& turned = &stamp() == &m_terrain ? m_terrain : m_tiles;
    turned = turned.turned(how, m_selection.room() ? m_selection.room()->geometry() : GridGeometry());
    emit changed();
}

void Palette::toggleRandom()
{
    m_random = !m_random;
    emit changed();
}

void Palette::chooseClass(const std::string& name)
{
    m_className = name;
    show(Classes);
    emit chosen();
}

} // namespace rw::editor
