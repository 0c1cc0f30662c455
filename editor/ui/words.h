#pragma once

#include <QStringList>
#include <Qt>

#include <algorithm>

namespace rw::editor {

/// In any order and any case, as every search box has it.
inline bool hasAllWords(const QString& text, const QStringList& words)
{
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

inline QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace rw::editor
