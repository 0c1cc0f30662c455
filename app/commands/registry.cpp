#include "app/table_files.h"
#include "core/base/text.h"
#include "core/database/database.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/bejson.h"
#include "core/registry/cell_text.h"
#include "core/registry/csv.h"
#include "core/store/project_folder.h"
#include "importers/linked/linked_game.h"

namespace rw::app {
namespace {

Result<> validate(const Arguments& arguments)
{
    const Findings findings = validateDatabase(arguments.text("PATH"));
    const auto errors =
        static_cast<std::size_t>(std::ranges::count(findings, Finding::Severity::Error, &Finding::severity));
    Json list = Json::array(Json::Layout::Block);
    for (const Finding& each : findings) {
        const char* severity = each.severity == Finding::Severity::Error ? "error" : "warning";
        Json json = Json::object()
                        .add("severity", severity)
                        .add("code", each.code > 0 ? Json(each.code) : Json())
                        .add("file", each.file);
        json.add("line", each.line > 0 ? Json(each.line) : Json()).add("row", each.row ? Json(*each.row) : Json());
        list.push(json.add("column", each.column.empty() ? Json() : Json(each.column)).add("message", each.cause));
        if (!arguments.has("--json"))
            fmt::print(stderr, "{}: {}\n", severity, each.text());
    }
    if (arguments.has("--json"))
        fmt::print("{}", toFileText(list));
    else if (errors == 0)
        fmt::print("Valid{}\n", findings.empty() ? "" : ", with " + countOf(findings.size(), "warning"));
    return errors == 0 ? Result<>()
                       : inFile<void>(arguments.text("PATH"), fail("not valid: {}", countOf(errors, "error")));
}

Result<> showTable(const Arguments& arguments)
{
    const Path path = arguments.text("FILE");
    RW_TRY(const Project project, loadTables(path, arguments));
    RW_TRY(const std::string name, chosenTable(project, path, arguments));
    const Table& table = project.registry(name)->table;
    if (arguments.has("--json")) {
        fmt::print("{}", toFileText(tableAsJson(table)));
        return {};
    }
    std::string text = tableAsCsv(table, '\t');
    std::erase(text, '\r');
    fmt::print("{}", text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
    return {};
}

Result<> set(const Arguments& arguments)
{
    const Path path = arguments.text("FILE");
    const std::optional<ListedTable> listed = arguments.has("--rename") ? listingOf(path) : std::nullopt;
    std::size_t followed = 0;
    const auto edit = [&](const Project& project) -> Result<Project> {
        RW_TRY(const std::string name, listed ? listed->name : chosenTable(project, path, arguments));
        const Table& table = project.registry(name)->table;
        const int row = arguments.integer("--row", 0);
        if (row < 0 || row >= std::ssize(table.rows))
            return fail("there is no row {}: the table has {}, counted from 0", row, countOf(table.rows.size(), "row"));
        // Record types may each have a column of one name.
        std::optional<std::size_t> column = table.findColumn(arguments.text("--column"));
        for (std::size_t other = 0; column && other < table.columns().size(); ++other) {
            if (table.columns()[other].name == arguments.text("--column")
                && table.cell(row, 0) == table.columns()[other].owner())
                column = other;
        }
        if (!column)
            return fail("there is no column '{}'; the columns are {}", arguments.text("--column"),
                        toText(tableAsJson({table.frame})["columns"]));
        RW_TRY(const Json value,
               arguments.has("--null") ? Json() : parseCell(table.columns()[*column], arguments.text("[VALUE]")));
        if (!arguments.has("--rename"))
            return setCell(project, name, row, *column, value);
        if (*column == keyColumnOf(project, name) && table.cell(row, *column) != value)
            followed = usesOfRows(project, name, {static_cast<std::size_t>(row)}).size();
        return setCellAndUses(project, name, row, *column, value);
    };
    // If the database is a project's own, its rooms use the key too.
    Arguments around = arguments;
    around.projectFolder =
        findProjectFolder(realPath(path).parent_path()).value_or(arguments.projectFolder.value_or(Path()));
    RW_TRY(const std::optional<Project> owner, listed && !around.projectFolder->empty()
                                                   ? Result<std::optional<Project>>(openProject(*around.projectFolder))
                                                   : std::nullopt);
    const bool isOwned =
        owner && realPath(*around.projectFolder / owner->settings->manifest) == realPath(listed->manifest);
    RW_CHECK(isOwned ? editProject(around, edit) : editTables(listed ? listed->manifest : path, arguments, edit));
    if (followed > 0)
        fmt::print(stderr, "{} followed\n", countOf(followed, "use"));
    return {};
}

Result<> normalize(const Arguments& arguments)
{
    const Path path = arguments.text("PATH");
    RW_CHECK(editTables(path, arguments, [&](const Project& project) {
        IdSource ids = IdSource::random();
        return normalizeRegistries(project, arguments.has("--upgrade"), ids);
    }));
    for (const Finding& finding : validateDatabase(path))
        fmt::print(stderr, "warning: not repaired: {}\n", finding.text());
    return {};
}

} // namespace

Commands registryCommands()
{
    const Parameter path{"PATH", "A BEJSON file, or an MFDB: a folder, zip, package or bundle"};
    const Parameter file{"FILE", "A BEJSON file, or with --table an MFDB"};
    const Parameter table{"--table", "Which table of an MFDB", Form::Text, "NAME"};
    const Parameter json{"--json", "As one JSON value", Form::Flag};
    const auto checkSet = [](const Arguments& arguments) -> std::string {
        return arguments.has("[VALUE]") == arguments.has("--null") ? "give either a VALUE or --null" : "";
    };
    return {
        {"registry", "Check, read and change BEJSON files and MFDBs; no project is needed",
         "registry validate registries"},
        {"registry validate",
         "List all that is wrong, with the format's codes",
         "registry validate game.mfdb.zip",
         {path, json},
         validate},
        {"registry show", "Print a table", "registry show data/items.bejson --json", {file, table, json}, showTable},
        {"registry set",
         "Change one cell, and no other character of the file",
         "registry set data/items.bejson --row 0 --column price 12",
         {file,
          {"[VALUE]", "In the column's type; put -- before one that starts with a dash"},
          {.name = "--row", .help = "Counted from 0", .form = Form::Integer, .required = true},
          {.name = "--column", .help = "Its name", .valueName = "NAME", .required = true},
          {"--null", "In place of a value", Form::Flag},
          {"--rename", "If it is a key, change the cells that refer to it too", Form::Flag},
          table},
         set,
         checkSet},
        {"registry convert",
         "CSV or TSV to BEJSON, and back",
         "registry convert items.csv data/items.bejson --like data/items.bejson",
         {{"IN", "The file to read"},
          {"OUT", "The file to write: .csv, .tsv, or else BEJSON"},
          {"--like", "A table that gives the columns and their types", Form::Text, "FILE"},
          table,
          csvEncoding,
          noClobber},
         convertTable},
        {"registry normalize",
         "Repair a sloppy file or database in place",
         "registry normalize registries --upgrade",
         {path,
          {"--upgrade", "Also make 104 into 105, which shifts every column for a game that reads by position",
           Form::Flag}},
         normalize}};
}

} // namespace rw::app
