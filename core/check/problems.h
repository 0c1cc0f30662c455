#pragma once

#include "core/layout/scene.h"

namespace rw {

/// An edit that ends a problem.
struct Fix {
    std::string name; ///< Empty if there is none.
    std::function<Result<Project>(const Project&)> apply;
    bool safe = false; ///< It loses nothing, and takes no decision from the designer.

    bool operator==(const Fix& other) const { return name == other.name; }
};

/// Something wrong in a project that opens and saves all the same.
struct Problem {
    enum class Severity { Error, Warning };

    Severity severity = Severity::Error;
    std::string message;
    std::optional<Subject> subject; ///< Where to look,
    std::string instance;           ///< and, in a site, at which room;
    std::string table;              ///< or else at which cell.
    std::size_t row = 0;
    std::size_t column = 0;
    std::optional<Point> cell; ///< Of the room.
    Id object;
    Fix fix;
    Fix otherFix;      ///< Where there is a choice of two.
    std::string check; ///< The name of the check that found it.

    /// What silences it, in the project's settings.
    std::string key() const { return check + (subject ? " in " + subject->name : "") + ": " + message; }
    bool operator==(const Problem&) const = default;
};

inline constexpr Spelling<Problem::Severity, 2> severityWords{{"error", "warning"}};

using Problems = std::vector<Problem>;

/// Runs every check, and leaves out what is silenced. Errors come first.
Problems findProblems(const Project& project);
/// Only the errors, which is quicker.
Problems findErrors(const Project& project);
/// For work that goes on in spite of them, and must say so.
Warnings errorsAsWarnings(const Problems& problems);

Project withSilenced(const Project& project, const Problem& problem);

struct Fixed {
    Project project;
    Problems problems; ///< Those that were fixed.
};
/// Applies the safe fixes, until none is left that helps.
Fixed withSafeFixes(const Project& project);

/// A cell that refers to a row that is not there.
struct DanglingCell {
    std::string table;
    std::size_t row;
    std::size_t column;
    std::string cause;
};
std::vector<DanglingCell> danglingCells(const Project& project);

} // namespace rw
