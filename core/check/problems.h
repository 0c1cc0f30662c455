#pragma once

#include "core/layout/scene.h"

namespace rw {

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

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Runs every check. Errors come first.
Problems findProblems(const Project& project);

/// For work that goes on in spite of them, and must say so.
Warnings errorsAsWarnings(const Problems& problems);

/// A cell that refers to a row that is not there.
struct DanglingCell {
    std::string table;
    std::size_t row;
    std::size_t column;
    std::string cause;
};
std::vector<DanglingCell> danglingCells(const Project& project);

// Each check is a file of its own, and a line in the table in problems.cpp.
void checkLooseAttachments(const Project& project, Problems& problems);
void checkOverlaps(const Project& project, Problems& problems);
void checkLayoutReferences(const Project& project, Problems& problems);
void checkWorldReferences(const Project& project, Problems& problems);
void checkPortalTargets(const Project& project, Problems& problems);
void checkRoomReferences(const Project& project, Problems& problems);
void checkObjectReferences(const Project& project, Problems& problems);
void checkRowReferences(const Project& project, Problems& problems);
void checkCellValues(const Project& project, Problems& problems);
void checkBiomes(const Project& project, Problems& problems);
void checkMissingFiles(const Project& project, Problems& problems);

} // namespace rw
