#pragma once

#include "core/render/images.h"
#include "editor/canvas/scene_view.h"

class QPainter;

namespace rw::editor {

/// What the brush paints with. It shows tiles or terrain to suit the current layer, and choosing either makes a
/// suitable layer current.
class Palette : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(BrushPalette)
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(bool showsTerrain READ showsTerrain NOTIFY changed)
    Q_PROPERTY(QStringList tilesets READ tilesets NOTIFY changed)
    Q_PROPERTY(QString tilesetName READ tilesetName NOTIFY changed)

public:
    Palette(const Document& document, SceneView& view, ImageLibrary& images);

    bool showsTerrain() const { return m_showsTerrain; }
    Q_INVOKABLE void showTerrain(bool terrain);

    /// Those of the selected room come first.
    QStringList tilesets() const;
    QString tilesetName() const;
    /// The one on show; null if the project has none.
    const Tileset* tileset() const;
    Q_INVOKABLE void showTileset(const QString& name);

    const std::optional<Tile>& tile() const { return m_tile; }
    const std::string& terrain() const { return m_terrain; }
    void chooseTile(const Tile& tile);
    void chooseTerrain(const std::string& key);
    /// Takes what is in a cell as the brush. An empty cell gives the topmost visible tile there.
    void pickFrom(const Room& room, const Layer& layer, Point cell);

    /// What a dab would leave in the cell.
    void drawBrush(QPainter& painter, const Rect& cell) const;

signals:
    void changed();
    /// The designer has chosen something to paint with.
    void chosen();

private:
    void followEditor();

    const Document& m_document;
    SceneView& m_view;
    ImageLibrary& m_images;
    bool m_showsTerrain = true;
    std::string m_tileset;
    bool m_chosenByHand = false; ///< Until then the tileset on show follows the selected room.
    std::optional<Tile> m_tile;
    std::string m_terrain;
};

} // namespace rw::editor
