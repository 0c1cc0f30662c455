#pragma once

#include <QSyntaxHighlighter>

namespace rw::editor {

const QStringList& luaKeywords();

/// Colours Lua source, and marks what is being searched for.
class LuaHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setLight(bool light);
    void setSearch(const QString& words);

protected:
    void highlightBlock(const QString& text) override;

private:
    enum class Kind { Keyword, Api, Text, Number, Comment };

    void colour(qsizetype from, qsizetype end, Kind kind);
    /// Of a long text or comment, which the block's state describes. Returns where it ends in this line.
    qsizetype colourLong(const QString& text, qsizetype from, int state);

    bool m_light = false;
    QString m_search;
};

} // namespace rw::editor
