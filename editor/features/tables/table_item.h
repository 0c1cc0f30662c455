#pragma once

#include "editor/features/tables/table_page.h"

#include <QCache>
#include <QQuickPaintedItem>

namespace rw::editor {

/// A registry as a spreadsheet. The header, the row numbers and the columns up to the key stay in view.
class TableItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::editor::TablePage* page READ page WRITE setPage REQUIRED)
    Q_PROPERTY(rw::editor::ThemeColors* colors READ colors WRITE setColors REQUIRED)
    Q_PROPERTY(QRectF shown READ shown NOTIFY moved)
    Q_PROPERTY(QRectF currentRect READ currentRect NOTIFY moved)

public:
    static constexpr int rowHeight = 26;
    static constexpr int headerHeight = 40;

    TableItem();

    TablePage* page() const { return m_page; }
    void setPage(TablePage* page);
    ThemeColors* colors() const { return m_colors; }
    void setColors(ThemeColors* colors);
    /// The part that is in view, as shares of the whole, for scroll bars.
    QRectF shown() const;
    Q_INVOKABLE void scrollToShare(double x, double y);
    Rect rectOf(Point place) const;
    QRectF currentRect() const;

    void paint(QPainter* painter) override;

signals:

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
    RegistryModel& model() const { return m_page->model; }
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
    bool isKey(const char* name, const QKeyEvent& event) const;
    std::optional<Point> stepOf(const QKeyEvent& event) const;

    // These are in table_painting.cpp.
    void paintColumns(QPainter& painter, int from, int to, const Rect& rows);
    void paintHeading(QPainter& painter, int x) const;
    void paintCell(QPainter& painter, Point place);
    QImage pictureOf(const Json& value);

    QPointer<TablePage> m_page;
    ThemeColors* m_colors = nullptr;
    Point m_scroll{};
    Point m_pressed{};
    std::optional<int> m_resized;
    QCache<std::size_t, QImage> m_pictures{200};
};

} // namespace rw::editor
