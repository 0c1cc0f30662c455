#include "runtime-preview/scripting/script_problems.h"

#include "core/base/text.h"
#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/scripting/declarations.h"
#include "runtime-preview/scripting/machine.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace rw::runtime {

namespace {

struct ScriptChecker {
    const Project& project;
    const std::function<std::string(const std::string&)>& faultOfAbility;
    Stage stage{Resolver(project)};
    std::set<std::string> used{};
    Problems problems{};

    std::string faultOfField(const ScriptField& field, const Value& value) const
    {
        const Rules& rules = stage.rules();
        const std::string text = jsonOf(value).text();
        if (value.isNil() || value == field.usual)
            return {};
        if ((field.type == "number" && !value.number()) || (field.type == "boolean" && !value.as<bool>()))
            return fmt::format("{} is not a {}", textOf(value), field.type);
        if (!field.choices.empty() && std::ranges::count(field.choices, text) == 0)
            return fmt::format("'{}' is not one of {}", text, fmt::join(field.choices, ", "));
        const bool isMissing = field.type == "sound"   ? !rules.soundNamed(text)
                               : field.type == "item"  ? !rules.items.contains(text)
                               : field.type == "event" ? !rules.events.contains(text)
                                                       : field.type == "room" && !project.room(text);
        return text.empty()              ? ""
               : field.type == "ability" ? faultOfAbility(text)
               : isMissing               ? fmt::format("there is no {} '{}'", field.type, text)
                                         : "";
    }

    void checkObject(const std::string& room, const Marker& marker, const std::string& script)
    {
        const Subject subject{Subject::Kind::Room, room};
        const std::size_t before = problems.size();
        const auto note = [&](const std::string& fault) {
            problems.push_back({.message = fmt::format("The {} in '{}' at {:.0f},{:.0f}: {}", marker.source->className,
                                                       room, marker.box.x, marker.box.y, fault),
                                .subject = subject,
                                .object = marker.source->object,
                                .check = "scripts"});
        };
        const Machine::Module& module = stage.machine().module(script);
        for (const ScriptField& field : module.fields) {
            if (const std::string fault = faultOfField(field, marker.source->props[field.name]); !fault.empty())
                note(fmt::format("in '{}', {}", field.name, fault));
        }
        if (module.error || problems.size() > before)
            return;
        const Result<std::optional<Declaration>> declared = readDeclaration(stage, script, marker.source->props);
        if (!declared)
            note(declared.error().text());
        else if (*declared && (*declared)->leadsTo && !arrivalAt(stage, *(*declared)->leadsTo, subject, 0))
            note(whyNoArrival(project, *(*declared)->leadsTo));
    }

    void checkRoom(const Room& room)
    {
        const Markers markers =
            markersOf({}, {stage.resolver().room(room.name), Rect::at({}, room.pixelSize())}, {}, &project);
        for (const Marker::Kind kind : {Marker::Kind::Scripted, Marker::Kind::Spawn}) {
            for (const Marker& marker : markers[static_cast<std::size_t>(kind)]) {
                if (const std::string script = scriptOf(stage.rules(), marker); !script.empty()) {
                    used.insert(script);
                    checkObject(room.name, marker, script);
                }
            }
        }
    }

    void warn(const std::string& script, int line, const std::string& cause)
    {
        problems.push_back({.severity = Problem::Severity::Warning,
                            .message = Error{cause, scriptFile(script), line}.text(),
                            .check = "scripts",
                            .script = script,
                            .line = line});
    }

    /// Only names that are spelled out can be seen.
    void checkSounds(const std::string& name, const Script& script)
    {
        for (int line = 1; std::string_view text : split(script.text, '\n')) {
            text = text.substr(0, text.find("--"));
            for (const std::string_view call : {"game.sound(\"", "game.music(\""}) {
                const std::size_t at = text.find(call);
                const std::string_view rest = at == std::string_view::npos ? "" : text.substr(at + call.size());
                const std::string_view sound = rest.substr(0, rest.find('"'));
                if (!sound.empty() && rest.substr(sound.size()).starts_with("\")") && !stage.rules().soundNamed(sound))
                    warn(name, line, fmt::format("there is no sound '{}'", sound));
            }
            ++line;
        }
    }

    void checkScript(const std::string& name, const Script& script)
    {
        // One that fails only for a library that it needs is not at fault.
        const Machine::Module& module = stage.machine().module(name);
        if (module.error && module.error->file == scriptFile(name))
            problems.push_back(
                {.message = module.error->text(), .check = "scripts", .script = name, .line = module.error->line});
        const auto isItsActor = [&name](const ActorKind& kind) { return kind.script == name && !kind.isObject; };
        const auto isItsClass = [&](const auto& each) { return project.scriptOf(each.first) == name; };
        if (isBehaviour(name) && !used.contains(name) && std::ranges::none_of(stage.rules().actors, isItsActor)
            && std::ranges::none_of(project.settings->classes, isItsClass) && !project.scriptsMention('"' + name + '"')
            && !project.scriptsMention('\'' + name + '\''))
            warn(name, 0, "no class, actor, layer or other script has it");
        checkSounds(name, script);
    }
};

} // namespace

Problems scriptProblems(const Project& project, const std::function<std::string(const std::string&)>& faultOfAbility)
{
    if (project.scripts.empty())
        return {};
    ScriptChecker checker{project, faultOfAbility};
    for (const auto& [name, room] : project.rooms)
        checker.checkRoom(*room);
    for (const auto& [name, script] : project.scripts)
        checker.checkScript(name, *script);
    return std::move(checker.problems);
}

} // namespace rw::runtime
