#include "app/table_files.h"

#include "core/base/text.h"
#include "core/database/database.h"
#include "core/edit/lookup.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/csv.h"
#include "core/store/file_batch.h"

namespace rw::app {
namespace {

std::optional<char> separatorOf(const Path& file)
{
    const std::string extension = foldCase(file.extension().string());
    return extension == ".csv"                          ? std::optional(',')
           : extension == ".tsv" || extension == ".tab" ? std::optional('\t')
                                                        : std::nullopt;
}

Result<Table> fromSpreadsheet(const Path& in, const Path& out, const Arguments& arguments, Warnings& warnings)
{
    RW_TRY(std::string bytes, readFile(in));
    if (!arguments.has("--like")) {
        const std::string name = out.filename().string();
        return inFile(in.string(), tableFromCsv(std::move(bytes), name.substr(0, name.find('.', 1)), warnings));
    }
    RW_TRY(const Project like, loadTables(arguments.text("--like"), arguments));
    RW_TRY(const std::string name, chosenTable(like, arguments.text("--like"), arguments));
    IdSource ids = IdSource::random();
    return inFile(in.string(),
                  tableFromCsv(std::move(bytes), like.registry(name)->table, keyColumnOf(like, name), ids, warnings));
}

/// If the file is a table of an MFDB, its count in the manifest follows.
Result<> writeTable(const Path& out, const Table& table, const Arguments& arguments)
{
    const Path manifest = followPath(out, table.frame->header["Parent_Hierarchy"].text());
    const Project database = isFile(out) && isFile(manifest) ? loadDatabase(manifest).value_or(Project()) : Project();
    for (const auto& entry : database.manifest ? database.registries : ByName<Registry>()) {
        if (realPath(manifest.parent_path() / entry.second->file) == realPath(out))
            return editTables(manifest, arguments,
                              [&](const Project& project) { return withTable(project, entry.first, table); });
    }
    FileBatch file;
    file.write(out, table.text());
    RW_CHECK(file.commit({}, FileBatch::Durability::Flushed));
    return {};
}

} // namespace

Result<Project> loadTables(const Path& path, const Arguments& arguments)
{
    RW_TRY(Project project, loadDatabase(path));
    if (!arguments.has("--table") && project.manifest && path.filename() == project.settings->manifest)
        project.registries =
            ByName<Registry>().with("manifest", Registry{project.settings->manifest, *project.manifest});
    return project;
}

Result<std::string> chosenTable(const Project& project, const Path& path, const Arguments& arguments)
{
    if (!arguments.has("--table") && project.registries.size() == 1)
        return project.registries.entry(0).first;
    const Result<const Registry*> found = lookUp(project.registries, arguments.text("--table"), "it", "table");
    if (found)
        return arguments.text("--table");
    return inFile<std::string>(path.string(),
                               fail("{}", arguments.has("--table")
                                              ? found.error().cause
                                              : "this is a whole database; say which of its tables with --table"));
}

Result<> editTables(const Path& path, const Arguments& arguments,
                    const std::function<Result<Project>(const Project&)>& edit)
{
    const FolderLock lock(isFolder(path) ? path : realPath(path).parent_path());
    RW_TRY(const Project before, arguments.has("--row") ? loadTables(path, arguments) : loadDatabase(path));
    RW_TRY(const Project after, inFile(path.string(), edit(before)));
    return saveDatabase(path, before, after);
}

Result<> convertTable(const Arguments& arguments)
{
    const Path in = arguments.text("IN");
    const Path out = arguments.text("OUT");
    if (const std::optional<char> separator = separatorOf(out)) {
        RW_TRY(const Project project, loadTables(in, arguments));
        RW_TRY(const std::string name, chosenTable(project, in, arguments));
        FileBatch file;
        file.write(out, tableAsCsv(project.registry(name)->table, *separator));
        RW_CHECK(file.commit({}, FileBatch::Durability::Flushed));
        return {};
    }
    if (!separatorOf(in) && isDatabase(in))
        return inFile<void>(out.string(), fail("to convert from BEJSON, the name must end in .csv or .tsv"));
    if (isFile(out) && openDatabase(out).value_or(std::nullopt))
        return inFile<void>(out.string(), fail("this is a whole database, and one table would replace it"));
    Warnings warnings;
    RW_TRY(const Table table, fromSpreadsheet(in, out, arguments, warnings));
    RW_CHECK(writeTable(out, table, arguments));
    for (Error& warning : warnings)
        warning.file = in.string();
    printWarnings(warnings);
    return {};
}

} // namespace rw::app
