#pragma once

#include "app/command.h"

/// How the `registry` commands, which need no project, reach the tables in a file or database.
namespace rw::app {

struct ListedTable {
    Path manifest;
    std::string name;
};
/// The database in the folders above a file that it is a table of, if there is one.
std::optional<ListedTable> listingOf(const Path& file);

/// A manifest that is named without `--table` is meant as a table itself.
Result<Project> loadTables(const Path& path, const Arguments& arguments);
/// The only table, or the one named by `--table`.
Result<std::string> chosenTable(const Project& project, const Path& path, const Arguments& arguments);
/// Loads them, applies one edit, and saves what it changed.
Result<> editTables(const Path& path, const Arguments& arguments,
                    const std::function<Result<Project>(const Project&)>& edit);
/// From `IN` to `OUT`, one of which is CSV or TSV.
Result<> convertTable(const Arguments& arguments);

} // namespace rw::app
