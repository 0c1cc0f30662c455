#pragma once

#include "editor/shell/workspace.h"

#include <QQuickPaintedItem>

namespace rw::editor {

/// The palette's tileset as a grid to choose from. The item is only the window onto it, however large the sheet.
class TilesetItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::Workspace* app READ app WRITE setApp REQUIRED)
    Q_PROPERTY(QPointF scroll MEMBER m_scroll NOTIFY lookChanged)
    Q_PROPERTY(QColor accentColor MEMBER m_accent NOTIFY lookChanged)
    Q_PROPERTY(QSizeF contentSize READ contentSize NOTIFY contentChanged)

public:
    TilesetItem();

    Workspace* app() const { return m_app; }
    void setApp(Workspace* app);
    QSizeF contentSize() const;

    /// Where a tile is in the item.
    QRectF rectOf(const TileKey& key) const;
    void paint(QPainter* painter) override;

signals:
    void lookChanged();
    void contentChanged();
    /// The view should scroll here: to the start of another tileset, or to a tile that was picked.
    void scrollWanted(QPointF scroll);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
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

    QPointer<Workspace> m_app;
    QPointF m_scroll;
    QColor m_accent;
    QString m_shown;
    std::optional<Point> m_pressed;
    std::optional<Tile> m_followed;
};

} // namespace rw::editor
