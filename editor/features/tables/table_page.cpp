#include "editor/features/tables/table_page.h"

#include "core/registry/game_tables.h"
#include "core/registry/validation.h"
#include "editor/features/tables/table_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

TablePage::TablePage(EditorContext& editor, const std::string& name)
    : TabPage(editor), model(editor.document, editor.messages, name)
{
    connect(&model, &RegistryModel::currentChanged, this, [this] {
        if (m_editor.tabs.current() != this)
            return;
        m_editor.selection.selectItem({});
        update();
        m_editor.refresh();
    });
}

QString TablePage::title() const
{
    return project().registry(model.name()) ? toQt(model.name()) : QString();
}

QString TablePage::hint() const
{
    const std::string fault =
        model.hasCurrent() ? faultOfCell(model.table().columns()[model.currentColumn()], model.cellAt(model.current()))
                           : "";
    if (!fault.empty())
        return Tr::tr("This cell is wrong: %1").with(fault);
    if (model.selection().size() != Size(1))
        return Tr::tr("Type, and %1 fills the selection  ·  *1.2, +5 or -=5 changes each number")
            .with(m_editor.actions.named("table.key.fill")->keyOrTitle());
    return Tr::tr("Type or press %1 to edit a cell  ·  Delete sets it to null  ·  Right-click for rows and columns")
        .with(m_editor.actions.named("table.key.edit")->keyOrTitle());
}

void TablePage::addFields(Form& form)
{
    addRowFields(form, *this);
}

std::optional<std::pair<std::string, std::size_t>> TablePage::currentRow() const
{
    return model.hasCurrent() ? std::optional(std::pair(model.name(), model.currentRow())) : std::nullopt;
}

void TablePage::prepare()
{
    if (model.name() == actorStatsTable
        && (m_searched.rooms != project().rooms || m_searched.settings != project().settings))
        m_overrides = spawnOverridesOf(m_searched = project());
}

std::span<const SpawnOverride> TablePage::overridesOf(std::size_t row) const
{
    const std::optional<std::size_t> column =
        m_overrides.empty() ? std::nullopt : model.table().findColumn("actor_type");
    const auto found = column ? m_overrides.find(model.table().cell(row, *column).text()) : m_overrides.end();
    return found == m_overrides.end() ? std::span<const SpawnOverride>() : found->second;
}

} // namespace rw::editor
