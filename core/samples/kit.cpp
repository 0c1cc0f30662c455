#include "core/samples/kit.h"

#include "core/edit/script_edits.h"
#include "core/registry/game_tables.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace rw {

namespace {

Project withClassFor(const Project& project, const std::string& name, const std::string& kitName)
{
    static const std::map<std::string, std::pair<Color, Size>> looks{{"checkpoint", {{94, 214, 128}, {1, 2}}},
                                                                     {"chest", {{205, 150, 70}, {1, 1}}},
                                                                     {"collectible", {{255, 214, 80}, {0, 0}}},
                                                                     {"conveyor", {{120, 130, 150}, {4, 1}}},
                                                                     {"crumbling_block", {{190, 160, 120}, {1, 1}}},
                                                                     {"doorway", {{170, 120, 230}, {1, 2}}},
                                                                     {"falling_block", {{150, 120, 110}, {1, 1}}},
                                                                     {"gate", {{110, 150, 220}, {1, 3}}},
                                                                     {"hazard", {{235, 80, 80}, {1, 1}}},
                                                                     {"pushable_block", {{170, 140, 90}, {1, 1}}},
                                                                     {"sign", {{220, 200, 160}, {1, 1}}},
                                                                     {"spring", {{255, 150, 60}, {1, 1}}},
                                                                     {"switch", {{110, 200, 230}, {1, 1}}}};
    const Registry* stats = project.registry(actorStatsTable);
    const auto isIt = [&name](const Json& row) { return row["actor_type"].text() == name; };
    if (!isBehaviour(name) || project.settings->classNamed(name)
        || (stats
            && std::ranges::any_of(gameRecords(stats->table, actorStatsTable).value_or(std::vector<Json>()), isIt)))
        return project;
    const auto [color, tiles] = looks.contains(kitName) ? looks.at(kitName) : std::pair(Color{209, 140, 255}, Size(1));
    const bool fills = kitName.ends_with("_block") || kitName == "conveyor" || kitName == "gate" || kitName == "hazard";
    Settings settings = *project.settings;
    settings.classes[name] = {
        .color = color, .size = tiles * settings.tileSize, .fit = fills ? SpriteFit::Repeat : SpriteFit::Centre};
    return project.with(std::move(settings));
}

std::vector<KitScript> scriptsIn(const QString& folder)
{
    std::vector<KitScript> all;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const std::string text = file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "";
        all.push_back({entry.baseName().toStdString(), text.substr(0, text.find('\n')).erase(0, 3), text});
    }
    return all;
}

} // namespace

const std::vector<KitScript>& kitScripts()
{
    static const std::vector<KitScript> scripts = scriptsIn(":/kit");
    return scripts;
}

const std::vector<KitScript>& exampleTools()
{
    static const std::vector<KitScript> scripts = scriptsIn(":/tools");
    return scripts;
}

Result<Project> addEditorScript(const Project& project, const std::string& name, const std::string& example)
{
    const auto found = std::ranges::find(exampleTools(), example, &KitScript::name);
    if (found == exampleTools().end() && !example.empty())
        return fail("there is no example '{}'", example);
    return newScript(project, name,
                     !example.empty() ? found->text
                     : name.find('/') != std::string::npos
                         ? "local library = {}\n\nreturn library\n"
                         : "for _, room in ipairs(project.rooms()) do\n    print(room.name, #room:objects())\nend\n",
                     editorScripts);
}

Result<Project> addFromKit(const Project& project, const std::string& kitName, const std::string& name)
{
    const auto found = std::ranges::find(kitScripts(), kitName, &KitScript::name);
    if (found == kitScripts().end())
        return fail("the kit has no '{}'", kitName);
    RW_TRY(const Project added, newScript(project, name, found->text));
    return withClassFor(added, name, kitName);
}

Project withKitScript(const Project& project, const std::string& name)
{
    const auto found = std::ranges::find(kitScripts(), name, &KitScript::name);
    return found == kitScripts().end() ? project : newScript(project, name, found->text).value_or(project);
}

Result<Project> addBlankScript(const Project& project, const std::string& name)
{
    const bool isLibrary = name.find('/') != std::string::npos;
    RW_TRY(const Project added,
           newScript(project, name,
                     isLibrary ? "local library = {}\n\nreturn library\n"
                               : "---@type Script\nlocal script = {}\n\nfunction script.start(self)\nend\n\nfunction "
                                 "script.step(self)\nend\n\nreturn script\n"));
    return withClassFor(added, name, "");
}

} // namespace rw
