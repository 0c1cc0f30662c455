#pragma once

#include "editor/shell/workspace.h"

#include <QCache>
#include <QQuickPaintedItem>

namespace rw::editor {

/// The registry in front as a spreadsheet. The header, the row numbers and the columns up to the key stay in view.
class TableItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::Workspace* app READ app WRITE setApp REQUIRED)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged)
    Q_PROPERTY(QColor textColor MEMBER m_text NOTIFY lookChanged)
    Q_PROPERTY(QColor mutedColor MEMBER m_muted NOTIFY lookChanged)
    Q_PROPERTY(QColor groundColor MEMBER m_ground NOTIFY lookChanged)
    Q_PROPERTY(QColor headerColor MEMBER m_header NOTIFY lookChanged)
    Q_PROPERTY(QColor borderColor MEMBER m_border NOTIFY lookChanged)
    Q_PROPERTY(QColor selectionColor MEMBER m_selection NOTIFY lookChanged)
    Q_PROPERTY(QColor accentColor MEMBER m_accent NOTIFY lookChanged)
    Q_PROPERTY(QColor dangerColor MEMBER m_danger NOTIFY lookChanged)
    Q_PROPERTY(QRectF shown READ shown NOTIFY moved)
    Q_PROPERTY(QRectF currentRect READ currentRect NOTIFY moved)

public:
    static constexpr int rowHeight = 26;
    static constexpr int headerHeight = 40;

    TableItem();

    Workspace* app() const { return m_app; }
    void setApp(Workspace* app);
    /// The part that is in view, as shares of the whole, for scroll bars.
    QRectF shown() const;
    Q_INVOKABLE void scrollToShare(double x, double y);
    Rect rectOf(Point place) const;
    QRectF currentRect() const;

    void paint(QPainter* painter) override;

signals:
    void lookChanged();
    void moved();
    void editWanted(const QString& text, bool selected);
    void menuWanted();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    RegistryModel& model() const { return m_app->table; }
    int gutterWidth() const;
    int frozenColumns() const;
    /// Before scrolling.
    int leftOf(int x) const;
    Size contentSize() const;
    /// -1 for the row numbers and the header.
    Point placeAt(QPointF position) const;
    std::optional<int> borderAt(QPointF position) const;
    bool isCheck(Point place) const;
    void scrollTo(Point scroll);
    void followSelection();
    std::optional<Point> stepOf(const QKeyEvent& event) const;

    // These are in table_painting.cpp.
    void paintColumns(QPainter& painter, int from, int to, const Rect& rows);
    void paintHeading(QPainter& painter, int x) const;
    void paintCell(QPainter& painter, Point place);
    QImage pictureOf(const Json& value);

    QPointer<Workspace> m_app;
    Point m_scroll{};
    Point m_pressed{};
    std::optional<int> m_resized;
    QCache<std::size_t, QImage> m_pictures{200};
    QFont m_font;
    QColor m_text;
    QColor m_muted;
    QColor m_ground;
    QColor m_header;
    QColor m_border;
    QColor m_selection;
    QColor m_accent;
    QColor m_danger;
};

} // namespace rw::editor
