#include "app/command_line.h"

#include "app/command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace rw::app {
namespace {

constexpr int badInput = 1;
constexpr int wrongUsage = 2;

Commands allCommands()
{
    Commands all;
    for (const auto group :
         {editCommands, newCommands, importCommands, roomCommands, siteCommands, exportCommands, renderCommands})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

std::string valueNameOf(const Parameter& parameter)
{
    std::string choices;
    for (const std::string& choice : parameter.choices)
        choices.append(choices.empty() ? "" : "|").append(choice);
    const std::map<Form, std::string> byForm{
        {Form::Integer, "N"}, {Form::Positive, "NUMBER"}, {Form::Size, "WxH"}, {Form::Point, "X,Y"}};
    if (!parameter.valueName.empty() || !byForm.contains(parameter.form))
        return parameter.valueName + choices;
    return byForm.at(parameter.form);
}

CLI::Option* declare(CLI::App& parser, const Parameter& parameter)
{
    const std::string& help = parameter.help;
    if (parameter.form == Form::Flag)
        return parser.add_flag(parameter.name, help);
    const bool optional = parameter.name.starts_with('[');
    CLI::Option* option =
        parser.add_option(optional ? parameter.name.substr(1, parameter.name.size() - 2) : parameter.name, help);
    option->type_name(valueNameOf(parameter));
    option->required(parameter.required || !(optional || parameter.name.starts_with('-')));
    if (parameter.form == Form::Texts)
        option->expected(1, -1)->allow_extra_args();
    return option->check([&parameter](const std::string& value) {
        if (parameter.choices.empty() || std::ranges::find(parameter.choices, value) != parameter.choices.end())
            return faultIn(parameter.form, value);
        return fmt::format("'{}' is not one of {}", value, valueNameOf(parameter));
    });
}

struct Declared {
    const Command* command;
    CLI::App* parser;
    std::vector<CLI::Option*> options;
};

std::vector<Declared> declareAll(CLI::App& root, const Commands& commands)
{
    std::vector<Declared> declared;
    for (const Command& command : commands) {
        const std::size_t space = command.name.find(' ');
        CLI::App* parent = space == std::string::npos ? &root : root.get_subcommand(command.name.substr(0, space));
        CLI::App* parser = parent->add_subcommand(command.name.substr(space + 1), command.summary);
        parser->footer("Example:\n  roomwright " + command.example);
        parser->require_subcommand(command.run ? 0 : 1, 1);
        Declared& added = declared.emplace_back(Declared{&command, parser});
        for (const Parameter& parameter : command.parameters)
            added.options.push_back(declare(*parser, parameter));
    }
    return declared;
}

/// `roomwright` and `roomwright PATH` are short for `roomwright edit`. A word that is neither a command nor like a
/// path is more likely a mistyped command, and is returned.
std::string implyEdit(std::vector<std::string>& words, const Commands& commands)
{
    auto first = words.begin();
    while (first != words.end() && first->starts_with("-C"))
        first += *first == "-C" && first + 1 != words.end() ? 2 : 1;
    if (first != words.end()) {
        if (first->starts_with('-') || std::ranges::find(commands, *first, &Command::name) != commands.end())
            return {};
        if (!isFile(*first) && !isFolder(*first) && first->find_first_of("./") == std::string::npos)
            return *first;
    }
    if (words.empty() || words.back() != "-C")
        words.insert(first, "edit");
    return {};
}

int refuseUsage(const std::string& fault, const std::string& command)
{
    fmt::print(stderr, "error: {}\nRun 'roomwright {}--help' for how to use it.\n", fault,
               command.empty() ? "" : command + " ");
    return wrongUsage;
}

int run(const Declared& chosen, Arguments arguments)
{
    const Command& command = *chosen.command;
    for (std::size_t index = 0; index < chosen.options.size(); ++index) {
        if (chosen.options[index]->count() > 0)
            arguments.values[command.parameters[index].name] = chosen.options[index]->results();
    }
    if (const std::string fault = command.checkUsage ? command.checkUsage(arguments) : ""; !fault.empty())
        return refuseUsage(fault, command.name);
    Result<> done;
    try {
        done = command.run(arguments);
    } catch (const std::bad_alloc&) {
        done = fail("there is not enough memory");
    }
    if (done && std::fflush(stdout) != 0)
        done = fail("cannot write to standard output: {}", std::generic_category().message(errno));
    if (!done)
        fmt::print(stderr, "error: {}\n", done.error().text());
    return done ? 0 : badInput;
}

} // namespace

int runCommandLine(std::vector<std::string> words)
{
    Arguments arguments{.program = words.front()};
    words.erase(words.begin());
    const Commands commands = allCommands();
    if (const std::string unknown = implyEdit(words, commands); !unknown.empty())
        return refuseUsage(fmt::format("'{}' is not a command, a file or a folder", unknown), "");

    CLI::App root("Roomwright: a level and asset editor for 2D games", "roomwright");
    root.set_version_flag("--version", "roomwright " ROOMWRIGHT_VERSION);
    root.footer("Example:\n  roomwright -C my-game import maps/overworld.world");
    root.require_subcommand(1);
    const CLI::Option* folder =
        root.add_option("-C", "The project's folder; without it, the nearest from here upwards")->type_name("DIR");
    const std::vector<Declared> declared = declareAll(root, commands);
    const auto deepestParsed = [&]() -> const Declared* {
        const auto found = std::find_if(declared.rbegin(), declared.rend(),
                                        [](const Declared& each) { return each.parser->parsed(); });
        return found == declared.rend() ? nullptr : &*found;
    };
    try {
        root.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::Success& helpOrVersion) {
        return root.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        return refuseUsage(error.what(), deepestParsed() ? deepestParsed()->command->name : "");
    }
    if (folder->count() > 0)
        arguments.projectFolder = folder->results().front();
    return run(*deepestParsed(), std::move(arguments));
}

} // namespace rw::app
