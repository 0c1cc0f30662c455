#pragma once

#include "editor/canvas/scene_view.h"
#include "editor/panels/row_model.h"

namespace rw::editor {

class Page;

/// The tabs of the middle of the window: the canvas, and the registries and pages that are open.
class Tabs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(rw::editor::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool showsCanvas READ showsCanvas NOTIFY changed)
    Q_PROPERTY(bool showsRegistry READ showsRegistry NOTIFY changed)
    Q_PROPERTY(bool showsPage READ showsPage NOTIFY changed)
    Q_PROPERTY(bool pageUsesPalette READ pageUsesPalette NOTIFY changed)
    Q_PROPERTY(bool pageSearches READ pageSearches NOTIFY changed)
    Q_PROPERTY(QString pageSearch READ pageSearch WRITE setPageSearch NOTIFY pageChanged)

public:
    Tabs(const Document& document, const SceneView& view);

    RowModel* rows() { return &m_rows; }
    bool showsCanvas() const { return m_document.hasProject() && m_current == Tab{}; }
    bool showsRegistry() const { return !registry().empty(); }
    bool showsPage() const { return page() != nullptr; }
    // The one on show; empty or null if another kind of tab is.
    const std::string& registry() const { return m_current.registry; }
    Page* page() const { return sharedPage().get(); }
    /// Null too from the moment that what the page is about has gone, which others may hear of before its tab closes.
    std::shared_ptr<Page> sharedPage() const;

    bool pageUsesPalette() const;
    bool pageSearches() const;
    QString pageSearch() const;
    void setPageSearch(const QString& words);

    void showCanvas() { show({}); }
    void showRegistry(const std::string& name) { show({name}); }
    /// Goes to the tab that has its key, if one is open already, and on it to the thing of that name.
    void showPage(std::shared_ptr<Page> page, const std::string& revealed = {});
    /// Goes to the next tab, or the one before.
    void step(int direction);
    /// What each open tab is known by: `table NAME`, or its page's key.
    std::vector<std::string> keys() const;
    std::string currentKey() const { return m_current.key(); }
    bool canCloseCurrent() const { return canClose() && m_current != Tab{}; }
    void closeCurrent() { close(Tab(m_current)); }

signals:
    void changed();
    /// The page in front must be asked again for all that it shows.
    void pageChanged();

private:
    struct Tab {
        std::string registry;
        std::shared_ptr<Page> page;

        std::string key() const;
        bool operator==(const Tab&) const = default;
    };

    bool canClose() const { return m_document.hasProject() || m_open.size() > 1; }
    void show(Tab tab);
    void close(const Tab& tab);
    void closeOthers(const Tab& tab);
    void closeLost();
    void refresh();

    const Document& m_document;
    const SceneView& m_view;
    RowModel m_rows;
    std::vector<Tab> m_open;
    Tab m_current;
};

} // namespace rw::editor
