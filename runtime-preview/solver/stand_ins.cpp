#include "runtime-preview/solver/stand_ins.h"

#include "runtime-preview/gameplay/contact.h"
#include "runtime-preview/gameplay/event_commands.h"

#include <algorithm>

namespace rw::runtime {

namespace {

void addStandIns(Stage& stage, Markers& markers)
{
    const auto listOf = [&markers](Marker::Kind kind) -> std::vector<Marker>& {
        return markers[static_cast<std::size_t>(kind)];
    };
    for (const Marker& object : listOf(Marker::Kind::Scripted)) {
        const std::optional<Declaration> declared = declarationOf(stage, object);
        if (!declared)
            continue;
        const Box box = boxOfObject(object, stage.rules());
        const auto shared = std::make_shared<const Declaration>(*declared);
        if (declared->blocks)
            listOf(Marker::Kind::Door)
                .push_back(
                    {.kind = Marker::Kind::Door,
                     .id = Random::mixed(object.id),
                     .box = box,
                     .subject = keyOfCondition(declared->opensWhen.empty() ? "never,!never" : declared->opensWhen),
                     .declared = shared});
        if (declared->acts())
            listOf(Marker::Kind::Trigger)
                .push_back({.kind = Marker::Kind::Trigger,
                            .id = Random::mixed(object.id + 1),
                            .box = box.grown(declared->blocks && !declared->onUse ? 0.5 : 0),
                            .outline = object.outline,
                            .declared = shared});
    }
}

/// Empty if all that it does is declared.
std::string unknownOf(Stage& stage, const std::string& script, const Value& props, std::string_view conditions)
{
    const Result<std::optional<Declaration>> declared = readDeclaration(stage, script, props);
    return !declared    ? declared.error().text()
           : !*declared ? scriptFile(script) + " does not say what it needs and gives"
           : (*declared)->isPartial
                   || (!(*declared)->changes.empty() && conditions.find((*declared)->changes) != std::string_view::npos)
               ? scriptFile(script) + " can do more than it tells the solver"
               : "";
}

} // namespace

void useStandIns(Stage& stage)
{
    stage.amendMarkers = [&stage](Markers& markers) {
        // These open to anyone.
        if (stage.rules().isFirstPerson())
            std::erase_if(markers[static_cast<std::size_t>(Marker::Kind::Door)],
                          [](const Marker& door) { return door.subject.empty(); });
        if (stage.rules().hasScripts)
            addStandIns(stage, markers);
    };
}

std::vector<Declaration> allDeclarations(Stage& stage)
{
    std::vector<Declaration> all;
    if (!stage.rules().hasScripts)
        return all;
    for (const auto& [name, room] : stage.project().rooms) {
        const Markers markers =
            markersOf({}, {stage.resolver().room(name), Rect::at({}, room->pixelSize())}, {}, &stage.project());
        for (const Marker::Kind kind : {Marker::Kind::Scripted, Marker::Kind::Spawn}) {
            for (const Marker& marker : markers[static_cast<std::size_t>(kind)]) {
                if (std::optional<Declaration> declared = declarationOf(stage, marker))
                    all.push_back(std::move(*declared));
            }
        }
    }
    return all;
}

std::vector<std::string> unknownsOf(Stage& stage, std::span<const std::pair<const Level*, int>> rooms,
                                    std::string_view conditions)
{
    std::set<std::string> unknowns;
    for (const std::string& script : {std::string(gameScript), stage.rules().actors[0].script}) {
        if (stage.project().scripts.contains(script))
            unknowns.insert(unknownOf(stage, script, {}, conditions));
    }
    // Scripts also run in the rooms that those are linked to.
    std::set<std::pair<const Level*, int>> live;
    for (const auto& [level, room] : stage.rules().hasScripts ? rooms : rooms.first(0)) {
        live.emplace(level, room);
        for (const std::size_t exit : level->room(room).exits)
            live.emplace(level, static_cast<int>(exit));
    }
    for (const auto& [level, room] : live) {
        for (const Marker::Kind kind : {Marker::Kind::Scripted, Marker::Kind::Spawn}) {
            for (const Marker& marker : level->markers(room, kind)) {
                if (const std::string script = scriptOf(stage.rules(), marker); !script.empty())
                    unknowns.insert(unknownOf(stage, script, marker.source->props, conditions));
            }
        }
    }
    for (const auto& [id, event] : stage.rules().events) {
        int choices = 0;
        for (const Json& command : event["script"].items()) {
            if (commandName(command) == "GO_TO")
                unknowns.insert(fmt::format("the event '{}' sends the player elsewhere", id));
            if (commandName(command) == "CHOICE" && choices++ > 0 && !commandArgument(command, 1).empty())
                unknowns.insert(fmt::format("the event '{}' offers choices, of which only the first is tried", id));
        }
    }
    unknowns.erase("");
    return {unknowns.begin(), unknowns.end()};
}

} // namespace rw::runtime
