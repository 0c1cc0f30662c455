#pragma once

#include "core/layout/scene.h"

#include <QAbstractListModel>
#include <QColor>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace rw::editor {

/// A line of a panel: what it shows, and what using it does. Each panel reads the parts that it has a use for.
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
        QString control;  ///< In a form, `button`, `check`, `color`, `slider`, `fault`, `note`, `paragraph`, `picture`
                          ///< or `null`; else a text field.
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
    std::optional<Subject> subject;         ///< What dragging the row to the canvas places there.
};

/// The rows of a panel. A panel is a function that makes them; this tells the view only of those that changed.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(int count READ count NOTIFY rowsChanged)
    Q_PROPERTY(int selectedIndex READ selectedIndex NOTIFY rowsChanged)

public:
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

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void rowsChanged();
    /// A row has been clicked or dragged.
    void used();

private:
    std::vector<Row> m_rows;
    std::function<Row(int)> m_make;
    int m_madeCount = 0;
    int m_madeSelected = -1;
};

} // namespace rw::editor
