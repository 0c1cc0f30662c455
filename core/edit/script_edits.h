#pragma once

#include "core/model/project.h"

namespace rw {

/// Adds the script, or replaces its text.
Project withScript(const Project& project, const std::string& name, std::string text,
                   const ScriptFolder& kind = gameScripts);
Result<Project> newScript(const Project& project, const std::string& name, std::string text,
                          const ScriptFolder& kind = gameScripts);
/// The classes, actors and layers that had it keep it.
Result<Project> renameScript(const Project& project, const std::string& name, const std::string& newName);
/// Export targets of its name follow.
Result<Project> renameTool(const Project& project, const std::string& name, const std::string& newName);
Result<Project> removeScript(const Project& project, const std::string& name);

enum class ScriptOwner { Class, Layer };
/// Gives a script to a class or an actor, or to every layer of a name. No name takes that back.
Result<Project> bindScript(const Project& project, ScriptOwner kind, const std::string& owner,
                           const std::string& script);
/// For a class or an actor that has been renamed.
Project withScriptKept(const Project& project, const std::string& owner, const std::string& newName);

Result<> checkNewAction(const PlaySettings& play, const std::string& name);

inline const std::string eventsTable = "Events";
/// Replaces the commands of a row of Events, which is added if need be.
Result<Project> withEventCommands(const Project& project, const std::string& event, const Json& commands,
                                  IdSource& ids);
std::optional<std::size_t> rowOfEvent(const Project& project, const std::string& event);

/// Whether a script or an event may take the player to a room that no link or portal leads to.
bool travelsByScript(const Project& project);

} // namespace rw
