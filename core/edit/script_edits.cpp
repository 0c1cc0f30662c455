#include "core/edit/script_edits.h"

#include "core/edit/lookup.h"

#include "core/base/text.h"
#include "core/edit/registry_edits.h"
#include "core/model/names.h"

namespace rw {
namespace {

Project withPlaySettings(const Project& project, const std::function<void(PlaySettings&)>& change)
{
    Settings settings = *project.settings;
    change(settings.play);
    std::erase_if(settings.play.classScripts, [](const auto& each) { return each.first == each.second; });
    return settings == *project.settings ? project : project.with(std::move(settings));
}

Result<> checkHasScript(const Project& project, const std::string& name)
{
    return project.scripts.contains(name) ? Result<>() : fail("there is no script '{}'", name);
}

} // namespace

Project withScript(const Project& project, const std::string& name, std::string text, const ScriptFolder& kind)
{
    Project changed = project;
    changed.*kind.scripts = (project.*kind.scripts).with(name, Script{std::move(text)});
    return changed;
}

Result<Project> newScript(const Project& project, const std::string& name, std::string text, const ScriptFolder& kind)
{
    for (const std::string_view part : split(name, '/'))
        RW_CHECK(checkName(part));
    if (const std::string* other = findIgnoringCase(project.*kind.scripts, name))
        return fail("there is already a script named '{}'", *other);
    return withScript(project, name, std::move(text), kind);
}

Result<Project> renameTool(const Project& project, const std::string& name, const std::string& newName)
{
    RW_TRY(const Script* old, lookUp(project.tools, name, "the project", "editor script"));
    Settings settings = *project.settings;
    for (ExportTarget& target : settings.exports)
        target.format = target.format == name ? newName : target.format;
    Project without = project.with(std::move(settings));
    without.tools = project.tools.without(name);
    return newScript(without, newName, old->text, editorScripts);
}

Result<Project> renameScript(const Project& project, const std::string& name, const std::string& newName)
{
    RW_CHECK(checkHasScript(project, name));
    Project without = project;
    without.scripts = project.scripts.without(name);
    RW_TRY(const Project renamed, newScript(without, newName, (*project.scripts.find(name))->text));
    return withPlaySettings(renamed, [&](PlaySettings& play) {
        if (isBehaviour(name) && isBehaviour(newName))
            play.classScripts.try_emplace(name, name);
        for (auto* bindings : {&play.classScripts, &play.layerScripts}) {
            for (auto& [owner, script] : *bindings)
                script = script == name ? newName : script;
        }
    });
}

Result<Project> removeScript(const Project& project, const std::string& name)
{
    RW_CHECK(checkHasScript(project, name));
    Project without = project;
    without.scripts = project.scripts.without(name);
    return withPlaySettings(without, [&](PlaySettings& play) {
        for (auto* bindings : {&play.classScripts, &play.layerScripts})
            std::erase_if(*bindings, [&](const auto& each) { return each.second == name; });
    });
}

Result<Project> bindScript(const Project& project, ScriptOwner kind, const std::string& owner,
                           const std::string& script)
{
    if (owner.empty())
        return fail("a script can be given only to a class or layer that has a name");
    RW_CHECK(script.empty() ? Result<>() : checkHasScript(project, script));
    if (!isBehaviour(script))
        return fail("'{}' is the game's own script or a library, and not a behaviour", script);
    return withPlaySettings(project, [&](PlaySettings& play) {
        auto& bindings = kind == ScriptOwner::Class ? play.classScripts : play.layerScripts;
        bindings[owner] = script;
        if (script.empty())
            bindings.erase(owner);
    });
}

Project withScriptKept(const Project& project, const std::string& owner, const std::string& newName)
{
    const std::string script = project.scriptOf(owner);
    return script.empty() ? project : withPlaySettings(project, [&](PlaySettings& play) {
        play.classScripts.erase(owner);
        play.classScripts[newName] = script;
    });
}

Result<> checkNewAction(const PlaySettings& play, const std::string& name)
{
    if (name.empty() || name.find_first_of(" \t\r\n") != std::string::npos)
        return fail("an action's name must be one word");
    if (std::ranges::count(keyWords, name) > 0 || std::ranges::count(play.actions, name, &GameAction::name) > 0)
        return fail("there is already an action '{}'", name);
    return play.actions.size() < mostOwnActions ? Result<>()
                                                : fail("a game can have {} actions of its own", mostOwnActions);
}

std::optional<std::size_t> rowOfEvent(const Project& project, const std::string& event)
{
    const Registry* events = project.registry(eventsTable);
    const std::optional<std::size_t> column = events ? events->table.findColumn("id") : std::nullopt;
    for (std::size_t row = 0; column && row < events->table.rows.size(); ++row) {
        if (events->table.cell(row, *column).text() == event)
            return row;
    }
    return std::nullopt;
}

Result<Project> withEventCommands(const Project& project, const std::string& event, const Json& commands, IdSource& ids)
{
    const Registry* events = project.registry(eventsTable);
    if (events && !(events->table.findColumn("id") && events->table.findColumn("script")))
        return fail("Events needs the columns 'id' and 'script' for this");
    const std::optional<std::size_t> row = rowOfEvent(project, event);
    return row ? setCell(project, eventsTable, *row, *events->table.findColumn("script"), commands)
               : addRecord(project, eventsTable, Json::object().add("id", event).add("script", commands), ids);
}

bool travelsByScript(const Project& project)
{
    const Registry* events = project.registry(eventsTable);
    return project.scriptsMention("go_to") || (events && events->table.text().find("\"GO_TO\"") != std::string::npos);
}

} // namespace rw
