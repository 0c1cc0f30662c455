#pragma once

#include "core/issues/issue.h"
#include "core/model/project.h"
#include "core/model/report.h"
#include "core/store/files.h"

namespace rw {

/// It does not read a file that is too large to be one.
Result<Report> readReportFile(const Path& file);

/// Without the cells that the project does not have. One of another game is refused. `gameVersion` is the project's
/// now.
Result<Report> reportFor(const Project& project, const std::string& gameVersion, Report report);

/// With its run, and a pin where that ended. One report always gives the same id. `gameVersion` is the project's now.
Issue issueOfReport(const Project& project, const std::string& gameVersion, const Report& report);

/// How many players did something in each cell.
struct HeatMap {
    struct Counts {
        int walked = 0;
        int died = 0;
        int gaveUp = 0; ///< Their run ended there, and they had not won.
    };
    /// By column and row.
    using Cells = std::map<std::pair<int, int>, Counts>;

    std::map<VisitedRoom, Cells> rooms;
    Counts most;
    int players = 0;
    int winners = 0;

    void add(const Report& report);
    /// One whose run is the beginning of another's is of the same player, and is not counted.
    static HeatMap of(std::span<const Report> reports);
};

} // namespace rw
