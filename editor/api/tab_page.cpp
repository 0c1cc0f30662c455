#include "editor/api/tab_page.h"

#include "editor/api/editor_context.h"

namespace rw::editor {

TabPage::TabPage(EditorContext& editor) : m_editor(editor), m_buttons(newRows([this] { return buttons(); })) {}

RowModel* TabPage::newRows(std::function<std::vector<Row>()> source)
{
    auto* rows = new RowModel(std::move(source));
    rows->setParent(this);
    connect(rows, &RowModel::used, this, &TabPage::update);
    m_models.push_back(rows);
    return rows;
}

void TabPage::update()
{
    if (!m_shown || title().isEmpty())
        return;
    prepare();
    for (RowModel* rows : m_models)
        rows->refresh();
    emit changed();
}

const Project& TabPage::project() const
{
    return m_editor.document.project();
}

bool TabPage::apply(const QString& step, const Result<Project>& edited) const
{
    return m_editor.document.apply(step, edited);
}

} // namespace rw::editor
