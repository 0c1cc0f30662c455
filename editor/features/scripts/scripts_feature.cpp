#include "editor/features/scripts/scripts_feature.h"

#include "core/edit/registry_edits.h"
#include "core/edit/script_edits.h"
#include "core/registry/game_tables.h"
#include "core/render/qt_types.h"
#include "core/samples/kit.h"
#include "editor/api/registrar.h"
#include "editor/features/scripts/event_page.h"
#include "editor/features/scripts/script_page.h"
#include "editor/features/scripts/script_parts.h"
#include "editor/ui/tr.h"
#include "editor/ui/words.h"

namespace rw::editor {

namespace {

/// With no name from the kit, it is a blank one.
void askForNewScript(EditorContext& editor, const std::string& kitName)
{
    const std::string offered = kitName.empty() || editor.document.project().scripts.contains(kitName) ? "" : kitName;
    editor.messages.prompt(
        Tr::tr("New script, for the class or actor named:"), toQt(offered),
        [&editor, kitName](const std::string& name) {
            const Project& project = editor.document.committed();
            if (!editor.document.apply(Tr::tr("New script %1").with(name), kitName.empty()
                                                                               ? addBlankScript(project, name)
                                                                               : addFromKit(project, kitName, name)))
                return;
            if (kitName.empty())
                editor.tabs.show("script", name);
            else
                editor.messages.inform(
                    Tr::tr("Place a '%1' from the Objects palette. Its script is yours to change").with(name));
        });
}

std::vector<Row> scriptMenu(EditorContext& editor, const std::string& name)
{
    const auto rename = [&editor, name] {
        editor.messages.prompt(Tr::tr("Rename the script"), toQt(name), [&editor, name](const std::string& newName) {
            editor.document.apply(Tr::tr("Rename %1").with(scriptFile(name)),
                                  renameScript(editor.document.committed(), name, newName));
        });
    };
    return {menuRow(Tr::tr("Rename…"), rename),
            menuRow(Tr::tr("Delete from Project"), [&document = editor.document, name] {
                document.apply(Tr::tr("Delete %1").with(scriptFile(name)), removeScript(document.committed(), name));
            })};
}

std::vector<Row> matchingLines(EditorContext& editor, const QString& words, const ScriptFolder& folder, const char* tab)
{
    constexpr std::size_t most = 20;
    std::vector<Row> rows;
    for (const auto& [name, script] : words.size() < 3 ? ByName<Script>() : editor.document.project().*folder.scripts) {
        const QStringList lines = toQt(script->text).split('\n');
        for (int line = 1; line <= lines.size() && rows.size() < most; ++line) {
            if (lines[line - 1].contains(words, Qt::CaseInsensitive))
                rows.push_back({.look = {.label = lines[line - 1].simplified(),
                                         .detail = Phrase("%1.lua:%2").with(name, line),
                                         .iconName = "code"},
                                .click = [&editor, place = TabLocation{tab, name, std::to_string(line)}] {
                                    editor.navigator.reveal(place);
                                }});
        }
    }
    return rows;
}

void addScriptActions(Registrar& add, EditorContext& editor)
{
    const Needs need(editor);
    const auto editGameScript = [&editor] {
        const Project& project = editor.document.committed();
        if (project.scripts.contains(gameScript)
            || editor.document.apply(Tr::tr("New script %1").with(gameScript), addBlankScript(project, gameScript)))
            editor.tabs.show("script", gameScript);
    };
    const auto newEvent = [&editor] {
        editor.messages.prompt(Tr::tr("New event, named:"), "", [&editor](const std::string& name) {
            IdSource ids = IdSource::random();
            const Project& project = editor.document.committed();
            if (rowOfEvent(project, name)
                || editor.document.apply(Tr::tr("New event %1").with(name),
                                         withEventCommands(project, name, Json::array(), ids)))
                editor.tabs.show("event", name);
        });
    };
    add.actions(
        {Menu::Play, 50},
        {{"scripts.new", Tr::tr("New Script…"), "code", {}, [&editor] { askForNewScript(editor, ""); }, need.project},
         {"scripts.game", Tr::tr("Edit the Game's Own Script"), "", {}, editGameScript, need.project},
         {"scripts.event", Tr::tr("New Event…"), "bolt", {}, newEvent, need.project}});
    const auto editCues = [&editor] {
        IdSource ids = IdSource::random();
        const Project& project = editor.document.committed();
        if (project.registry(soundsTable)
            || editor.document.apply(Tr::tr("New table %1").with(soundsTable), addTable(project, soundsTable, ids)))
            editor.navigator.reveal(CellLocation{soundsTable});
    };
    add.actions({Menu::Assets, 10}, {{"sounds.cues", Tr::tr("Sound Cues"), "sound", {}, editCues, need.project}});
    std::vector<ActionDefinition> kit;
    for (const KitScript& script : kitScripts())
        kit.push_back({"kit." + toQt(script.name),
                       Tr::tr("Add a %1…").with(toQt(script.name).replace('_', ' ')),
                       "",
                       {},
                       [&editor, name = script.name] { askForNewScript(editor, name); },
                       need.project});
    add.actions({Menu::Play, 51, Tr::tr("Kit of Mechanics")}, std::move(kit));
}

} // namespace

void registerScripts(Registrar& add, EditorContext& editor)
{
    addScriptActions(add, editor);
    addScriptInspectors(add, editor);
    add.tab(
        {.kind = "script",
         .icon = "code",
         .qml = "ScriptTab.qml",
         .make =
             [&editor](const std::string& name) { return std::make_unique<ScriptPage>(editor, name, ScriptApi::Game); },
         .help = "scripts.md"});
    add.tab(
        {.kind = "tool",
         .icon = "wand",
         .qml = "ScriptTab.qml",
         .make = [&editor](
                     const std::string& name) { return std::make_unique<ScriptPage>(editor, name, ScriptApi::Editor); },
         .help = "editor-scripts.md"});
    add.tab({.kind = "event",
             .icon = "bolt",
             .qml = "EventTab.qml",
             .make = [&editor](const std::string& name) { return std::make_unique<EventPage>(editor, name); },
             .help = "mechanics.md"});
    const auto scriptRows = [&editor] {
        std::vector<Row> rows;
        for (const auto& [name, script] : editor.document.project().scripts)
            rows.emplace_back(tabRow(editor, "script", name, name, "code")).menu = [&editor, own = name] {
                return scriptMenu(editor, own);
            };
        return rows;
    };
    add.projectSection(
        {55, "Scripts", Tr::tr("Scripts"), Tr::tr("script"), scriptRows, {"scripts.new", "scripts.game"}});
    add.searchSource([&editor](const QString& words) { return matchingLines(editor, words, gameScripts, "script"); });
    add.searchSource([&editor](const QString& words) { return matchingLines(editor, words, editorScripts, "tool"); });
}

} // namespace rw::editor
