#include "core/samples/script_api.h"

#include "core/base/text.h"

#include <QFile>
#include <QRegularExpression>

#include <fmt/format.h>

namespace rw {

namespace {

std::vector<ApiEntry> readAnnotations(ScriptApi api)
{
    // A type has no spaces, except inside brackets and after a colon.
    const QRegularExpression field(R"(^---@field (\w+)\?? ((?:[^\s(<]|\([^)]*\)(?:: )?|(<(?:[^<>]|(?3))*>))+) (.*)$)");
    const QRegularExpression function(R"(^function (\w+)[.:](\w+)(\(.*\)) end$)");
    const QRegularExpression result(R"(^---@return (.*?)( \w+)?$)");
    std::vector<ApiEntry> entries;
    std::string owner;
    QStringList help;
    QStringList results;
    for (const QString& line : QString::fromStdString(scriptAnnotations(api)).split('\n')) {
        const auto part = [](const QRegularExpressionMatch& match, int index) {
            return match.captured(index).toStdString();
        };
        if (line.isEmpty()) {
            help.clear();
            results.clear();
        } else if (line.startsWith("--- ")) {
            help.append(line.mid(4));
        } else if (line.startsWith("---@class ")) {
            owner = line.section(':', 0, 0).section(' ', -1).toStdString();
            entries.push_back({.owner = owner, .help = help.join(' ').toStdString()});
        } else if (const QRegularExpressionMatch given = result.match(line); given.hasMatch()) {
            results.append(given.captured(1));
        } else if (const QRegularExpressionMatch own = field.match(line); own.hasMatch()) {
            entries.push_back({owner, part(own, 1), false, part(own, 2), part(own, 4)});
        } else if (const QRegularExpressionMatch call = function.match(line); call.hasMatch()) {
            entries.push_back({owner, part(call, 2), true,
                               part(call, 3) + (results.empty() ? "" : " → " + results.join(", ").toStdString()),
                               help.join(' ').toStdString()});
        }
    }
    return entries;
}

} // namespace

std::string scriptAnnotations(ScriptApi api)
{
    QFile file(api == ScriptApi::Game ? ":/scripting/roomwright.lua" : ":/scripting/editor.lua");
    return file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "";
}

const std::vector<ApiEntry>& scriptApi(ScriptApi api)
{
    static const std::array entries{readAnnotations(ScriptApi::Game), readAnnotations(ScriptApi::Editor)};
    return entries[static_cast<std::size_t>(api)];
}

std::string scriptReference(ScriptApi api)
{
    std::string page = api == ScriptApi::Game
                           ? "# Script reference\n\nAll that a [game script](scripts.md) can use. `roomwright script "
                             "reference` makes this page from the annotations.\n"
                           : "# Editor script reference\n\nAll that an [editor script](editor-scripts.md) can use. "
                             "`roomwright script reference --editor` makes this page from the annotations.\n";
    for (const ApiEntry& entry : scriptApi(api)) {
        const std::string caller = entry.owner == "Actor"                 ? "self:"
                                   : foldCase(entry.owner) == entry.owner ? entry.owner + '.'
                                                                          : foldCase(entry.owner) + ':';
        if (entry.name.empty())
            page += fmt::format("\n## {}\n\n{}\n\n", entry.owner, entry.help);
        else if (entry.isFunction)
            page += fmt::format("- `{}{}{}`: {}\n", caller, entry.name, entry.type, entry.help);
        else
            page += fmt::format("- `{}` (`{}`): {}\n", entry.name, entry.type, entry.help);
    }
    return page;
}

} // namespace rw
