#include "app/command.h"
#include "core/edit/script_edits.h"
#include "core/samples/kit.h"
#include "core/samples/script_api.h"

namespace rw::app {

namespace {

Result<> listKit(const Arguments& /*arguments*/)
{
    for (const KitScript& script : kitScripts())
        fmt::print("{:<17}{}\n", script.name, script.summary);
    return {};
}

Result<Project> addScript(const Project& project, const Arguments& arguments)
{
    return arguments.has("--kit") ? addFromKit(project, arguments.text("--kit"), arguments.text("NAME"))
                                  : addBlankScript(project, arguments.text("NAME"));
}

Result<Project> giveScript(const Project& project, const Arguments& arguments)
{
    const bool toLayer = arguments.has("--layer");
    return bindScript(withKitScript(project, arguments.text("[NAME]")),
                      toLayer ? ScriptOwner::Layer : ScriptOwner::Class,
                      arguments.text(toLayer ? "--layer" : "--class"), arguments.text("[NAME]"));
}

std::string checkOneOwner(const Arguments& arguments)
{
    return arguments.has("--class") == arguments.has("--layer") ? "give one of --class and --layer" : "";
}

template <std::string (*text)(ScriptApi)>
Result<> printText(const Arguments& arguments)
{
    fmt::print("{}", text(arguments.has("--editor") ? ScriptApi::Editor : ScriptApi::Game));
    return {};
}

} // namespace

Commands scriptCommands()
{
    const Parameter forEditor{"--editor", "That of editor scripts, and not of game scripts", Form::Flag};
    return {{"script", "Add game scripts, and give them to classes and layers", "script new lever"},
            {"script kit", "List the mechanics that come with Roomwright", "script kit", {}, listKit},
            {"script new",
             "Add a script, and a class of its name",
             "script new spikes --kit hazard",
             {{"NAME", "Its name in the scripts folder, without .lua"},
              {"--kit", "Copy this one from the kit", Form::Text, "NAME"}},
             addScript},
            {"script give",
             "Give a script to a class, an actor or a layer, without changing any room",
             "script give hazard --layer Lava",
             {{"[NAME]", "A script of the project or of the kit; with none, it is taken back"},
              {"--class", "A class, or a row of ActorStats", Form::Text, "NAME"},
              {"--layer", "Every layer of this name", Form::Text, "NAME"}},
             giveScript,
             checkOneOwner},
            {"script annotations",
             "Print the API's annotations, for the Lua language server",
             "script annotations",
             {forEditor},
             printText<scriptAnnotations>},
            {"script reference",
             "Print the API's reference, as Markdown",
             "script reference",
             {forEditor},
             printText<scriptReference>}};
}

} // namespace rw::app
