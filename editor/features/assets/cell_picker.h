#pragma once

#include "core/render/qt_types.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/row_model.h"

namespace rw::editor {

/// An image cut into cells, to choose from with the mouse or the arrow keys.
class CellPicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* picture READ picture CONSTANT)
    Q_PROPERTY(QSizeF size READ size NOTIFY changed)
    Q_PROPERTY(QRectF lastChosen READ lastChosen NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)

public:
    struct Sheet {
        /// It is asked for each time: a copy that was kept would have to be copied whole at the next stroke on it.
        std::function<QImage()> image = [] { return QImage(); };
        Size cellSize{1, 1};
        int margin = 0;
        int spacing = 0;
        /// Draws over the image. It is given where a cell is.
        std::function<void(const PaintContext&, const std::function<Box(Point)>&)> mark;
    };

    std::vector<Point> cells; ///< Those that are chosen, in order.

    /// While there is one, dragging the chosen cells offers to move them by so many.
    std::function<void(Point by)> mover;

    void show(Sheet sheet);

    RowModel* picture() { return &m_picture; }
    /// As it is drawn; empty if the image is missing.
    QSizeF size() const { return QSizeF(m_imageSize.x, m_imageSize.y) * zoom(); }
    QRectF lastChosen() const { return cells.empty() ? QRectF() : toQt(boxOf(cells.back())); }
    QString description() const;
    Q_INVOKABLE void setWidth(double width);
    // These two are in the pixels of the picture.
    Q_INVOKABLE void press(QPointF point, bool adds);
    Q_INVOKABLE void dragTo(QPointF point);
    Q_INVOKABLE void release();
    Q_INVOKABLE void step(QPoint by, bool adds);

signals:
    void changed();
    void chosen();

private:
    Size grid() const;
    double zoom() const;
    Box boxOf(Point cell) const;
    Point cellAt(QPointF point) const;
    void draw(const PaintContext& context, const Box& box) const;

    Sheet m_sheet;
    double m_width = 0;
    Size m_imageSize{};
    Point m_pressed{};
    std::optional<Point> m_movedBy;
    std::vector<Point> m_before;
    RowModel m_picture;
};

} // namespace rw::editor
