#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/help/manual.h"

namespace rw::editor {

/// The manual: a list of its pages, or of what a search finds in them, beside one page.
class HelpPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* contents MEMBER m_contents CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* blocks READ blocks CONSTANT)
    Q_PROPERTY(QString search MEMBER m_search WRITE setSearch NOTIFY changed)
    Q_PROPERTY(int wantedBlock MEMBER m_block NOTIFY moved)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY moved)

public:
    explicit HelpPage(EditorContext& editor);

    QString title() const override;
    /// A page's file, and perhaps `#` and the anchor of a heading.
    void reveal(const std::string& part) override;
    const QString& file() const { return m_page->file; }

    /// Of the page: a block's text is its `label`, and its picture its `detail`.
    RowModel* blocks() { return &m_blocks; }
    Q_INVOKABLE static QString richText(const QString& markdown, rw::editor::ThemeColors* colors)
    {
        return richTextOf(markdown, *colors);
    }
    void setSearch(const QString& words);
    Q_INVOKABLE void follow(const QString& link);
    bool canGoBack() const { return !m_visited.empty(); }
    Q_INVOKABLE void goBack();

signals:
    void moved();

private:
    std::vector<Row> contentRows();
    void goTo(const ManualPage& page, int block);
    void showBlock(const ManualPage& page, int block);

    const ManualPage* m_page = nullptr;
    int m_block = 0;
    std::vector<std::pair<const ManualPage*, int>> m_visited;
    QString m_search;
    RowModel m_blocks;
    RowModel* m_contents = newRows([this] { return contentRows(); });
};

} // namespace rw::editor
