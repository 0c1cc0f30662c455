#pragma once

#include "core/layout/scene.h"
#include "core/model/project.h"
#include "core/store/files.h"
#include "core/store/outputs.h"

/// How a command is described. Only command_line.cpp knows the parser, which is slow to compile.
namespace rw {
class EditIndex;
}

namespace rw::app {

/// What a parameter takes. A value of the wrong form is wrong usage, and never reaches the command.
enum class Form { Text, Texts, Flag, Integer, Positive, Size, Point, Region };

struct Parameter {
    std::string name; ///< `NAME` for an argument, `--name` for an option.
    std::string help;
    Form form = Form::Text;
    std::string valueName; ///< For help, if the form does not say enough.
    std::vector<std::string> choices;
    bool required = false;    ///< Arguments always are, unless their name is in square brackets.
    bool takesOthers = false; ///< Than its choices.
};

template <class Words>
std::vector<std::string> choicesOf(const Words& spelling)
{
    return {spelling.words.begin(), spelling.words.end()};
}

/// Why a value is not of the form; empty if it is.
std::string faultIn(Form form, const std::string& value);

/// Whole numbers between commas; none if any is something else.
std::vector<int> parseIntegers(std::string_view text);

/// What a command was given.
struct Arguments {
    std::string program;
    std::optional<Path> projectFolder; ///< From `-C`.
    std::map<std::string, std::vector<std::string>> values;
    EditIndex* index = nullptr; ///< For a line of a script.

    bool has(const std::string& name) const { return values.contains(name); }
    std::string text(const std::string& name, const std::string& fallback = {}) const;
    int integer(const std::string& name, int fallback) const;
    double number(const std::string& name, double fallback) const;
    std::vector<int> integers(const std::string& name) const { return parseIntegers(text(name)); }
    /// A size or a point.
    Point pair(const std::string& name, Point fallback = {}) const;
    const std::vector<std::string>& texts(const std::string& name) const { return values.at(name); }
};

using Run = Result<> (*)(const Arguments& arguments);
using Edit = Result<Project> (*)(const Project& project, const Arguments& arguments);

struct Command {
    std::string name; ///< One word, or a group's and its own: `site attach`.
    std::string summary;
    std::string example;
    std::vector<Parameter> parameters;
    /// A group has neither. An edit is given the project and has its result saved, and can be a line of `apply`.
    std::variant<std::monostate, Run, Edit> action;
    /// For rules between parameters. Returns what is wrong with the usage, or nothing.
    std::string (*checkUsage)(const Arguments& arguments) = nullptr;
};

using Commands = std::vector<Command>;

// Each is a file in commands/, and a line in the table in command_line.cpp.
Commands editCommands();
Commands newCommands();
Commands importCommands();
Commands roomCommands();
Commands cellCommands();
Commands objectCommands();
Commands siteCommands();
Commands anchorCommands();
Commands worldCommands();
Commands portalCommands();
Commands renameAndDeleteCommands();
Commands applyCommands();
Commands registryCommands();
Commands terrainCommands();
Commands generateCommands();
Commands navigationCommands();
Commands scriptCommands();
Commands runCommands();
Commands playtestCommands();
Commands solveCommands();
Commands mergeCommands();
Commands gitCommands();
Commands checkCommands();
Commands issueCommands();
Commands exportCommands();
Commands renderCommands();
Commands spriteCommands();
Commands atlasCommands();

/// For `render --sprite`.
Result<> renderSprite(const Arguments& arguments);

/// The folder named by `-C`, or the nearest project from the current folder upwards.
Result<Path> projectFolder(const Arguments& arguments);
Result<Project> loadProject(const Arguments& arguments);
/// Loads the project, applies one edit, and saves what it changed.
Result<> editProject(const Arguments& arguments, const std::function<Result<Project>(const Project&)>& edit);

inline const Parameter assignments{"--set", "A property; its value is read as its type, else as JSON, else as text",
                                   Form::Texts, "KEY=VALUE"};
std::string checkAssignments(const Arguments& arguments);
Result<Properties> withAssignments(Properties properties, const Arguments& arguments, const ObjectClass* kind);

/// Of several of that name, the lowest that `suits`.
Result<const Layer*> layerCalled(const Room& room, const std::string& name,
                                 const std::function<bool(const Layer&)>& suits);

/// Those named by `--room`, `--site` and `--world`.
std::vector<Subject> subjectsOf(const Arguments& arguments);
std::string checkOneSubject(const Arguments& arguments);
/// Where this program really is.
Path ownProgram(const Arguments& arguments);
/// For every command that writes files of its own.
inline const Parameter noClobber{
    "--no-clobber", "Refuse to replace a file that someone else wrote or changed, in place of backing it up",
    Form::Flag};
Clobber clobberOf(const Arguments& arguments);
Result<> writeOutputs(const FileBatch& files, const Arguments& arguments);
Result<> writeOutput(const Path& file, std::string bytes, const Arguments& arguments);

inline const Parameter csvEncoding{"--encoding", "Of a CSV file that is not Unicode; windows-1252 by default",
                                   Form::Text, "NAME"};

/// Prints what a command has changed. The change stands even if this cannot be printed, so that is no failure.
void report(const std::string& text);

/// To standard error.
void printWarnings(const Warnings& warnings);

} // namespace rw::app
