#pragma once

#include "editor/pages/sheet.h"
#include "editor/shell/workspace.h"

#include <QElapsedTimer>
#include <QQuickPaintedItem>
#include <QTimer>

namespace rw::editor {

/// Shows the sheet of the page that is in front. The item is only the window onto it, however large it is.
class SheetItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::Workspace* app READ app WRITE setApp REQUIRED)
    Q_PROPERTY(QPointF scroll MEMBER m_scroll NOTIFY lookChanged)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged)
    Q_PROPERTY(QColor textColor MEMBER m_text NOTIFY lookChanged)
    Q_PROPERTY(QColor mutedColor MEMBER m_muted NOTIFY lookChanged)
    Q_PROPERTY(QColor cardColor MEMBER m_card NOTIFY lookChanged)
    Q_PROPERTY(QColor borderColor MEMBER m_border NOTIFY lookChanged)
    Q_PROPERTY(QColor accentColor MEMBER m_accent NOTIFY lookChanged)
    Q_PROPERTY(QColor dangerColor MEMBER m_danger NOTIFY lookChanged)
    Q_PROPERTY(QSizeF contentSize READ contentSize NOTIFY contentChanged)

public:
    SheetItem();

    Workspace* app() const { return m_app; }
    void setApp(Workspace* app);
    QSizeF contentSize() const { return {m_sheet.size().x, m_sheet.size().y}; }
    const Sheet& sheet() const { return m_sheet; }

    void paint(QPainter* painter) override;

signals:
    void lookChanged();
    void contentChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { m_held.reset(); }
    void hoverMoveEvent(QHoverEvent* event) override { watch(event->position(), 0); }
    void wheelEvent(QWheelEvent* event) override;

private:
    /// False if no part there is watching.
    bool watch(QPointF position, int notches);
    void layOut();
    void touch(Touch::Phase phase, const QMouseEvent& event);

    QPointer<Workspace> m_app;
    std::shared_ptr<Page> m_page; ///< The sheet's parts point into it.
    Sheet m_sheet;
    std::optional<Sheet::Part> m_held;
    Vec m_start{};
    Vec m_watched{};
    int m_wheelAngle = 0;
    QTimer m_frames;
    QElapsedTimer m_clock;
    QPointF m_scroll;
    QFont m_font;
    QColor m_text;
    QColor m_muted;
    QColor m_card;
    QColor m_border;
    QColor m_accent;
    QColor m_danger;
};

} // namespace rw::editor
