#pragma once

#include "editor/api/tab_page.h"
#include "editor/document/document.h"

#include <deque>

namespace rw::editor {

/// The tabs in the middle of the window, on one side or two. As a model it lists their pages, which keep their rows for
/// as long as they are open.
class Tabs : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::TabPage* current READ current NOTIFY changed)
    Q_PROPERTY(bool split READ isSplit NOTIFY changed)

public:
    static constexpr char canvasKind[] = "canvas";

    explicit Tabs(const Document& document);

    void addKind(TabDefinition definition) { m_kinds.push_back(std::move(definition)); }

    /// Opens the tab if need be, and makes it current. Null if there is no such kind or thing.
    TabPage* show(const std::string& kind, const std::string& name = {});
    void showCanvas() { show(canvasKind); }
    Q_INVOKABLE void activate(rw::editor::TabPage* page);
    /// Goes to the next tab, or the one before.
    void step(int direction);
    static bool canClose(const TabPage& page) { return page.definition().kind != canvasKind; }
    void close(TabPage& page);
    void closeOthers(TabPage& page);
    /// A side that is left with no tab goes.
    void moveToSide(TabPage& page, int side);

    /// In the order in which they were opened.
    const std::vector<TabPage*>& pages() const { return m_pages; }
    /// The one that has the keys. Null if none is open, and from the moment that its thing has gone.
    TabPage* current() const;
    /// The same, but null for the canvas.
    TabPage* page() const { return showsCanvas() ? nullptr : current(); }
    template <class Page>
    Page* pageAs() const
    {
        return qobject_cast<Page*>(current());
    }
    bool isSplit() const { return m_front[1] != nullptr; }
    /// Whether the canvas is the current tab, or another that `viewsScene`.
    bool showsCanvas() const;
    /// Whether it can be seen, if only beside the current one.
    bool canvasIsShown() const;

    /// Has the pages that can be seen ask for their rows again.
    void update();

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_pages.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "page"}}; }

signals:
    /// Tabs have been opened, closed or moved, or another is current.
    void changed();
    /// Another is current.
    void currentChanged();
    /// A page that can be seen has new content.
    void pageChanged();

private:
    void removeIf(const std::function<bool(const TabPage&)>& test);
    /// Makes `wanted` current, or with none the nearest thing to what was, and gives each side a page in front.
    void settle(TabPage* wanted);

    const Document& m_document;
    std::deque<TabDefinition> m_kinds;
    std::vector<TabPage*> m_pages;
    std::vector<TabPage*> m_byUse; ///< The one that was current last is last.
    std::array<TabPage*, 2> m_front{};
    TabPage* m_current = nullptr;
};

} // namespace rw::editor
