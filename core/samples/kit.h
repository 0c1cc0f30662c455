#pragma once

#include "core/model/project.h"

namespace rw {

/// One of the mechanics that come with the program.
struct KitScript {
    std::string name;
    std::string summary;
    std::string text;
};

/// In the order of their names.
const std::vector<KitScript>& kitScripts();

/// The examples of editor scripts, likewise.
const std::vector<KitScript>& exampleTools();
/// A copy of one of those; with none named, a command that does next to nothing.
Result<Project> addEditorScript(const Project& project, const std::string& name, const std::string& example);

/// Copies one into the project under a name, with a class of that name unless there is one, or an actor.
Result<Project> addFromKit(const Project& project, const std::string& kitName, const std::string& name);
/// Copies one without a class, if the kit has that name and the project lacks it.
Project withKitScript(const Project& project, const std::string& name);
/// Adds a script that does nothing yet, with a class in the same way.
Result<Project> addBlankScript(const Project& project, const std::string& name);

} // namespace rw
