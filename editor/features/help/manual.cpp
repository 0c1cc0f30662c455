#include "editor/features/help/manual.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace rw::editor {

namespace {

/// As GitHub makes it, since the same links must work there.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression unwanted(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(unwanted).replace(' ', '-');
}

ManualPage readPage(const QString& file)
{
    static const QRegularExpression headingLine(R"(^#+ (.*)$)");
    static const QRegularExpression imageLine(R"(^!\[(.*)\]\((.*)\)$)");
    QFile source(":/manual/" + file);
    ManualPage page{file, file, {{}}};
    bool inCode = false;
    for (const QString& line :
         QString::fromUtf8(source.open(QFile::ReadOnly) ? source.readAll() : QByteArray()).split('\n')) {
        inCode = inCode != line.startsWith("```");
        const QString under = page.blocks.back().heading;
        if (const QRegularExpressionMatch image = imageLine.match(line); image.hasMatch() && !inCode) {
            page.blocks.push_back({under, {}, image.captured(1), "qrc:/manual/" + image.captured(2)});
            page.blocks.push_back({under});
            continue;
        }
        if (const QRegularExpressionMatch heading = headingLine.match(line); heading.hasMatch() && !inCode)
            page.blocks.push_back({heading.captured(1).remove('`'), anchorOf(heading.captured(1))});
        page.blocks.back().markdown += line + '\n';
    }
    std::erase_if(page.blocks, [](const ManualBlock& block) { return block.markdown.trimmed().isEmpty(); });
    page.title = page.blocks.empty() ? file : page.blocks.front().heading;
    return page;
}

void styleTables(const QTextDocument& document, const ThemeColors& colors)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorder(1);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(colors.border);
        format.setCellSpacing(-1);
        format.setCellPadding(5);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table->setFormat(format);
    }
}

} // namespace

const std::vector<ManualPage>& manualPages()
{
    static const std::vector<ManualPage> pages = [] {
        QStringList files = QDir(":/manual").entryList({"*.md"});
        const QStringList first{"tutorial.md",       "editor.md",
                                "rooms.md",          "worlds.md",
                                "grids.md",          "3d.md",
                                "assets.md",         "drawing.md",
                                "terrain.md",        "navigation.md",
                                "registries.md",     "play.md",
                                "mechanics.md",      "first-script.md",
                                "scripts.md",        "script-reference.md",
                                "editor-scripts.md", "editor-script-reference.md",
                                "runtime.md",        "solver.md",
                                "checks.md",         "issues.md",
                                "import.md",         "in-place.md",
                                "from-tiled.md",     "from-ldtk.md",
                                "export.md",         "web.md",
                                "engines.md",        "safety.md",
                                "shortcuts.md",      "commands.md"};
        std::ranges::stable_sort(
            files, {}, [&](const QString& file) { return first.contains(file) ? first.indexOf(file) : first.size(); });
        std::vector<ManualPage> all;
        std::ranges::transform(files, std::back_inserter(all), readPage);
        return all;
    }();
    return pages;
}

QString richTextOf(const QString& markdown, const ThemeColors& colors)
{
    QFont font = colors.font;
    font.setPixelSize(13);
    QTextDocument document;
    document.setDefaultFont(font);
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});

    // Qt gives links the colour of the system's palette, and code a size of its own.
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing = block.blockFormat();
        spacing.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
        spacing.setNonBreakableLines(false);
        if (!block.textList() && !spacing.hasProperty(QTextFormat::BlockCodeFence)
            && !QTextCursor(block).currentTable())
            spacing.setBottomMargin(8);
        QTextCursor(block).setBlockFormat(spacing);
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCharFormat format = part.fragment().charFormat();
            if (format.isAnchor())
                format.setForeground(colors.accent.lighter(colors.text.lightness() > 128 ? 125 : 100));
            format.clearProperty(QTextFormat::FontPointSize);
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setProperty(QTextFormat::FontPixelSize, spacing.headingLevel() == 0
                                                               ? (format.fontFixedPitch() ? 12 : 13)
                                                           : spacing.headingLevel() == 1 ? 24
                                                                                         : 17);
            QTextCursor cursor(&document);
            cursor.setPosition(part.fragment().position());
            cursor.setPosition(part.fragment().position() + part.fragment().length(), QTextCursor::KeepAnchor);
            changes.emplace_back(cursor, format);
        }
    }
    for (auto& [cursor, format] : changes)
        cursor.setCharFormat(format);
    styleTables(document, colors);
    return document.toHtml();
}

} // namespace rw::editor
