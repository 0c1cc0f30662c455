#pragma once

#include "editor/ui/row_model.h"
#include "editor/ui/theme_colors.h"

#include <QPainter>
#include <QQuickPaintedItem>
#include <QTimer>

namespace rw::editor {

/// Shows the drawing of one row of a model. A drawing that is too large to keep whole is given a `content` rectangle,
/// of which the item is only a window.
class PictureItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::RowModel* rows MEMBER m_rows NOTIFY rowsChanged)
    Q_PROPERTY(int rowIndex MEMBER m_row NOTIFY lookChanged)
    Q_PROPERTY(QRectF content MEMBER m_content NOTIFY lookChanged)
    Q_PROPERTY(rw::editor::ThemeColors* colors MEMBER m_colors NOTIFY rowsChanged)

public:
    PictureItem();

    void paint(QPainter* painter) override;

signals:
    void rowsChanged();
    void lookChanged();

private:
    void follow();
    void redraw();

    RowModel* m_rows = nullptr;
    int m_row = 0;
    QRectF m_content;
    ThemeColors* m_colors = nullptr;
    std::unique_ptr<QObject> m_connections;
    Drawing m_drawing;
    QTimer m_frames;
};

} // namespace rw::editor
