#pragma once

#include "editor/features/painting/tile_palette.h"
#include "importers/ldtk/ldtk_project.h"

#include <QQuickPaintedItem>

namespace rw::editor {

/// The palette's tileset as a grid to choose from. The item is only the window onto it, however large the sheet.
class TilesetItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::TilePalette* backend READ backend WRITE setBackend REQUIRED)
    Q_PROPERTY(QPointF scroll MEMBER m_scroll NOTIFY lookChanged)
    Q_PROPERTY(QColor accentColor MEMBER m_accent NOTIFY lookChanged)
    Q_PROPERTY(QSizeF contentSize READ contentSize NOTIFY contentChanged)

public:
    TilesetItem();

    TilePalette* backend() const { return m_backend; }
    void setBackend(TilePalette* backend);
    /// From the size at which the sheet fits across.
    Q_INVOKABLE void zoomBy(int steps);
    QSizeF contentSize() const;

    /// Where a tile is in the item.
    QRectF rectOf(const TileKey& key) const;
    void paint(QPainter* painter) override;

signals:
    void lookChanged();
    void contentChanged();
    void menuWanted();
    /// The view should scroll here: to the start of another tileset, or to a tile that was picked.
    void scrollWanted(QPointF scroll);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { m_pressed.reset(); }

private:
    struct Layout {
        const Tileset* tileset = nullptr;
        Size cells{};
        Size cellSize{1, 1};

        std::optional<TileKey> keyAt(Point cell) const;
    };

    Layout layout() const;
    Point cellAt(const QMouseEvent& event) const;
    void follow();

    QPointer<TilePalette> m_backend;
    int m_zoomSteps = 0;
    QPointF m_scroll;
    QColor m_accent;
    QString m_shown;
    std::optional<Point> m_pressed;
    std::optional<Tile> m_followed;
};

} // namespace rw::editor
