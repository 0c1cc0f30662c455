#pragma once

#include "core/geometry/cell_set.h"
#include "core/issues/issue.h"
#include "core/model/project.h"

#include <filesystem>

/// Editor scripts: the Lua files of a project's `tools` folder. They run on a copy of the project, on any thread.
namespace rw::tools {

/// What a script is told of where it runs, and how it is heard. Any part may be left out.
struct Host {
    std::filesystem::path issues; ///< The project's database.
    std::function<void(const std::string& line)> print;
    std::function<void(const std::string& text)> progress;
    std::function<bool()> goesOn; ///< Asked often. Once it says no, the script fails.

    // What is selected in the window.
    std::string room;
    std::vector<Id> objects;
    Rect cells;
};

/// What a script has done. None of it is kept until it is applied.
struct Outcome {
    struct IssueChange {
        int number = 0; ///< 0 to file a new one.
        std::function<void(Issue&)> change;
    };

    Project project;
    std::vector<IssueChange> issues{};

    /// All or none, once the project has been accepted.
    Result<> writeIssues(const std::filesystem::path& database) const;
};

} // namespace rw::tools
