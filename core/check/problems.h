#pragma once

#include "core/layout/scene.h"

namespace rw {

struct Problem;

/// An edit that ends a problem.
struct Fix {
    std::string name; ///< Empty if there is none.
    std::function<Result<Project>(const Project&, IdSource&)> apply;
    bool safe = false; ///< It loses nothing, and takes no decision from the designer.
    /// Ends many problems of its kind for about the cost of one. Null where `apply` is cheap.
    Result<Project> (*applyToAll)(const Project&, std::span<const Problem>, IdSource&) = nullptr;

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
    Fix otherFix;           ///< Where there is a choice of two.
    std::string check;      ///< The name of the check that found it.
    std::string script;     ///< If that is where to look,
    int line = 0;           ///< and at which line.
    bool isInTools = false; ///< That script is an editor script.

    /// What silences it, in the project's settings.
    std::string key() const { return check + (subject ? " in " + subject->name : "") + ": " + message; }
    bool operator==(const Problem&) const = default;
};

inline constexpr EnumNames<Problem::Severity, 2> severityWords{{"error", "warning"}};

using Problems = std::vector<Problem>;

/// Refuses bytes that are not a whole image. The core cannot decode any, so whoever checks a project supplies this.
using ImageCheck = Result<> (*)(const std::string& bytes);

/// Runs every check, and leaves out what is silenced. Errors come first.
Problems findProblems(const Project& project, ImageCheck checkImage = nullptr);
/// Only the errors, which is quicker.
Problems findErrors(const Project& project, ImageCheck checkImage);
/// For work that goes on in spite of them, and must say so.
Warnings errorsAsWarnings(const Problems& problems);

Project withSilenced(const Project& project, const Problem& problem);

struct Fixed {
    Project project;
    Problems problems; ///< Those that were fixed.
};
/// Applies the safe fixes, until none is left that helps.
Fixed withSafeFixes(const Project& project, IdSource& ids);

/// A cell that refers to a row that is not there.
struct DanglingCell {
    std::string table;
    std::size_t row;
    std::size_t column;
    std::string cause;
};
std::vector<DanglingCell> danglingCells(const Project& project);

} // namespace rw
