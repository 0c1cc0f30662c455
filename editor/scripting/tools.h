#pragma once

#include "core/check/problems.h"
#include "editor/scripting/tool_run.h"
#include "exporters/export.h"

namespace rw::tools {

class Session;

/// Something that a command or a generator asks for.
struct Parameter {
    enum class Type { Integer, Number, Text, Flag, Choice, Room, Terrain };

    std::string name;
    std::string title;
    Type type = Type::Text;
    Json initial;
    std::optional<double> least;
    std::optional<double> most;
    std::vector<std::string> choices; ///< Of a room or a terrain type, those that the project has.

    Result<Json> parse(std::string_view typed) const;
    bool operator==(const Parameter&) const = default;
};

/// What an editor script offers. One that returns no table is a command with no parameters.
struct Tool {
    std::string name;
    std::string title;
    std::vector<Parameter> parameters{}; ///< A generator's begin with `seed`, `columns` and `rows`.
    bool isCommand = false;
    bool isCheck = false;
    bool isGenerator = false;
    bool isFormat = false;
    std::optional<Error> error{}; ///< Then it offers nothing.

    bool operator==(const Tool&) const = default;
};

Tool describeTool(const Project& project, const std::string& name);
/// Those directly in `tools`, in the order of their names. The ones in its folders are for `require`.
std::vector<Tool> toolsOf(const Project& project);

/// A script's text, and the file that its errors name.
struct Source {
    std::string file;
    std::string text;

    /// It is empty if the project has no such script.
    static Source of(const Project& project, const std::string& name);
};

/// As `roomwright run` does. A plain script has the words as its arguments. For a table they are its parameters, each
/// `NAME=VALUE`, and its command is run; or else its generator, for the room that `name` gives.
Result<Outcome> runScript(const Project& project, const Source& source, const std::vector<std::string>& words,
                          const Host& host);

enum class Asked { Yes, No };
/// Adds a room, and has a generator fill it. If nobody asked for it, as for a preview, it has a budget.
Result<Outcome> runGenerator(const Project& project, const Source& source, const std::string& room,
                             const std::vector<std::string>& words, const Host& host, Asked asked);

/// Those problems, with what the project's checks report and what is wrong with its editor scripts. Errors come first.
Problems withToolProblems(Problems problems, const Project& project, const Host& host = {});
/// Applies the fixes that checks have marked as safe.
Fixed withToolFixes(Fixed fixed, const Host& host = {});

/// The built-in formats, and then the project's own.
ExportFormats exportFormatsOf(const Project& project, const Host& host = {});

/// Every field and function of the API, as `Room.name`.
std::vector<std::string> apiNames();

/// Runs lines against one project after another. Globals last from line to line.
class Console {
public:
    /// What the line gives is printed.
    Result<Outcome> run(const Project& project, const std::string& line, const Host& host);

private:
    std::shared_ptr<Session> m_session;
};

} // namespace rw::tools
