#include "editor/features/tools/tools_feature.h"

#include "core/edit/script_edits.h"
#include "core/render/qt_types.h"
#include "core/samples/kit.h"
#include "editor/api/registrar.h"
#include "editor/features/tools/generator_page.h"
#include "editor/features/tools/script_runner.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// With no example named, it is a blank one.
void askForNewTool(EditorContext& editor, const std::string& example)
{
    const auto add = [&editor, example](const std::string& name) {
        if (editor.document.apply(Tr::tr("New editor script %1").with(name),
                                  addEditorScript(editor.document.committed(), name, example)))
            editor.tabs.show("tool", name);
    };
    editor.messages.prompt(Tr::tr("New editor script, named:"),
                           editor.document.project().tools.contains(example) ? "" : toQt(example), add);
}

std::vector<Row> toolMenu(EditorContext& editor, const std::string& name)
{
    const auto rename = [&editor, name](const std::string& newName) {
        editor.document.apply(Tr::tr("Rename %1").with(editorScripts.fileOf(name)),
                              renameTool(editor.document.committed(), name, newName));
    };
    const auto remove = [&document = editor.document, name] {
        Project project = document.committed();
        project.tools = project.tools.without(name);
        document.apply(Tr::tr("Delete %1").with(editorScripts.fileOf(name)), project);
    };
    return {
        menuRow(Tr::tr("Rename…"),
                [&editor, name, rename] { editor.messages.prompt(Tr::tr("Rename the script"), toQt(name), rename); }),
        menuRow(Tr::tr("Delete from Project"), remove)};
}

} // namespace

void registerTools(Registrar& add, EditorContext& editor)
{
    auto& runner = add.own<ScriptRunner>(editor);
    const Needs need(editor);
    add.actions({Menu::Tools, 20}, {{"editorScripts.new",
                                     Tr::tr("New Editor Script…"),
                                     "wand",
                                     {},
                                     [&editor] { askForNewTool(editor, ""); },
                                     need.project}});
    std::vector<ActionDefinition> examples;
    examples.reserve(exampleTools().size());
    for (const KitScript& script : exampleTools())
        examples.push_back({"editorScripts.example." + toQt(script.name),
                            Tr::tr("%1 (%2)…").with(toQt(script.summary).section(':', 0, 0), script.name),
                            "",
                            {},
                            [&editor, name = script.name] { askForNewTool(editor, name); },
                            need.project});
    add.actions({Menu::Tools, 21, Tr::tr("Add an Example")}, std::move(examples));

    add.tab({.kind = "generator",
             .icon = "random",
             .qml = "GeneratorTab.qml",
             .make = [&editor, &runner](
                         const std::string& name) { return std::make_unique<GeneratorPage>(editor, runner, name); },
             .help = "editor-scripts.md",
             .reopens = false});
    const auto rows = [&editor] {
        std::vector<Row> all;
        for (const auto& [name, script] : editor.document.project().tools)
            all.emplace_back(tabRow(editor, "tool", name, name, "wand")).menu = [&editor, own = name] {
                return toolMenu(editor, own);
            };
        return all;
    };
    add.projectSection(
        {56, "Editor scripts", Tr::tr("Editor scripts"), Tr::tr("editor script"), rows, {"editorScripts.new"}});
}

} // namespace rw::editor
