// Writes the man page and the bash completion from the table of commands, so that neither can fall behind it.

#include "app/command_line.h"
#include "core/store/file_batch.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rw::app {
namespace {

std::string roff(std::string_view text)
{
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char each : text)
        escaped += each == '\\' ? "\\e" : each == '-' ? "\\-" : std::string(1, each);
    return escaped;
}

bool isOption(const Parameter& parameter)
{
    return parameter.name.starts_with('-');
}

std::string manSection(const Command& command)
{
    std::string usage = command.name;
    std::string parameters;
    for (const Parameter& parameter : command.parameters) {
        const std::string value = valueNameOf(parameter);
        if (!isOption(parameter))
            usage += ' ' + parameter.name + (parameter.form == Form::Texts ? "..." : "");
        parameters += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(parameter.name), roff(value), roff(parameter.help));
    }
    return fmt::format(".SS {}\n{}.\n{}.PP\nExample: \\fBroomwright {}\\fR\n", roff(usage), roff(command.summary),
                       parameters, roff(command.example));
}

std::string manPage(const Commands& commands)
{
    std::string page =
        R"(.TH ROOMWRIGHT 1 ")" ROOMWRIGHT_DATE R"(" "Roomwright )" ROOMWRIGHT_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
roomwright, roomwright\-editor \- level and asset editor for 2D games
.SH SYNOPSIS
\fBroomwright\fR [\fIPATH\fR]
.br
\fBroomwright\fR [\fB\-C\fR \fIDIR\fR] \fICOMMAND\fR [\fIARGUMENTS\fR]
.SH DESCRIPTION
With no command, \fBroomwright\fR opens its window, which is the program \fBroomwright\-editor\fR.
The commands make, change, check, play and export projects, and need no display.
They work on the project in \fIDIR\fR, or else on the nearest one from the current folder upwards.
.SH COMMANDS
)";
    for (const Command& command : commands)
        page += std::holds_alternative<std::monostate>(command.action) ? "" : manSection(command);
    return page + R"(.SH EXIT STATUS
0 when done, 1 for bad input or a failed check, and 2 for wrong usage.
.SH FILES
.TP
.I ~/.config/roomwright/roomwright.ini
The window's layout, theme and keys, and the recent projects.
.SH SEE ALSO
The manual, which begins at \fIshare/doc/roomwright/README.md\fR under the installation prefix.
)";
}

/// A line of a `case` on the command and the word before the cursor.
std::string completionCase(const std::string& pattern, const std::vector<std::string>& words)
{
    return fmt::format("    {}) offered='{}' ;;\n", pattern, fmt::join(words, " "));
}

std::string completion(const Commands& commands)
{
    std::map<std::string, std::vector<std::string>> members;
    std::string cases;
    for (const Command& command : commands) {
        const std::size_t space = command.name.find(' ');
        members[space == std::string::npos ? "" : command.name.substr(0, space)].push_back(
            command.name.substr(space + 1));
        std::vector<std::string> options{"--help"};
        for (const Parameter& parameter : command.parameters) {
            if (!isOption(parameter))
                continue;
            options.push_back(parameter.name);
            if (parameter.form != Form::Flag)
                cases += completionCase(fmt::format("'{}:{}:'*", command.name, parameter.name), parameter.choices);
        }
        cases += completionCase(fmt::format("'{}:'*:-*", command.name), options);
    }
    std::vector<std::string> groups;
    cases += completionCase(":-C:*", {}) + completionCase(":*:-*", {"-C", "--help", "--version"});
    for (const auto& [group, names] : members) {
        cases += completionCase(fmt::format("'{}:'*", group), names);
        if (!group.empty())
            groups.push_back(group);
    }
    return fmt::format(R"(_roomwright() {{
    local typed=${{COMP_WORDS[COMP_CWORD]}} command= offered= at=1
    [[ ${{COMP_WORDS[1]}} != -C ]] || at=3
    ((at >= COMP_CWORD)) || command=${{COMP_WORDS[at]}}
    case $command in
    {}) ((at + 1 >= COMP_CWORD)) || command+=" ${{COMP_WORDS[at + 1]}}" ;;
    esac
    case $command:${{COMP_WORDS[COMP_CWORD - 1]}}:$typed in
{}    esac
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$typed")
}}
complete -o default -F _roomwright roomwright
)",
                       fmt::join(groups, " | "), cases);
}

} // namespace
} // namespace rw::app

int main(int argc, char** argv)
{
    const rw::app::Commands commands = rw::app::allCommands();
    rw::FileBatch files;
    files.write("roomwright.1", rw::app::manPage(commands));
    files.write("roomwright.bash", rw::app::completion(commands));
    const auto written = files.saveOver(argc > 1 ? argv[1] : ".", rw::FileBatch::Durability::Cached);
    if (!written)
        fmt::print(stderr, "error: {}\n", written.error().text());
    return written ? 0 : 1;
}
