#include "app/command_line.h"
#include "core/base/text.h"

namespace rw::app {
namespace {

/// Splits at white space outside quotes. A `#` that starts a word starts a comment.
Result<std::vector<std::string>> wordsOf(std::string_view line)
{
    std::vector<std::string> words;
    char quote = 0;
    bool inWord = false;
    for (const char character : line) {
        if (quote == 0 && trimmed({&character, 1}).empty()) {
            inWord = false;
            continue;
        }
        if (!inWord && character == '#')
            break;
        if (!std::exchange(inWord, true))
            words.emplace_back();
        if (quote == 0 && (character == '"' || character == '\''))
            quote = character;
        else if (character == quote)
            quote = 0;
        else
            words.back() += character;
    }
    if (quote != 0)
        return fail("a {} is not closed", quote);
    if (!words.empty() && words.front() == "roomwright")
        words.erase(words.begin());
    return words;
}

Result<> applyScript(const Arguments& arguments)
{
    const std::string file = arguments.text("FILE");
    RW_TRY(std::string script, readPlainText(file));
    if (std::ranges::count(script, '\n') == 0)
        std::ranges::replace(script, '\r', '\n');

    return editProject(arguments, [&](const Project& before) {
        const auto interpret = editInterpreter();
        Result<Project> project = before;
        int number = 0;
        for (const std::string_view line : split(script, '\n')) {
            ++number;
            project = wordsOf(line).and_then([&](const std::vector<std::string>& words) {
                return words.empty() ? project : interpret(*project, words);
            });
            if (!project)
                return Result<Project>(Failure(Error{project.error().cause, file, number, 1}));
        }
        return project;
    });
}

} // namespace

Commands applyCommands()
{
    return {{"apply",
             "Run a file of room, object, site, world, portal and generate commands as one edit",
             "apply castle.txt",
             {{"FILE", "A command on each line; # starts a comment"}},
             applyScript}};
}

} // namespace rw::app
