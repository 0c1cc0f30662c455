#include "editor/features/scripts/completion.h"

#include "editor/features/scripts/lua_highlighter.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace rw::editor {

namespace {

/// What the first group of a pattern is, wherever it matches.
std::vector<Completion> wordsLike(const QString& pattern, const QString& script)
{
    std::vector<Completion> words;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(script))
        words.push_back({match.captured(1)});
    return words;
}

std::vector<Completion> membersOf(std::string_view owner, std::optional<bool> functions,
                                  ScriptApi api = ScriptApi::Game)
{
    static const QRegularExpression types(R"(: \w+\??)");
    std::vector<Completion> members;
    for (const ApiEntry& entry : scriptApi(api)) {
        const QString type = QString::fromStdString(entry.type);
        if (entry.owner != owner || entry.name.empty() || functions.value_or(entry.isFunction) != entry.isFunction)
            continue;
        const QString ending = entry.isFunction          ? (type.startsWith("()") ? "()" : "(")
                               : type.startsWith("fun(") ? type.mid(3).remove(types)
                                                         : "";
        members.push_back(
            {QString::fromStdString(entry.name), ending, type, QString::fromStdString(entry.help).remove('`')});
    }
    return members;
}

/// What a value is, is guessed from its name: `room`, `next_room` and `room.terrain`. Any other may be anything.
std::vector<Completion> editorMembersAfter(const QString& before)
{
    const QString value = before.chopped(1).replace("terrain", "layer");
    if (value.endsWith("project"))
        return membersOf("project", {}, ScriptApi::Editor);
    std::vector<Completion> all;
    for (const char* owner :
         {"Room", "Object", "Layer", "Site", "Instance", "World", "Registry", "Tileset", "Sprite", "Image", "Issue"}) {
        std::vector<Completion> own = membersOf(owner, before.endsWith(':'), ScriptApi::Editor);
        if (value.endsWith(owner, Qt::CaseInsensitive))
            return own;
        std::ranges::move(own, std::back_inserter(all));
    }
    return all;
}

std::vector<Completion> candidatesAfter(const QString& before, const QString& script, ScriptApi api)
{
    const bool isGame = api == ScriptApi::Game;
    static const QRegularExpression hook(R"(^\s*function\s+\w+\.$)");
    static const QRegularExpression library(R"(\b(math|string|table|utf8|state|props)\.$)");
    if (isGame && before.endsWith("game.") && !hook.match(before).hasMatch())
        return membersOf("game", {});
    if (hook.match(before).hasMatch())
        return membersOf(isGame ? "Script" : "Tool", {}, api);
    if (const QRegularExpressionMatch known = library.match(before); known.hasMatch())
        return wordsLike(known.captured(1) + R"(\.(\w+))", script);
    if (before.endsWith('.') || before.endsWith(':'))
        return before.endsWith("..") ? std::vector<Completion>()
               : isGame              ? membersOf("Actor", before.endsWith(':'))
                                     : editorMembersAfter(before);
    return wordsLike(R"((?<![.:\w])([A-Za-z_]\w{3,}))",
                     script + (isGame ? " game self " : " project ") + luaKeywords().join(' '));
}

} // namespace

std::vector<Completion> completionsAfter(const QString& line, const QString& script, ScriptApi api)
{
    static const QRegularExpression closedTexts(R"("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')");
    static const QRegularExpression lastWord(R"(\w*$)");
    static const QRegularExpression member(R"([A-Za-z_)\]]\w*[.:]$)");
    const QString code = QString(line).remove(closedTexts);
    const QString typed = lastWord.match(line).captured();
    const QString before = line.chopped(typed.size());
    const bool isMember = member.match(before).hasMatch();
    if (code.contains("--") || code.contains('"') || code.contains('\'')
        || (!isMember && (typed.size() < 3 || before.endsWith('.'))))
        return {};
    std::vector<Completion> found = candidatesAfter(before, script, api);
    // A word that is whole needs no list, which would only take the Return key.
    if (luaKeywords().contains(typed) || std::ranges::any_of(found, [&](const Completion& each) {
            return each.word == typed && !each.type.isEmpty() && each.rest.isEmpty();
        }))
        return {};
    std::erase_if(found, [&typed](const Completion& each) {
        return !each.word.startsWith(typed) || each.word + each.rest == typed;
    });
    std::ranges::stable_sort(found, {}, &Completion::word);
    found.erase(std::ranges::unique(found, {}, &Completion::word).begin(), found.end());
    for (Completion& each : found)
        each.rest = each.word.mid(typed.size()) + each.rest;
    return found;
}

} // namespace rw::editor
