#pragma once

#include "core/check/problems.h"
#include "core/issues/pins.h"
#include "core/issues/tracker.h"

namespace rw {

/// Issues as other files, and other files as issues.

/// `whole` adds the attachments, and with them it can be read back.
Json issueAsJson(const Issue& issue, const PinFinder& pins, bool whole);
std::string issuesAsCsv(const std::vector<Issue>& issues, const PinFinder& pins);
std::string issuesAsMarkdown(const std::vector<Issue>& issues, const PinFinder& pins);

enum class IssueFormat { Json, Csv, Markdown };
inline constexpr EnumNames<IssueFormat, 3> issueFormatWords{{"json", "csv", "markdown"}};
/// By its extension; JSON if that says nothing.
IssueFormat issueFormatOf(const Path& file);
Result<std::string> exportIssues(Tracker& tracker, const Project& project, IssueFormat format);

/// A file of `i.name = "..."` and the like. It is read as data, and never run.
Result<Issue> readLuaIssue(std::string_view text, Warnings& warnings);

struct IssueChanges {
    std::size_t added = 0;
    std::size_t changed = 0;
    std::size_t closed = 0;
    Warnings warnings;

    /// "2 added, 1 changed, 0 closed".
    std::string text() const { return fmt::format("{} added, {} changed, {} closed", added, changed, closed); }
};

/// From an export's JSON, or a folder of numbered Lua files. Issues that are there already are updated, and keep what
/// has been logged since.
Result<IssueChanges> importIssues(Tracker& tracker, const Path& source);

inline const std::string conflictLabel = "conflict";
/// Brings into `ours` what `theirs` has changed since `base`, by permanent id, and renumbers a clash. Where both have
/// changed one field, ours stays, theirs is logged, and the issue is labelled. Returns the places of those.
Result<std::vector<std::string>> mergeIssues(Tracker& base, Tracker& ours, Tracker& theirs);

inline const std::string unmergedLabel = "unmerged";
/// Files an issue with that label, which says that the other side's issues are not in this database, and why.
Result<> noteFailedMerge(Tracker& ours, const Error& why);
/// An error if the database is damaged, and for each open issue with that label.
Problems issueProblems(Tracker& tracker);

struct Todo {
    int line;
    std::string text;
    std::optional<int> priority;

    bool operator==(const Todo&) const = default;
};
/// The TODO comments of a source file, whose name says how its comments begin.
std::vector<Todo> findTodos(std::string_view text, const Path& name);
/// Makes the issues of a folder's comments agree with them.
Result<IssueChanges> scanTodos(Tracker& tracker, const Path& folder);

/// Counts the project's rooms and objects for today's point of the chart, if it has issues.
Result<> noteSize(Tracker& tracker, const Project& project);

} // namespace rw
