#pragma once

#include "editor/document/document.h"
#include "editor/features/tables/spread.h"
#include "editor/ui/row_model.h"
#include "exporters/export_job.h"
#include "importers/formats.h"

#include <QUrl>

namespace rw::editor {

/// A registry, as the designer has sorted, filtered and selected it. None of that reaches the file, and only
/// the rows in view are ever parsed. A *place* is a column and row of the view.
class RegistryModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(rw::editor::RowModel* recordTypes READ recordTypes CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* suggestions READ suggestions CONSTANT)

public:
    RegistryModel(Document& document, Messages& messages, std::string name);
    bool isShown() const { return m_registry.has_value(); }
    const std::string& name() const { return m_name; }
    const Table& table() const { return (*m_registry)->table; }
    QString summary() const;

    Size size() const { return {m_columns.size(), m_rows ? m_rows->size() : isShown() ? table().rows.size() : 0}; }
    // From the view to the file.
    std::size_t rowAt(int y) const { return m_rows ? (*m_rows)[y] : y; }
    std::size_t columnAt(int x) const { return m_columns[x]; }
    Json cellAt(Point place) const { return table().cell(rowAt(place.y), columnAt(place.x)); }
    /// The name of the row that a cell refers to by an id; empty if there is none.
    QString meaningAt(Point place, const Json& value) const;
    bool isRearranged() const { return m_view.sort || !m_view.filter.isEmpty(); }

    QString filter() const { return m_view.filter; }
    /// Words, and comparisons such as `atk>5`; see RowFilter.
    void setFilter(const QString& words);
    /// Of a column of numbers, as far as the filter shows its rows; null for any other.
    const Spread* spreadOf(std::size_t column) const;
    /// Ascending, then descending, then in the file's order again.
    void cycleSort(int x);
    /// 1, -1 or 0.
    int sortOf(int x) const { return m_view.sort && m_view.sort->first == columnAt(x) ? m_view.sort->second : 0; }
    /// A tab for each, in a table that has several.
    RowModel* recordTypes() { return &m_recordTypes; }
    const std::string& recordType() const { return m_view.recordType; }
    std::size_t keyColumn() const { return m_keyColumn; }
    int widthOf(int x) const { return m_view.widths.at(table().columns()[columnAt(x)].name); }
    void setWidth(int x, int width);

    bool hasCurrent() const { return Rect::at({}, size()).contains(current()); }
    Point current() const { return m_view.current; }
    std::size_t currentRow() const { return rowAt(current().y); }
    std::size_t currentColumn() const { return columnAt(current().x); }
    Rect selection() const;
    std::vector<std::size_t> selectedRows() const;
    /// Both stop at the table's edges.
    void moveTo(Point place) { select(place, place); }
    /// A step down after steps to the right goes back to the column where those began.
    Q_INVOKABLE void step(int columns, int rows);
    void select(Point current, Point corner);
    Point corner() const { return m_view.corner; }
    /// Goes to a cell of the file, clearing the filter if that hides it.
    void reveal(std::size_t row, std::size_t column);

    // The rest is in cell_editing.cpp.
    /// Makes one undo step of a new version of the table, or says why there is none.
    bool replace(const QString& step, const Result<Table>& changed);
    Q_INVOKABLE QString currentText() const;
    /// Sets the current cell from what was typed, or with `fills` every selected cell. A sum such as `*1.2` or `+5` is
    /// always for every selected cell. Returns why it was refused, or nothing.
    Q_INVOKABLE QString commit(const QString& typed, bool fills = false);
    /// Whether that is such a sum, for the selection as it is.
    Q_INVOKABLE bool isSum(const QString& typed) const;
    /// The same, for when the cell can no longer show the reason.
    Q_INVOKABLE void commitOrReport(const QString& typed);
    /// The values that the current cell can be given, among those that have these words.
    RowModel* suggestions() { return &m_suggestions; }
    Q_INVOKABLE void suggest(const QString& words);
    Q_INVOKABLE QString suggestionAt(int index) const;
    void toggleCurrent();

    /// Sets each of some cells to what `valueAt` gives for its place, as one step.
    void fill(const QString& step, const Rect& places, const std::function<Result<Json>(Point)>& valueAt);
    QString selectionAsText() const;
    /// Adds rows if it runs past the last.
    void paste(const QString& text);
    Q_INVOKABLE void findNext(const QString& text);
    Q_INVOKABLE void replaceAll(const QString& text, const QString& replacement);
    void importCsv(const Path& file);
    void exportCsv(const Path& file);

signals:
    void changed();
    void currentChanged();
    void findWanted();

private:
    struct View {
        Point current{};
        Point corner{};
        QString filter;
        std::string recordType;
        std::optional<std::pair<std::size_t, int>> sort;
        std::map<std::string, int> widths; ///< By the column's name.
    };

    void reload();
    void measureColumns();
    void arrange();
    Result<Json> parseTyped(std::size_t column, const QString& typed) const;
    Result<Table> filled(const Rect& places, const std::function<Result<Json>(Point)>& valueAt) const;

    Document& m_document;
    Messages& m_messages;
    std::string m_name;
    std::optional<Shared<Registry>> m_registry;
    std::size_t m_keyColumn = 0;
    View m_view;
    mutable Spreads m_spreads;
    std::vector<std::size_t> m_columns;
    std::optional<std::vector<std::size_t>> m_rows; ///< Nothing while they are all there in order.
    std::optional<int> m_lineStart;
    mutable std::map<std::size_t, std::map<std::string, QString>> m_meanings; ///< By column and then by key.
    RowModel m_recordTypes;
    RowModel m_suggestions;
};

/// On one line and not too long: a cell may hold a whole image as text.
QString shownText(const Json& value);

} // namespace rw::editor
