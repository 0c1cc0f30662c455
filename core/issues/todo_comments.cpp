#include "core/base/text.h"
#include "core/issues/issue_files.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// How a language begins its comments, and ends those that do not end with their line.
struct Syntax {
    std::string_view extensions;
    std::vector<std::pair<std::string_view, std::string_view>> comments;
};

const Syntax& syntaxOf(const Path& name)
{
    static const Syntax known[] = {
        {" .lua .sql .hs .moon .tl .p8 ", {{"--[[", "]]"}, {"--[=[", "]=]"}, {"--", "\n"}}},
        {" .py .gd .sh .rb .yml .yaml .toml .cmake .nim .pl ", {{"#", "\n"}, {R"(""")", R"(""")"}}},
        {" .c .h .cc .cpp .hpp .cs .java .js .jsx .ts .tsx .rs .go .hx .gml .glsl .swift .kt .zig .qml .css .dart ",
         {{"/*", "*/"}, {"//", "\n"}}},
        {" .html .xml .svg .md ", {{"<!--", "-->"}}},
        {"", {{"/*", "*/"}, {"<!--", "-->"}, {"//", "\n"}, {"--", "\n"}, {"#", "\n"}, {";", "\n"}}}};
    const std::string extension = ' ' + foldCase(name.extension().string()) + ' ';
    return *std::ranges::find_if(known, [&](const Syntax& each) {
        return each.extensions.empty() || each.extensions.find(extension) != std::string_view::npos;
    });
}

/// Just past the string that starts here. A quote that its line does not close is only an apostrophe.
std::size_t pastString(std::string_view text, std::size_t start)
{
    for (std::size_t at = start + 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == text[start])
            return at + 1;
    }
    return start + 1;
}

void addTodo(std::string_view line, int number, std::vector<Todo>& todos)
{
    // The number is a priority only if it stands by itself: not in "TODO 3D models".
    static const QRegularExpression pattern(
        R"((?<![\w])TODO(?:[\s:(\[]*(\d{1,3})(?=$|[\s:)\]]|[.-]\s)[)\].]?|\b)[\s:.-]*(.*))");
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(std::string(line)));
    if (match.hasMatch())
        todos.push_back({number, match.captured(2).simplified().toStdString(),
                         match.captured(1).isEmpty() ? std::nullopt : std::optional(match.captured(1).toInt())});
}

} // namespace

std::vector<Todo> findTodos(std::string_view text, const Path& name)
{
    std::vector<Todo> todos;
    const Syntax& syntax = syntaxOf(name);
    int line = 1;
    if (text.find("TODO") == std::string_view::npos)
        return todos;
    for (std::size_t at = 0; at < text.size();) {
        const auto comment = std::ranges::find_if(
            syntax.comments, [&](const auto& marks) { return text.substr(at).starts_with(marks.first); });
        if (comment == syntax.comments.end()) {
            line += text[at] == '\n' ? 1 : 0;
            const std::size_t next = text[at] == '"' || text[at] == '\'' ? pastString(text, at) : at + 1;
            line += static_cast<int>(std::ranges::count(text.substr(at + 1, next - at - 1), '\n'));
            at = next;
            continue;
        }
        at += comment->first.size();
        const std::size_t end = std::min(text.find(comment->second, at), text.size());
        --line;
        for (const std::string_view part : split(text.substr(at, end - at), '\n')) {
            ++line;
            if (part.find("TODO") != std::string_view::npos)
                addTodo(part, line, todos);
        }
        at = comment->second == "\n" ? end : end + comment->second.size();
    }
    return todos;
}

} // namespace rw
