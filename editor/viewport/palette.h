#pragma once

#include "core/edit/names_in_use.h"
#include "core/edit/stamp.h"
#include "editor/document/document.h"
#include "editor/document/selection.h"

namespace rw::editor {

/// What the tools paint with and place. It shows tiles, terrain or classes to suit the current layer, and choosing any
/// makes a suitable layer current.
class Palette : public QObject {
    Q_OBJECT
public:
    enum Kind { Tiles, Terrain, Classes };

    Palette(const Document& document, Selection& selection);

    Kind kind() const { return m_kind; }
    void show(Kind kind);
    const NamesInUse& namesInUse() const { return m_inUse; }
    /// While tiles are being placed as objects, choosing one leaves an object layer current.
    void setPlacesTiles(bool places);

    /// Those of the selected room come first.
    QStringList tilesets() const;
    QString tilesetName() const;
    /// The one on show; null if the project has none.
    const Tileset* tileset() const;
    void showTileset(const QString& name);

    /// For the current layer. It is empty until a tile has been chosen.
    const Stamp& stamp() const;
    const Stamp& tiles() const { return m_tiles; }
    const Stamp& terrains() const { return m_terrain; }
    /// The first of each stamp.
    std::optional<Tile> tile() const { return m_tiles.empty() ? std::nullopt : m_tiles.legend.front().tile; }
    const std::string& terrain() const { return m_terrain.legend.front().terrain; }
    void choose(Stamp stamp);
    /// Adds it to the right of the stamp, which is how to gather a set for random mode.
    void chooseAlso(const BrushCell& brushCell);
    void turn(Turn how);

    bool isRandom() const { return m_random; }
    void toggleRandom();
    /// Of new objects; empty for none.
    const std::string& className() const { return m_className; }
    void chooseClass(const std::string& name);

signals:
    void changed();
    /// The designer has chosen something to paint with or to place.
    void chosen();

private:
    void followEditor();

    const Document& m_document;
    Selection& m_selection;
    NamesInUse m_inUse;
    Kind m_kind = Terrain;
    std::string m_tileset;
    bool m_chosenByHand = false;  ///< Until then the tileset on show follows the selected room.
    bool m_terrainChosen = false; ///< And until this, the terrain does.
    bool m_placesTiles = false;
    bool m_random = false;
    Stamp m_tiles;
    Stamp m_terrain = Stamp::of(BrushCell{{}, std::string(solidTerrain)});

    std::string m_className;
    Id m_followedLayer;
};

} // namespace rw::editor
