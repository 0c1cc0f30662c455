#include "editor/shell/tabs.h"

#include "core/render/qt_types.h"

namespace rw::editor {

Tabs::Tabs(const Document& document, const SceneView& view) : m_document(document), m_view(view)
{
    connect(&view, &SceneView::sceneChanged, this, &Tabs::refresh);
    connect(&document, &Document::replaced, this, [this] {
        m_open.clear();
        const bool loneTable = m_document.isOpen() && !m_document.hasProject();
        showRegistry(loneTable ? m_document.project().registries.entry(0).first : "");
    });
}

void Tabs::showRegistry(const std::string& name)
{
    if (!name.empty() && std::ranges::find(m_open, name) == m_open.end())
        m_open.push_back(name);
    m_current = name;
    refresh();
    emit changed();
}

void Tabs::close(const std::string& name)
{
    std::erase(m_open, name);
    showRegistry(m_current == name ? "" : std::string(m_current));
}

void Tabs::refresh()
{
    std::vector<Row> rows;
    if (m_document.hasProject()) {
        const std::optional<Subject>& subject = m_view.subject();
        constexpr const char* icons[] = {"world", "site", "room"};
        rows.push_back({.look = {.label = subject ? toQt(subject->name) : "Canvas",
                                 .iconName = icons[subject ? static_cast<int>(subject->kind) : 0],
                                 .selected = m_current.empty()},
                        .click = [this] { showCanvas(); }});
    }
    for (const std::string& name : m_open) {
        rows.push_back({.look = {.label = toQt(name),
                                 .iconName = "table",
                                 .selected = name == m_current,
                                 .buttons = m_document.hasProject() ? QStringList{"close"} : QStringList()},
                        .click = [this, name] { showRegistry(name); },
                        .pressButton = [this, name](int) { close(name); }});
    }
    m_rows.setRows(std::move(rows));
}

} // namespace rw::editor
