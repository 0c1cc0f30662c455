#pragma once

#include "exporters/export_job.h"

namespace rw {

/// The page, the runtime and the game, by their paths from the page's folder. The project must be readyForExport().
Result<std::map<std::string, std::string>> webFilesOf(const Project& project, Warnings& warnings);

/// It changes with anything that is shipped, and is in each player's report.
Result<std::string> gameVersionOf(const Project& project);

} // namespace rw
