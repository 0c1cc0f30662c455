#include "editor/features/project/project_panel.h"

namespace rw::editor {

ProjectPanel::ProjectPanel(EditorContext& editor) : rows([this] { return makeRows(); }), m_editor(editor)
{
    rows.refreshOn(editor.document, &Document::stateChanged)
        .refreshOn(editor.selection, &Selection::changed)
        .refreshOn(editor.tabs, &Tabs::currentChanged);
}

void ProjectPanel::setFolded(const QStringList& sections)
{
    m_folded = sections;
    rows.refresh();
}

std::vector<Row> ProjectPanel::makeRows()
{
    std::vector<Row> all;
    for (const ProjectSection& section : m_editor.contributions.projectSections) {
        std::vector<Row> own = section.onlyInSearch ? std::vector<Row>() : section.rows();
        if (own.empty())
            continue;
        const bool isFolded = m_folded.contains(section.id);
        const auto fold = [this, id = section.id] {
            QStringList sections = m_folded;
            if (!sections.removeOne(id))
                sections.append(id);
            setFolded(sections);
        };
        const auto menu = [this, &section] {
            std::vector<Row> lines;
            for (const QString& action : section.actions)
                lines.push_back(m_editor.actions.rowOf(action));
            return lines;
        };
        all.push_back({.look = {.label = section.title,
                                .detail = QString::number(own.size()),
                                .iconName = isFolded ? "right" : "down",
                                .heading = true},
                       .click = fold,
                       .menu = menu});
        if (!isFolded)
            std::ranges::move(own, std::back_inserter(all));
    }
    return all;
}

} // namespace rw::editor
