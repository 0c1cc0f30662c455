#include "app/command.h"
#include "core/issues/tracker.h"
#include "core/render/images.h"
#include "core/samples/kit.h"
#include "editor/scripting/tools.h"

namespace rw::app {
namespace {

Result<> runEditorScript(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    const std::string file = arguments.text("FILE");
    RW_TRY(std::string text, readText(isFile(file) || !isFile(folder / file) ? Path(file) : folder / file));
    const tools::Host host{folder / trackerFileName, [](const std::string& line) { report(line + '\n'); }};
    tools::Outcome outcome;
    RW_CHECK(editProject(arguments, [&](const Project& project) -> Result<Project> {
        RW_TRY(outcome, tools::runScript(
                            project, {file, std::move(text)},
                            arguments.has("[ARGS]") ? arguments.texts("[ARGS]") : std::vector<std::string>(), host));
        return outcome.project;
    }));
    return outcome.writeIssues(host.issues);
}

Result<Project> addTool(const Project& project, const Arguments& arguments)
{
    return addEditorScript(project, arguments.text("NAME"), arguments.text("--example"));
}

Result<> listTools(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    for (const tools::Tool& tool : tools::toolsOf(project)) {
        std::string words;
        for (const auto& [word, has] : {std::pair("command", tool.isCommand),
                                        {"check", tool.isCheck},
                                        {"generator", tool.isGenerator},
                                        {"format", tool.isFormat}})
            words += has ? (words.empty() ? "" : ",") + std::string(word) : "";
        words += '\t' + (tool.error ? tool.error->text() : tool.title);
        for (const tools::Parameter& parameter : tool.parameters)
            words += fmt::format("\t{}={}", parameter.name, parameter.initial.text());
        fmt::print("{}\t{}\n", tool.name, words);
    }
    return {};
}

} // namespace

Commands runCommands()
{
    Parameter example{"--example", "Copy one of the examples"};
    for (const KitScript& script : exampleTools())
        example.choices.push_back(script.name);
    return {
        {"run",
         "Run an editor script as one edit",
         "run tools/cave.lua name=grotto seed=7",
         {{"FILE", "A Lua file, from here or from the project's folder"},
          {"[ARGS]",
           "Its arguments; for a command or a generator, NAME=VALUE. Put -- before any that begins with a dash",
           Form::Texts}},
         runEditorScript},
        {"tool", "List and add editor scripts", "tool list"},
        {"tool list", "List the editor scripts, with what each offers and its parameters", "tool list", {}, listTools},
        {"tool new",
         "Add an editor script",
         "tool new cave --example cave",
         {{"NAME", "Its name in the tools folder, without .lua"}, example},
         addTool}};
}

} // namespace rw::app
