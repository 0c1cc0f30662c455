#pragma once

#include "editor/features/pixels/image_page.h"
#include "editor/ui/theme_colors.h"

#include <QQuickPaintedItem>

namespace rw::editor {

/// Shows an ImagePage, and hands it the mouse.
class ImageItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::ImagePage* page READ page WRITE setPage NOTIFY pageChanged REQUIRED)
    Q_PROPERTY(rw::editor::ThemeColors* colors MEMBER m_colors NOTIFY pageChanged REQUIRED)

public:
    ImageItem();

    ImagePage* page() const { return m_page; }
    void setPage(ImagePage* page);
    void paint(QPainter* painter) override;

signals:
    void pageChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    PointerEvent pointerOf(const QSinglePointEvent& event) const;
    void follow();

    QPointer<ImagePage> m_page;
    ThemeColors* m_colors = nullptr;
    Qt::MouseButton m_button = Qt::NoButton;
    std::optional<QPointF> m_panFrom;
    bool m_spaceHeld = false;
};

} // namespace rw::editor
