#include "editor/registry/registry_model.h"

#include "core/base/text.h"
#include "core/edit/registry_edits.h"
#include "core/registry/cell_text.h"
#include "core/render/qt_types.h"

namespace rw::editor {
namespace {

constexpr std::size_t measuredRows = 100;
/// A cell may hold a whole image as text; laying all of that out would stall the view.
constexpr qsizetype longestShown = 200;

QString shownText(const Json& value)
{
    return value.isNull() ? "null" : toQt(cellText(value)).left(longestShown).replace('\n', "↵");
}

} // namespace

RegistryModel::RegistryModel(Document& document, Messages& messages) : m_document(document), m_messages(messages)
{
    connect(&document, &Document::changed, this, &RegistryModel::reload);
}

void RegistryModel::show(const std::string& registry)
{
    if (registry == m_name)
        return;
    m_lastCurrent[std::exchange(m_name, registry)] = m_current;
    m_current = m_lastCurrent[registry];
    reload();
}

void RegistryModel::reload()
{
    const Shared<Registry>* found = m_document.project().registries.find(m_name);
    if (found ? m_registry && m_registry->isSame(*found) : !m_registry)
        return;
    if (found && m_registry && table().frame.isSame((*found)->table.frame)
        && table().rows.size() == (*found)->table.rows.size()) {
        m_registry = *found;
        emit dataChanged(index(0, 0), index(size() - 1, columnCount({}) - 1));
        return;
    }
    beginResetModel();
    m_registry = found ? std::optional(*found) : std::nullopt;
    m_lengths.clear();
    for (const QString& name : columnNames())
        m_lengths.push_back(static_cast<int>(name.size()));
    for (std::size_t row = 0; found && row < std::min(table().rows.size(), measuredRows); ++row) {
        const std::vector<Json> cells = table().cells(row);
        for (std::size_t column = 0; column < cells.size(); ++column)
            m_lengths[column] = std::max(m_lengths[column], static_cast<int>(shownText(cells[column]).size()));
    }
    endResetModel();
    emit tableChanged();
    moveTo(m_current.y, m_current.x);
}

QStringList RegistryModel::columnNames() const
{
    QStringList names;
    for (std::size_t column = 0; m_registry && column < table().columns().size(); ++column)
        names.append(toQt(table().columns()[column].name));
    return names;
}

QString RegistryModel::summary() const
{
    if (!m_registry)
        return {};
    return toQt(fmt::format("{}  ·  BEJSON {}  ·  {}", (*m_registry)->file, table().frame->version,
                            countOf(table().rows.size(), "row")));
}

QString RegistryModel::columnType(int column) const
{
    return column >= 0 && column < columnCount({}) ? toQt(table().columns()[column].type) : QString();
}

int RegistryModel::columnLength(int column) const
{
    return column >= 0 && column < columnCount({}) ? m_lengths[column] : 0;
}

void RegistryModel::moveTo(int row, int column)
{
    m_current = {std::max(std::min(column, columnCount({}) - 1), 0), std::max(std::min(row, size() - 1), 0)};
    emit currentChanged();
}

QString RegistryModel::currentText() const
{
    return hasCurrent() ? toQt(cellText(table().cells(m_current.y)[m_current.x])) : QString();
}

QString RegistryModel::commit(const QString& typed)
{
    // Text that was only looked at must not turn a null into "", or respell a number.
    if (!hasCurrent() || typed == currentText())
        return {};
    const Result<Json> value = parseCell(table().columns()[m_current.x], typed.toStdString());
    if (!value)
        return toQt(value.error().cause);
    setCurrent(*value);
    return {};
}

void RegistryModel::commitOrReport(const QString& typed)
{
    if (const QString refusal = commit(typed); !refusal.isEmpty())
        m_messages.refuse({"the cell was not changed: " + refusal.toStdString()});
}

void RegistryModel::clearCurrent()
{
    if (hasCurrent())
        setCurrent({});
}

void RegistryModel::setCurrent(const Json& value)
{
    m_document.apply(fmt::format("Set {} in {}", table().columns()[m_current.x].name, m_name),
                     setCell(m_document.project(), m_name, m_current.y, m_current.x, value));
}

QVariant RegistryModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Json value = table().cells(index.row())[index.column()];
    switch (role) {
    case Shown:
        return shownText(value);
    case IsNull:
        return value.isNull();
    case IsNumber:
        return value.kind() == Json::Kind::Number;
    case Swatch:
        return toQt(Color::parse(value.text()).value_or(Color{.alpha = 0}));
    default:
        return {};
    }
}

QHash<int, QByteArray> RegistryModel::roleNames() const
{
    return {{Shown, "shown"}, {IsNull, "isNull"}, {IsNumber, "isNumber"}, {Swatch, "swatch"}};
}

} // namespace rw::editor
