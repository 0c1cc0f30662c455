#pragma once

#include "editor/session/document.h"

#include <QAbstractTableModel>

namespace rw::editor {

/// One registry as a table, with a current cell. Only the rows in view are ever parsed.
class RegistryModel : public QAbstractTableModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(QStringList columnNames READ columnNames NOTIFY tableChanged)
    Q_PROPERTY(QString summary READ summary NOTIFY tableChanged)
    Q_PROPERTY(int size READ size NOTIFY tableChanged)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY currentChanged)
    Q_PROPERTY(int currentColumn READ currentColumn NOTIFY currentChanged)

public:
    RegistryModel(Document& document, Messages& messages);

    /// Empty for none.
    void show(const std::string& registry);

    QStringList columnNames() const;
    QString summary() const;
    int size() const { return m_registry ? static_cast<int>((*m_registry)->table.rows.size()) : 0; }
    int currentRow() const { return m_current.y; }
    int currentColumn() const { return m_current.x; }

    Q_INVOKABLE QString columnType(int column) const;
    /// The longest text among the column's heading and first rows, in characters.
    Q_INVOKABLE int columnLength(int column) const;
    /// Stops at the table's edges.
    Q_INVOKABLE void moveTo(int row, int column);
    Q_INVOKABLE QString currentText() const;
    /// Sets the current cell from what was typed. Returns why it was refused, or nothing.
    Q_INVOKABLE QString commit(const QString& typed);
    /// The same, for when the cell can no longer show the reason.
    Q_INVOKABLE void commitOrReport(const QString& typed);
    Q_INVOKABLE void clearCurrent();

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : size(); }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_lengths.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void tableChanged();
    void currentChanged();

private:
    enum Role { Shown = Qt::UserRole, IsNull, IsNumber, Swatch };

    const Table& table() const { return (*m_registry)->table; }
    bool hasCurrent() const { return size() > 0 && !m_lengths.empty(); }
    void reload();
    void setCurrent(const Json& value);

    Document& m_document;
    Messages& m_messages;
    std::string m_name;
    std::optional<Shared<Registry>> m_registry;
    std::vector<int> m_lengths;
    Point m_current{};
    std::map<std::string, Point> m_lastCurrent;
};

} // namespace rw::editor
