#include "editor/ui/row_model.h"

namespace rw::editor {
namespace {

struct Role {
    const char* name;
    QVariant (*of)(const Row& row);
};

template <auto member>
QVariant part(const Row& row)
{
    return row.look.*member;
}

constexpr Role roles[] = {
    {"label", part<&Row::Look::label>},
    {"detail", part<&Row::Look::detail>},
    {"iconName", part<&Row::Look::iconName>},
    {"swatch", part<&Row::Look::swatch>},
    {"indent", part<&Row::Look::indent>},
    {"heading", part<&Row::Look::heading>},
    {"selected", part<&Row::Look::selected>},
    {"dimmed", part<&Row::Look::dimmed>},
    {"buttons", part<&Row::Look::buttons>},
    {"tips", part<&Row::Look::tips>},
    {"captioned", part<&Row::Look::captioned>},
    {"choices", part<&Row::Look::choices>},
    {"control", part<&Row::Look::control>},
    {"share", part<&Row::Look::share>},
    {"draggable", [](const Row& row) { return QVariant(row.drag != nullptr); }},
    {"movable", [](const Row& row) { return QVariant(row.move != nullptr); }},
    {"pictured", [](const Row& row) { return QVariant(row.drawing.draw != nullptr); }},
    {"editable", [](const Row& row) { return QVariant(row.commit != nullptr); }},
};

} // namespace

void RowModel::setRows(std::vector<Row> rows)
{
    // Never a reset, which would scroll the view back to its top and drop the keyboard focus.
    const auto wanted = static_cast<int>(rows.size());
    if (wanted < count()) {
        beginRemoveRows({}, wanted, count() - 1);
        m_rows.resize(wanted);
        endRemoveRows();
    }
    for (int row = 0; row < count(); ++row) {
        const bool same = m_rows[row].look == rows[row].look && !m_rows[row].commit == !rows[row].commit
                          && !m_rows[row].drag == !rows[row].drag && !m_rows[row].move == !rows[row].move
                          && !m_rows[row].drawing.draw == !rows[row].drawing.draw;
        m_rows[row] = rows[row];
        if (!same)
            emit dataChanged(index(row), index(row));
    }
    if (wanted > count()) {
        beginInsertRows({}, count(), wanted - 1);
        m_rows = std::move(rows);
        endInsertRows();
    }
    emit rowsChanged();
}

void RowModel::setRows(int wanted, int selected, std::function<Row(int)> rowAt)
{
    m_madeSelected = selected;
    m_make = std::move(rowAt);
    if (wanted < m_madeCount) {
        beginRemoveRows({}, wanted, m_madeCount - 1);
        m_madeCount = wanted;
        endRemoveRows();
    }
    if (m_madeCount > 0)
        emit dataChanged(index(0), index(m_madeCount - 1));
    if (wanted > m_madeCount) {
        beginInsertRows({}, m_madeCount, wanted - 1);
        m_madeCount = wanted;
        endInsertRows();
    }
    emit rowsChanged();
}

int RowModel::selectedIndex() const
{
    if (m_make)
        return m_madeSelected;
    const auto found = std::find_if(m_rows.rbegin(), m_rows.rend(), [](const Row& row) { return row.look.selected; });
    return static_cast<int>(m_rows.rend() - found) - 1;
}

void RowModel::click(int row)
{
    if (const auto use = rowAt(row).click)
        use();
    emit used();
}

void RowModel::doubleClick(int row)
{
    if (const auto use = rowAt(row).doubleClick)
        use();
}

void RowModel::pressButton(int row, int button)
{
    if (const auto use = rowAt(row).pressButton)
        use(button);
}

void RowModel::commit(int row, const QString& value)
{
    if (const Row field = rowAt(row); field.commit && value != field.look.detail)
        field.commit(value);
}

void RowModel::slide(int row, double share, bool done)
{
    if (const auto use = rowAt(row).slide)
        use(std::clamp(share, 0.0, 1.0), done);
    emit used();
}

void RowModel::drag(int row, QPointF where, int modifiers, bool dropped)
{
    if (const auto use = rowAt(row).drag)
        use(where, Qt::KeyboardModifiers::fromInt(modifiers), dropped);
}

int RowModel::dropSide(int onto, double share) const
{
    const bool isOn = rowAt(onto).holdsRows && share > 0.3;
    return static_cast<int>(isOn ? DropSide::On : share < 0.5 ? DropSide::Above : DropSide::Below);
}

void RowModel::move(int row, int onto, int side)
{
    if (const auto use = rowAt(row).move; use && onto != row && onto >= 0 && onto < count())
        use(onto, static_cast<DropSide>(side));
}

RowModel* RowModel::menu()
{
    if (!m_menu) {
        m_menu = new RowModel;
        m_menu->setParent(this);
    }
    return m_menu;
}

bool RowModel::prepareMenu(int row)
{
    const Row pointed = rowAt(row);
    std::vector<Row> lines;
    for (int button = 0; button < std::min(pointed.look.buttons.size(), pointed.look.tips.size()); ++button) {
        if (!pointed.look.tips[button].isEmpty())
            lines.push_back(
                menuRow(pointed.look.tips[button], [press = pointed.pressButton, button] { press(button); }));
    }
    if (pointed.menu)
        std::ranges::move(pointed.menu(), std::back_inserter(lines));
    std::erase_if(lines, [](const Row& line) { return line.look.label.isEmpty(); });
    menu()->setRows(std::move(lines));
    return menu()->count() > 0;
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    const int which = role - Qt::UserRole;
    return index.isValid() && which >= 0 && which < std::ssize(roles)
               ? roles[which].of(m_make ? m_make(index.row()) : m_rows[index.row()])
               : QVariant();
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int which = 0; which < std::ssize(roles); ++which)
        names.insert(Qt::UserRole + which, roles[which].name);
    return names;
}

Row menuRow(const QString& text, std::function<void()> action)
{
    return {.look = {.label = text}, .click = std::move(action)};
}

} // namespace rw::editor
