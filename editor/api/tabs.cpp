#include "editor/api/tabs.h"

namespace rw::editor {

namespace {

bool isCanvas(const TabPage* page)
{
    return page && page->definition().kind == Tabs::canvasKind;
}

bool viewsScene(const TabPage* page)
{
    return isCanvas(page) || (page && page->definition().viewsScene);
}

} // namespace

Tabs::Tabs(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this,
            [this] { removeIf([](const TabPage& page) { return page.title().isEmpty(); }); });
    connect(&document, &Document::stateChanged, this, &Tabs::update);
    connect(&document, &Document::replaced, this, [this] {
        removeIf([](const TabPage& page) {
            return (canClose(page) && !page.definition().outlivesDocument) || page.title().isEmpty();
        });
        showCanvas();
    });
}

TabPage* Tabs::current() const
{
    return m_current && !m_current->title().isEmpty() ? m_current : nullptr;
}

bool Tabs::showsCanvas() const
{
    return viewsScene(m_current) && m_document.hasProject();
}

bool Tabs::canvasIsShown() const
{
    return std::ranges::any_of(m_front, viewsScene) && m_document.hasProject();
}

TabPage* Tabs::show(const std::string& kind, const std::string& name)
{
    const auto definition = std::ranges::find(m_kinds, kind, &TabDefinition::kind);
    std::unique_ptr<TabPage> made = definition == m_kinds.end() ? nullptr : definition->make(name);
    if (!made || made->title().isEmpty())
        return nullptr;
    made->m_definition = &*definition;

    const auto open = std::ranges::find(m_pages, made->key(), &TabPage::key);
    TabPage* page = open == m_pages.end() ? made.release() : *open;
    if (open == m_pages.end()) {
        page->setParent(this);
        // Beside the canvas, if there is a place there, so that it does not hide a game.
        page->m_side = !isSplit() ? 0 : isCanvas(m_current) ? 1 - m_current->m_side : m_current->m_side;
        connect(page, &TabPage::changed, this, &Tabs::pageChanged);
        beginInsertRows({}, rowCount({}), rowCount({}));
        m_pages.push_back(page);
        endInsertRows();
    }
    activate(page);
    return page;
}

void Tabs::activate(TabPage* page)
{
    if (page != m_current && std::ranges::count(m_pages, page) > 0)
        settle(page);
}

void Tabs::step(int direction)
{
    std::vector<TabPage*> inOrder = m_pages;
    std::ranges::stable_sort(inOrder, {}, &TabPage::side);
    if (const std::ptrdiff_t count = std::ssize(inOrder); count > 0)
        activate(inOrder[(std::ranges::find(inOrder, m_current) - inOrder.begin() + direction + count) % count]);
}

void Tabs::close(TabPage& page)
{
    removeIf([&](const TabPage& each) { return &each == &page && canClose(each); });
}

void Tabs::closeOthers(TabPage& page)
{
    activate(&page);
    removeIf([&](const TabPage& each) { return &each != &page && canClose(each); });
}

void Tabs::moveToSide(TabPage& page, int side)
{
    // Sending one to the left of a window that is not split sends the others to the right.
    for (TabPage* other : side == 0 && !isSplit() ? m_pages : std::vector<TabPage*>())
        other->m_side = 1;
    page.m_side = side;
    settle(&page);
}

void Tabs::removeIf(const std::function<bool(const TabPage&)>& test)
{
    const std::size_t before = m_pages.size();
    for (int row = rowCount({}) - 1; row >= 0; --row) {
        TabPage* page = m_pages[row];
        if (!test(*page))
            continue;
        page->m_shown = false;
        std::erase(m_byUse, page);
        beginRemoveRows({}, row, row);
        m_pages.erase(m_pages.begin() + row);
        endRemoveRows();
        // Later, since it may be one of the page's own buttons that has closed it.
        page->deleteLater();
    }
    if (m_pages.size() != before)
        settle(nullptr);
}

void Tabs::settle(TabPage* wanted)
{
    if (wanted) {
        std::erase(m_byUse, wanted);
        m_byUse.push_back(wanted);
    }
    if (std::ranges::count(m_pages, 0, &TabPage::side) == 0) {
        for (TabPage* page : m_pages)
            page->m_side = 0;
    }
    m_front = {};
    for (TabPage* page : m_byUse)
        m_front[page->m_side] = page;
    const TabPage* before = std::exchange(m_current, m_byUse.empty() ? nullptr : m_byUse.back());

    for (TabPage* page : std::vector(m_pages)) {
        page->m_shown = m_front[page->m_side] == page;
        page->update();
        emit page->placeChanged();
    }
    if (before != m_current)
        emit currentChanged();
    emit changed();
}

void Tabs::update()
{
    for (TabPage* page : std::array(m_front)) {
        if (page)
            page->update();
    }
}

QVariant Tabs::data(const QModelIndex& index, int role) const
{
    return index.isValid() && role == Qt::UserRole ? QVariant::fromValue(m_pages[index.row()]) : QVariant();
}

} // namespace rw::editor
