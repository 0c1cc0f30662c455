#pragma once

#include "core/layout/scene.h"

#include <QAbstractListModel>
#include <QColor>
#include <Qt>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace rw::editor {

struct PaintContext;

/// A picture that is drawn to fit the box that it is given.
struct Drawing {
    std::function<void(const PaintContext&, const Box&)> draw;
    bool moves = false;
};

/// Where a row is dropped on another.
enum class DropSide { Above, On, Below };

/// A line of a panel, or a card of a tab: what it shows, and what using it does. Each panel reads the parts that it has
/// a use for.
struct Row {
    struct Look {
        QString label;
        QString detail; ///< Secondary text, or a field's value.
        QString iconName;
        QColor swatch = Qt::transparent;
        int indent = 0;
        bool heading = false;
        bool selected = false;
        bool dimmed = false;
        QStringList buttons;    ///< The icon of each.
        QStringList tips;       ///< For those whose icon does not say enough.
        bool captioned = false; ///< The buttons show their tips, in place of icons.
        QStringList choices;
        QString control;  ///< In a form, `button`, `check`, `color`, `slider`, `fault`, `note`, `paragraph`, `picture`,
                          ///< `drawing` or `null`; else a text field.
        double share = 0; ///< Where a slider is, from 0 to 1.

        bool operator==(const Look&) const = default;
    };

    Look look;
    std::function<void()> click;
    std::function<void()> doubleClick;
    std::function<void(int)> pressButton;
    std::function<void(const QString&)> commit; ///< Makes the row a field that can be edited.
    std::function<void(double share, bool done)> slide;
    std::function<std::vector<Row>()> menu; ///< For a right click. Buttons that have tips are in it too.
    Drawing drawing;
    /// Lets it be dragged out of its list, to a point of the window.
    std::function<void(QPointF where, Qt::KeyboardModifiers modifiers, bool dropped)> drag;
    /// Lets it be dragged to another row of its list.
    std::function<void(int onto, DropSide side)> move;
    bool holdsRows = false; ///< Others can be dropped on it.
};

/// A line of a row's menu.
Row menuRow(const QString& text, std::function<void()> action);

/// The rows of a panel. A panel is a function that makes them; this tells the view only of those that changed.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* menu READ menu CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY rowsChanged)
    Q_PROPERTY(int selectedIndex READ selectedIndex NOTIFY rowsChanged)

public:
    RowModel() = default;
    /// One that asks a function for its rows at each refresh().
    explicit RowModel(std::function<std::vector<Row>()> source) : m_source(std::move(source)) {}

    void refresh() { setRows(m_source()); }
    template <class Sender, class Signal>
    RowModel& refreshOn(const Sender& sender, Signal signal)
    {
        connect(&sender, signal, this, &RowModel::refresh);
        return *this;
    }

    void setRows(std::vector<Row> rows);
    /// For a list too long to make whole: each row is asked for when it is seen.
    void setRows(int wanted, int selected, std::function<Row(int)> rowAt);
    /// A copy, since using a row often replaces it.
    Row rowAt(int row) const { return row < 0 || row >= count() ? Row{} : m_make ? m_make(row) : m_rows[row]; }
    int count() const { return m_make ? m_madeCount : static_cast<int>(m_rows.size()); }
    /// The last selected row; -1 if there is none.
    int selectedIndex() const;

    Q_INVOKABLE void click(int row);
    Q_INVOKABLE void doubleClick(int row);
    Q_INVOKABLE void pressButton(int row, int button);
    Q_INVOKABLE void commit(int row, const QString& value);
    Q_INVOKABLE void slide(int row, double share, bool done);

    Q_INVOKABLE void drag(int row, QPointF where, int modifiers, bool dropped);
    /// For a drop that is `share` of the way down a row: 0 above it, 1 on it, 2 below it.
    Q_INVOKABLE int dropSide(int onto, double share) const;
    Q_INVOKABLE void move(int row, int onto, int side);

    /// The lines of the menu that was last prepared.
    RowModel* menu();
    /// Fills that with a row's buttons that have tips, and then its own menu. False if there are none.
    Q_INVOKABLE bool prepareMenu(int row);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void rowsChanged();
    /// A row has been clicked or dragged.
    void used();

private:
    std::function<std::vector<Row>()> m_source;
    RowModel* m_menu = nullptr;
    std::vector<Row> m_rows;
    std::function<Row(int)> m_make;
    int m_madeCount = 0;
    int m_madeSelected = -1;
};

} // namespace rw::editor
