#include "editor/shell/tabs.h"

#include "editor/pages/page.h"
#include "editor/panels/row_menu.h"

namespace rw::editor {

Tabs::Tabs(const Document& document, const SceneView& view) : m_document(document), m_view(view)
{
    connect(&view, &SceneView::sceneChanged, this, &Tabs::refresh);
    connect(&document, &Document::changed, this, &Tabs::closeLost);
    connect(&document, &Document::stateChanged, this, &Tabs::refresh);
    connect(&document, &Document::stateChanged, this, &Tabs::pageChanged);
    connect(&document, &Document::replaced, this, [this] {
        m_open.clear();
        show({});
    });
}

std::shared_ptr<Page> Tabs::sharedPage() const
{
    return m_current.page && !m_current.page->title().isEmpty() ? m_current.page : nullptr;
}

bool Tabs::pageUsesPalette() const
{
    return page() && page()->usesPalette();
}

bool Tabs::pageSearches() const
{
    return page() && page()->searches();
}

QString Tabs::pageSearch() const
{
    return page() ? page()->search : "";
}

void Tabs::setPageSearch(const QString& words)
{
    if (page())
        page()->search = words;
    emit pageChanged();
}

void Tabs::showPage(std::shared_ptr<Page> page, const std::string& revealed)
{
    if (page->title().isEmpty())
        return;
    const auto open =
        std::ranges::find_if(m_open, [&](const Tab& tab) { return tab.page && tab.page->key() == page->key(); });
    const Tab tab = open == m_open.end() ? Tab{{}, std::move(page)} : *open;
    if (!revealed.empty())
        tab.page->reveal(revealed);
    show(tab);
}

void Tabs::show(Tab tab)
{
    // Without a project there is no canvas to fall back on.
    if (const ByName<Registry>& all = m_document.project().registries;
        tab == Tab{} && !m_document.hasProject() && !all.empty())
        tab = m_open.empty() ? Tab{all.entry(0).first} : m_open.back();
    if (tab != Tab{} && std::ranges::find(m_open, tab) == m_open.end())
        m_open.push_back(tab);
    m_current = tab;
    refresh();
    emit changed();
    emit pageChanged();
}

void Tabs::close(const Tab& tab)
{
    std::erase(m_open, tab);
    show(m_current == tab ? Tab{} : m_current);
}

void Tabs::closeOthers(const Tab& tab)
{
    m_open.clear();
    show(tab);
}

void Tabs::step(int direction)
{
    if (m_rows.count() > 0)
        m_rows.click((m_rows.selectedIndex() + direction + m_rows.count()) % m_rows.count());
}

std::string Tabs::Tab::key() const
{
    return page ? page->key() : registry.empty() ? "" : "table " + registry;
}

std::vector<std::string> Tabs::keys() const
{
    std::vector<std::string> all;
    std::ranges::transform(m_open, std::back_inserter(all), &Tab::key);
    return all;
}

void Tabs::closeLost()
{
    const auto isLost = [this](const Tab& tab) {
        return tab.page ? tab.page->title().isEmpty() : !m_document.project().registry(tab.registry);
    };
    if (std::erase_if(m_open, isLost) > 0)
        show(std::ranges::count(m_open, m_current) > 0 ? m_current : Tab{});
}

void Tabs::refresh()
{
    const auto others = [this](const Tab& tab) {
        return [this, tab] { return std::vector{menuRow("Close Other Tabs", [this, tab] { closeOthers(tab); })}; };
    };
    std::vector<Row> rows;
    if (m_document.hasProject()) {
        const std::optional<Subject>& subject = m_view.subject();
        constexpr const char* icons[] = {"world", "site", "room"};
        rows.push_back({.look = {.label = subject ? toQt(subject->name) : "Canvas",
                                 .iconName = icons[subject ? static_cast<int>(subject->kind) : 0],
                                 .selected = showsCanvas()},
                        .click = [this] { showCanvas(); },
                        .menu = others({})});
    }
    for (const Tab& tab : m_open) {
        rows.push_back({.look = {.label = tab.page ? tab.page->title() : toQt(tab.registry),
                                 .iconName = tab.page ? tab.page->icon() : "table",
                                 .selected = tab == m_current,
                                 .buttons = canClose() ? QStringList{"close"} : QStringList(),
                                 .tips = canClose() ? QStringList{"Close Tab"} : QStringList()},
                        .click = [this, tab] { show(tab); },
                        .pressButton = [this, tab](int) { close(tab); },
                        .menu = others(tab)});
    }
    m_rows.setRows(std::move(rows));
}

} // namespace rw::editor
