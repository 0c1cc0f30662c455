#include "editor/features/scripts/lua_highlighter.h"

#include <QRegularExpression>

#include <utility>

namespace rw::editor {

const QStringList& luaKeywords()
{
    static const QStringList words = QString("and break do else elseif end false for function goto if in local nil not "
                                             "or repeat return then true until while")
                                         .split(' ');
    return words;
}

void LuaHighlighter::setLight(bool light)
{
    if (std::exchange(m_light, light) != light)
        rehighlight();
}

void LuaHighlighter::setSearch(const QString& words)
{
    if (std::exchange(m_search, words) != words)
        rehighlight();
}

void LuaHighlighter::colour(qsizetype from, qsizetype end, Kind kind)
{
    constexpr QRgb colors[][2] = {
        {0xc792ea, 0x7c2fb3}, {0x6cb6ff, 0x1a5fc4}, {0xa5d68a, 0x2b7a2b}, {0xf2b84b, 0x9a5b00}, {0x858da0, 0x687082}};
    setFormat(static_cast<int>(from), static_cast<int>(end - from),
              QColor(colors[static_cast<int>(kind)][m_light ? 1 : 0]));
}

qsizetype LuaHighlighter::colourLong(const QString& text, qsizetype from, int state)
{
    const QString closing = ']' + QString(state / 2, '=') + ']';
    const qsizetype found = text.indexOf(closing, from);
    const qsizetype end = found < 0 ? text.size() : found + closing.size();
    colour(from, end, state % 2 == 1 ? Kind::Comment : Kind::Text);
    setCurrentBlockState(found < 0 ? state : -1);
    return end;
}

void LuaHighlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression token(
        R"((?<long>(?:--)?\[(?<level>=*)\[)|(?<comment>--.*)|(?<text>"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?)|(?<number>\d[\w.]*)|\w+)");
    static const QStringList ownWords{"game", "self", "require", "print", "pairs", "ipairs", "math", "string", "table"};
    setCurrentBlockState(-1);
    qsizetype at = previousBlockState() < 0 ? 0 : colourLong(text, 0, previousBlockState());
    for (QRegularExpressionMatch match; (match = token.match(text, at)).hasMatch();) {
        const qsizetype from = match.capturedStart();
        at = match.capturedEnd();
        if (match.hasCaptured("long"))
            at = colourLong(text, from,
                            2 * static_cast<int>(match.capturedLength("level")) + (text[from] == '-' ? 1 : 0));
        else if (match.hasCaptured("comment") || match.hasCaptured("text") || match.hasCaptured("number"))
            colour(from, at,
                   match.hasCaptured("comment") ? Kind::Comment
                   : match.hasCaptured("text")  ? Kind::Text
                                                : Kind::Number);
        else if (luaKeywords().contains(match.captured()) || ownWords.contains(match.captured()))
            colour(from, at, ownWords.contains(match.captured()) ? Kind::Api : Kind::Keyword);
    }
    for (at = 0; !m_search.isEmpty() && (at = text.indexOf(m_search, at, Qt::CaseInsensitive)) >= 0;
         at += m_search.size()) {
        QTextCharFormat found = format(static_cast<int>(at));
        found.setBackground(QColor(242, 184, 75, 80));
        setFormat(static_cast<int>(at), static_cast<int>(m_search.size()), found);
    }
}

} // namespace rw::editor
