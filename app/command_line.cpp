#include "app/command_line.h"

#include "core/edit/edit_index.h"
#include "core/store/storage.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <stdio_ext.h>

namespace rw::app {
namespace {

constexpr int badInput = 1;
constexpr int wrongUsage = 2;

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
        if (parameter.choices.empty() || parameter.takesOthers
            || std::ranges::find(parameter.choices, value) != parameter.choices.end())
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
        parser->require_subcommand(std::holds_alternative<std::monostate>(command.action) ? 1 : 0, 1);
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

class Parser {
public:
    struct Call {
        const Command* command;
        Arguments arguments;
    };

    Parser()
    {
        m_root.set_version_flag("--version", "roomwright " ROOMWRIGHT_VERSION);
        m_root.footer("Example:\n  roomwright -C my-game import maps/overworld.world");
        m_root.require_subcommand(1);
        m_root.add_option("-C", "The project's folder; without it, the nearest from here upwards")->type_name("DIR");
        m_declared = declareAll(m_root, m_commands);
    }

    const Commands& commands() const { return m_commands; }
    /// As far as the last words got.
    std::string commandName() const { return deepest() ? deepest()->command->name : ""; }
    /// The help or version, if that is what the last words asked for.
    const std::string& answer() const { return m_answer; }

    /// An error is wrong usage, or that there is an answer() instead.
    Result<Call> parse(const std::vector<std::string>& words)
    {
        try {
            m_root.parse(std::vector<std::string>(words.rbegin(), words.rend()));
        } catch (const CLI::Success& asked) {
            std::ostringstream text;
            m_root.exit(asked, text);
            m_answer = text.str();
            return fail("this asks for help, and is not a command");
        } catch (const CLI::ParseError& error) {
            return fail("{}", error.what());
        }
        const Declared& chosen = *deepest();
        Call call{chosen.command};
        for (std::size_t index = 0; index < chosen.options.size(); ++index) {
            if (chosen.options[index]->count() > 0)
                call.arguments.values[chosen.command->parameters[index].name] = chosen.options[index]->results();
        }
        if (m_root.count("-C") > 0)
            call.arguments.projectFolder = m_root.get_option("-C")->results().front();
        if (const std::string fault = chosen.command->checkUsage ? chosen.command->checkUsage(call.arguments) : "";
            !fault.empty())
            return fail("{}", fault);
        return call;
    }

private:
    const Declared* deepest() const
    {
        const auto found = std::find_if(m_declared.rbegin(), m_declared.rend(),
                                        [](const Declared& each) { return each.parser->parsed(); });
        return found == m_declared.rend() ? nullptr : &*found;
    }

    Commands m_commands = allCommands();
    CLI::App m_root{"Roomwright: a level and asset editor for 2D games", "roomwright"};
    std::vector<Declared> m_declared;
    std::string m_answer;
};

Result<> run(const Parser::Call& call)
{
    try {
        if (const Edit* edit = std::get_if<Edit>(&call.command->action))
            return editProject(call.arguments,
                               [&](const Project& project) { return (*edit)(project, call.arguments); });
        RW_CHECK(std::get<Run>(call.command->action)(call.arguments));
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory");
    } catch (const std::system_error& failure) {
        return fail("{}", failure.what());
    }
    if (__fpending(stdout) > 0 && std::fflush(stdout) != 0)
        return fail("cannot write to standard output: {}", std::generic_category().message(errno));
    return {};
}

} // namespace

Commands allCommands()
{
    Commands all;
    for (const auto group : {editCommands,
                             newCommands,
                             importCommands,
                             roomCommands,
                             cellCommands,
                             objectCommands,
                             siteCommands,
                             anchorCommands,
                             worldCommands,
                             portalCommands,
                             renameAndDeleteCommands,
                             applyCommands,
                             registryCommands,
                             terrainCommands,
                             generateCommands,
                             navigationCommands,
                             scriptCommands,
                             runCommands,
                             playtestCommands,
                             solveCommands,
                             checkCommands,
                             mergeCommands,
                             gitCommands,
                             issueCommands,
                             exportCommands,
                             renderCommands,
                             spriteCommands,
                             atlasCommands})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

std::string valueNameOf(const Parameter& parameter)
{
    std::string choices;
    for (const std::string& choice : parameter.choices)
        choices.append(choices.empty() ? "" : "|").append(choice);
    const std::map<Form, std::string> byForm{{Form::Integer, "N"},
                                             {Form::Positive, "NUMBER"},
                                             {Form::Size, "WxH"},
                                             {Form::Point, "X,Y"},
                                             {Form::Region, "X,Y,W,H"}};
    if (!parameter.valueName.empty() || !byForm.contains(parameter.form))
        return parameter.valueName + choices;
    return byForm.at(parameter.form);
}

int runCommandLine(std::vector<std::string> words)
{
    const std::string program = words.front();
    words.erase(words.begin());
    Parser parser;
    if (const std::string unknown = implyEdit(words, parser.commands()); !unknown.empty())
        return refuseUsage(fmt::format("'{}' is not a command, a file or a folder", unknown), "");

    Result<Parser::Call> call = parser.parse(words);
    if (!call) {
        fmt::print("{}", parser.answer());
        return parser.answer().empty() ? refuseUsage(call.error().cause, parser.commandName()) : 0;
    }
    call->arguments.program = program;
    const Result<> done = run(*call);
    if (!done)
        fmt::print(stderr, "error: {}\n", done.error().text());
    return done ? 0 : badInput;
}

std::function<Result<Project>(const Project&, const std::vector<std::string>&)> editInterpreter()
{
    return [parser = std::make_shared<Parser>(), index = std::make_shared<EditIndex>()](
               const Project& project, const std::vector<std::string>& words) -> Result<Project> {
        RW_TRY(Parser::Call call, parser->parse(words));
        call.arguments.index = index.get();
        const Edit* edit = std::get_if<Edit>(&call.command->action);
        if (!edit || call.arguments.projectFolder)
            return fail(
                "a script can hold only the room, object, site, world, portal and generate commands that change the "
                "project, without -C");
        // A later line may count on what the game's files have made of this one.
        return (*edit)(project, call.arguments).and_then([&](const Project& edited) {
            return project.storage ? completeEdit(project, edited) : edited;
        });
    };
}

} // namespace rw::app
