/// The part of RegistryModel that changes cells.

#include "core/base/text.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/cell_text.h"
#include "core/registry/csv.h"
#include "core/registry/row_edits.h"
#include "core/render/qt_types.h"
#include "editor/features/tables/cell_choices.h"
#include "editor/features/tables/cell_sum.h"
#include "editor/features/tables/registry_model.h"
#include "editor/ui/tr.h"

#include <ranges>

namespace rw::editor {

bool RegistryModel::replace(const QString& step, const Result<Table>& changed)
{
    return m_document.apply(Tr::tr("%1 in %2").with(step, m_name), changed.and_then([this](const Table& each) {
        return withTable(m_document.committed(), m_name, each);
    }));
}

QString RegistryModel::currentText() const
{
    return hasCurrent() ? toQt(cellText(cellAt(current()))) : QString();
}

Result<Json> RegistryModel::parseTyped(std::size_t column, const QString& typed) const
{
    RW_TRY(Json value, parseCell(table().columns()[column], typed.toStdString()));
    const std::optional<Reference> reference = referenceOf(m_document.project(), m_name, column);
    if (!reference || reference->rowOf(m_document.project(), value) || typed.toStdString() == solidTerrain)
        return value;
    return typed.isEmpty() ? Result<Json>(Json())
                           : failure(Tr::tr("'%1' is not a row of %2").with(typed.toStdString(), reference->target));
}

bool RegistryModel::isSum(const QString& typed) const
{
    const Rect places = selection();
    return CellSum::parse(typed) && std::ranges::any_of(std::views::iota(places.x, places.right()), [this](int x) {
               return holdsNumbers(table().columns()[columnAt(x)]);
           });
}

QString RegistryModel::commit(const QString& typed, bool fills)
{
    if (const bool adds = isSum(typed); adds || (fills && selection().size() != Size(1))) {
        const std::optional<CellSum> sum = adds ? CellSum::parse(typed) : std::nullopt;
        std::map<int, Result<Json>> parsed;
        const Result<Table> changed = filled(selection(), [&](Point place) {
            if (sum)
                return sum->applyTo(table().columns()[columnAt(place.x)], cellAt(place));
            return parsed.contains(place.x) ? parsed[place.x] : parsed[place.x] = parseTyped(columnAt(place.x), typed);
        });
        if (!changed)
            return toQt(changed.error().cause);
        replace(adds ? Tr::tr("Apply %1").with(typed.trimmed()) : Tr::tr("Fill cells"), changed);
        return {};
    }
    // Text that was only looked at must not turn a null into "", or respell a number.
    if (!hasCurrent() || typed == currentText())
        return {};
    const std::size_t column = currentColumn();
    const Result<Project> edited = parseTyped(column, typed).and_then([&](const Json& value) {
        return setCellAndUses(m_document.committed(), m_name, currentRow(), column, value);
    });
    if (!edited)
        return toQt(edited.error().cause);
    const bool isRename = column == m_keyColumn && *edited != m_document.committed();
    const std::size_t uses = isRename ? usesOfRows(m_document.committed(), m_name, {currentRow()}).size() : 0;
    if (m_document.apply(Tr::tr("Set %1 in %2").with(table().columns()[column].name, m_name), edited) && uses > 0)
        m_messages.inform(Tr::tr("Renamed, and %1 followed").with(countOf(uses, "use")));
    return {};
}

void RegistryModel::commitOrReport(const QString& typed)
{
    if (const QString refusal = commit(typed); !refusal.isEmpty())
        m_messages.refuse(Tr::tr("the cell was not changed: %1").with(refusal));
}

void RegistryModel::suggest(const QString& words)
{
    constexpr std::size_t most = 200;
    std::vector<Row> rows;
    for (const auto& [value, meaning] :
         hasCurrent() ? choicesOf(m_document.project(), m_name, currentColumn()) : std::vector<Suggestion>()) {
        const Row::Look look{.label = toQt(meaning.empty() ? cellText(value) : meaning),
                             .detail = meaning.empty() ? "" : toQt(cellText(value)),
                             .selected = value == cellAt(current())};
        if (!words.isEmpty() && (look.label == words || look.detail == words))
            rows.insert(rows.begin(), {look});
        else if (rows.size() < most && (look.label + ' ' + look.detail).contains(words, Qt::CaseInsensitive))
            rows.push_back({look});
    }
    m_suggestions.setRows(std::move(rows));
}

QString RegistryModel::suggestionAt(int index) const
{
    const Row::Look look = m_suggestions.rowAt(index).look;
    return look.detail.isEmpty() ? look.label : look.detail;
}

void RegistryModel::toggleCurrent()
{
    commitOrReport(cellAt(current()).isTrue() ? "false" : "true");
}

void RegistryModel::fill(const QString& step, const Rect& places, const std::function<Result<Json>(Point)>& valueAt)
{
    replace(step, filled(places, valueAt));
}

Result<Table> RegistryModel::filled(const Rect& places, const std::function<Result<Json>(Point)>& valueAt) const
{
    Result<Table> changed = table();
    for (int index = 0; changed && index < places.width * places.height; ++index) {
        const Point place = places.origin() + Point(index % places.width, index / places.width);
        changed = valueAt(place).and_then(
            [&](const Json& value) { return changed->withCell(rowAt(place.y), columnAt(place.x), value); });
    }
    return changed;
}

QString RegistryModel::selectionAsText() const
{
    const Rect places = selection();
    std::string text;
    for (int y = places.y; y < places.bottom(); ++y) {
        for (int x = places.x; x < places.right(); ++x)
            text.append(delimitedCell(cellAt({x, y}), '\t')) += x + 1 < places.right() ? '\t' : '\n';
    }
    return toQt(text);
}

void RegistryModel::paste(const QString& text)
{
    const Rect selected = hasCurrent() ? selection() : Rect{0, 0, 1, 1};
    Rect pasted;
    const auto edit = [&]() -> Result<Project> {
        RW_TRY(const std::vector<DelimitedRow> lines, readDelimited(text.toStdString(), '\t'));
        Size block{0, lines.size()};
        for (const DelimitedRow& line : lines)
            block.x = std::max(block.x, static_cast<int>(line.cells.size()));
        pasted = block == Size(1) ? selected : Rect::at(selected.origin(), block);
        if (pasted.right() > size().x)
            return failure(Tr::tr("%1 do not fit from here to the last").with(countOf(block.x, "column")));
        if (pasted.bottom() > size().y && isRearranged())
            return failure(
                Tr::tr("this would add rows, which the filter or the sorting may hide; turn those off first"));
        Table changed = table();
        IdSource ids = IdSource::random();
        for (int y = pasted.y; y < pasted.bottom(); ++y) {
            if (y >= size().y)
                changed = withRowInserted(changed, changed.rows.size(), ids, recordType());
            const std::size_t row = y < size().y ? rowAt(y) : changed.rows.size() - 1;
            const std::vector<DelimitedCell>& cells = lines[(y - pasted.y) % block.y].cells;
            for (int x = pasted.x; x < pasted.right() && (x - pasted.x) % block.x < std::ssize(cells); ++x) {
                const Result<Json> value = parseDelimitedCell(table().columns()[columnAt(x)],
                                                              cells[(x - pasted.x) % block.x], DecimalMark::Point);
                if (!value)
                    return failure(Tr::tr("nothing was pasted: for row %1, %2").with(row, value.error().cause));
                RW_TRY(changed, changed.withCell(row, columnAt(x), *value));
            }
        }
        // One key pasted over another is a rename. A block may well reorder keys, and so renames nothing.
        if (pasted.size() == Size(1) && hasCurrent())
            return setCellAndUses(m_document.committed(), m_name, currentRow(), currentColumn(),
                                  changed.cell(currentRow(), currentColumn()));
        return withTable(m_document.committed(), m_name, std::move(changed));
    };
    if (m_document.apply(Tr::tr("Paste into %1").with(m_name), edit()) && !pasted.empty())
        select(pasted.origin(), pasted.end() - 1);
}

void RegistryModel::findNext(const QString& text)
{
    const long long count = 1LL * size().x * size().y;
    for (long long step = 1; step <= count && !text.isEmpty(); ++step) {
        const long long index = (1LL * current().y * size().x + current().x + step) % count;
        if (const Point place{index % size().x, index / size().x};
            toQt(cellText(cellAt(place))).contains(text, Qt::CaseInsensitive))
            return moveTo(place);
    }
    m_messages.inform(Tr::tr("No cell has that"));
}

void RegistryModel::replaceAll(const QString& text, const QString& replacement)
{
    if (text.isEmpty())
        return;
    std::size_t count = 0;
    const auto edit = [&]() -> Result<Project> {
        Project project = m_document.committed();
        const Rect places = selection().size() == Size(1) ? Rect::at({}, size()) : selection();
        for (int y = places.y; y < places.bottom(); ++y) {
            for (int x = places.x; x < places.right(); ++x) {
                QString words = toQt(cellText(cellAt({x, y})));
                if (!words.contains(text, Qt::CaseInsensitive))
                    continue;
                const Result<Json> value =
                    parseCell(table().columns()[columnAt(x)],
                              words.replace(text, replacement, Qt::CaseInsensitive).toStdString());
                if (!value)
                    return failure(Tr::tr("nothing was replaced: in row %1, %2").with(rowAt(y), value.error().cause));
                RW_TRY(project, (columnAt(x) == m_keyColumn ? setCellAndUses : setCell)(project, m_name, rowAt(y),
                                                                                        columnAt(x), *value));
                ++count;
            }
        }
        return project;
    };
    if (m_document.apply(Tr::tr("Replace in %1").with(m_name), edit()))
        m_messages.inform(Tr::tr("Changed %1").with(countOf(count, "cell")));
}

void RegistryModel::importCsv(const Path& file)
{
    IdSource ids = IdSource::random();
    Warnings warnings;
    const Result<Table> read = inFile(file.string(), readFile(file).and_then([&](std::string bytes) {
        return delimitedText(std::move(bytes), {}, warnings).and_then([&](const std::string& text) {
            return tableFromCsv(text, table(), m_keyColumn, ids, warnings);
        });
    }));
    if (!read)
        return m_messages.alert(Tr::tr("Nothing was imported"), read.error());
    const Result<Project> edited = replaceRows(m_document.committed(), m_name, *read);
    if (!edited)
        return m_messages.alert(Tr::tr("Nothing was imported"), edited.error());
    const std::vector<std::size_t> lost = rowsLostIn(m_document.committed(), m_name, *read);
    const std::string rows = countOf(read->rows.size(), "row");
    QString note = lost.empty() ? Tr::tr("%1 now has %2").with(m_name, rows)
                                : Tr::tr("%1 now has %2, and lost %3").with(m_name, rows, lost.size());
    for (const Error& warning : warnings)
        note +=
            "; " + (warning.line > 0 ? Tr::tr("line %1: %2").with(warning.line, warning.cause) : toQt(warning.cause));
    m_messages.confirmIfUsed(Tr::tr("Drop the %1 that the file lacks").with(countOf(lost.size(), "row")),
                             textsOf(usesOfRows(m_document.committed(), m_name, lost)), "",
                             [&document = m_document, &messages = m_messages, edited, note,
                              step = Tr::tr("Import %1").with(file.filename().string())] {
                                 document.apply(step, edited);
                                 messages.inform(note);
                             });
}

void RegistryModel::exportCsv(const Path& file)
{
    const std::string text = tableAsCsv(table(), foldCase(file.extension().string()) == ".tsv" ? '\t' : ',');
    m_messages.writeAsking([file, text](Clobber clobber) { return writeOutput(file, text, clobber); },
                           Tr::tr("Wrote %1").with(file.string()));
}

} // namespace rw::editor
