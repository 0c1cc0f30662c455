#include "editor/features/help/help_page.h"

#include "editor/ui/tr.h"
#include "editor/ui/words.h"

#include <QDesktopServices>
#include <QFileInfo>

namespace rw::editor {

HelpPage::HelpPage(EditorContext& editor) : TabPage(editor)
{
    showBlock(manualPages().front(), 0);
}

QString HelpPage::title() const
{
    return Tr::tr("Manual");
}

void HelpPage::reveal(const std::string& part)
{
    follow(toQt(part));
}

void HelpPage::follow(const QString& link)
{
    if (const QUrl url(link); url.scheme().startsWith("http"))
        return void(QDesktopServices::openUrl(url));
    const QString wanted = link.startsWith('#') ? file() : link.section('#', 0, 0);
    const auto page = std::ranges::find(manualPages(), wanted, &ManualPage::file);
    if (page == manualPages().end())
        return m_editor.messages.inform(
            Tr::tr("%1 is not part of the manual. It is with Roomwright's source").with(QFileInfo(wanted).fileName()));
    const auto block = std::ranges::find(page->blocks, link.section('#', 1), &ManualBlock::anchor);
    goTo(*page, link.contains('#') && block != page->blocks.end() ? static_cast<int>(block - page->blocks.begin()) : 0);
}

void HelpPage::goTo(const ManualPage& page, int block)
{
    if (std::pair(m_page, m_block) != std::pair(&page, block))
        m_visited.emplace_back(m_page, m_block);
    showBlock(page, block);
}

void HelpPage::goBack()
{
    const auto [page, block] = m_visited.back();
    m_visited.pop_back();
    showBlock(*page, block);
}

void HelpPage::showBlock(const ManualPage& page, int block)
{
    if (std::exchange(m_page, &page) != &page) {
        std::vector<Row> rows;
        rows.reserve(page.blocks.size());
        for (const ManualBlock& each : page.blocks)
            rows.push_back({.look = {.label = each.markdown, .detail = each.image, .control = each.heading}});
        m_blocks.setRows({});
        m_blocks.setRows(std::move(rows));
    }
    m_block = block;
    update();
    emit moved();
}

void HelpPage::setSearch(const QString& words)
{
    m_search = words;
    update();
}

std::vector<Row> HelpPage::contentRows()
{
    const QStringList words = m_search.split(' ', Qt::SkipEmptyParts);
    // Sections whose headings have the words come first, and then those that have them most often.
    std::multimap<std::pair<bool, qsizetype>, Row, std::greater<>> ranked;
    for (const ManualPage& page : manualPages()) {
        for (int index = 0; index < (words.isEmpty() ? 1 : std::ssize(page.blocks)); ++index) {
            const ManualBlock& block = page.blocks[index];
            if (!block.image.isEmpty() || !hasAllWords(block.heading + ' ' + block.markdown, words))
                continue;
            const std::pair rank(hasAllWords(block.heading, words),
                                 words.isEmpty() ? 0 : block.markdown.count(words.front(), Qt::CaseInsensitive));
            ranked.emplace(rank, Row{.look = {.label = block.heading,
                                              .detail = block.heading == page.title ? QString() : page.title,
                                              .selected = &page == m_page && (words.isEmpty() || index == m_block)},
                                     .click = [this, &page, index] { goTo(page, index); }});
        }
    }
    std::vector<Row> rows;
    for (auto& [rank, row] : ranked)
        rows.push_back(std::move(row));
    return rows;
}

} // namespace rw::editor
