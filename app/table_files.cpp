#include "app/table_files.h"

#include "core/base/text.h"
#include "core/database/database.h"
#include "core/edit/lookup.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/bejson.h"
#include "core/registry/csv.h"
#include "core/registry/manifest.h"
#include "core/store/file_batch.h"
#include "core/store/save_journal.h"

namespace rw::app {
namespace {

std::optional<char> separatorOf(const Path& file)
{
    const std::string extension = foldCase(file.extension().string());
    return extension == ".csv"                          ? std::optional(',')
           : extension == ".tsv" || extension == ".tab" ? std::optional('\t')
                                                        : std::nullopt;
}

/// A game may be reading it, and a table made afresh would have other types, headers and ids.
bool isMoreThanPlain(const Path& file)
{
    const Result<Table> table = readText(file).and_then([](const std::string& text) { return readBejson(text); });
    return table && (table->frame->version != "104" || table->frame->header.find("Parent_Hierarchy"));
}

Result<Table> fromSpreadsheet(const Path& in, const Path& out, const Arguments& arguments, Warnings& warnings)
{
    RW_TRY(const std::string text, inFile(in.string(), readFile(in).and_then([&](std::string bytes) {
               return delimitedText(std::move(bytes), arguments.text(csvEncoding.name), warnings);
           })));
    if (!arguments.has("--like") && !isMoreThanPlain(out)) {
        const std::string name = out.filename().string();
        return inFile(in.string(), tableFromCsv(text, name.substr(0, name.find('.', 1)), warnings));
    }
    const Path model = arguments.text("--like", out.string());
    const std::optional<ListedTable> listed = listingOf(model);
    RW_TRY(const Project like, listed ? loadDatabase(listed->manifest) : loadTables(model, arguments));
    RW_TRY(const std::string name, listed ? listed->name : chosenTable(like, model, arguments));
    IdSource ids = IdSource::random();
    return inFile(in.string(), tableFromCsv(text, like.registry(name)->table, keyColumnOf(like, name), ids, warnings));
}

/// If the file is a table of an MFDB, its count in the manifest follows, and so do references to rows that have gone.
Result<> writeTable(const Path& out, const Table& table, const Arguments& arguments)
{
    if (const std::optional<ListedTable> listed = listingOf(out))
        return editTables(listed->manifest, arguments,
                          [&](const Project& project) { return replaceRows(project, listed->name, table); });
    const bool wasModel = isMoreThanPlain(out) && !arguments.has("--like");
    const bool isEdit = isFile(out) && (wasModel || realPath(arguments.text("--like")) == realPath(out));
    return isEdit ? saveFileOver(out, table.text()) : writeOutput(out, table.text(), arguments);
}

} // namespace

std::optional<ListedTable> listingOf(const Path& file)
{
    const Path real = realPath(file);
    Path folder = real.parent_path();
    for (int climbed = 0; climbed < 3 && isFile(file); ++climbed, folder = folder.parent_path()) {
        for (const Path& manifest : {folder / manifestName, folder / "manifest/105a.mfdb.bejson"}) {
            // A table is of its database even while another is damaged, and an edit to it then says so.
            const DatabaseFiles files = DatabaseFiles::inFolder(manifest.parent_path(), manifest.filename().string());
            const Project database =
                isFile(manifest) ? withRegistries({}, files, Damage::Noted).value_or(Project()) : Project();
            for (const auto& [name, registry] : database.registries) {
                if (realPath(manifest.parent_path() / registry->file) == real)
                    return ListedTable{manifest, name};
            }
        }
    }
    return std::nullopt;
}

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
    const Path folder = isFolder(path) ? path : realPath(path).parent_path();
    const FolderLock lock(folder);
    RW_CHECK(finishSave(folder));
    RW_TRY(const Project before,
           arguments.has("--row") && !arguments.has("--rename") ? loadTables(path, arguments) : loadDatabase(path));
    RW_TRY(const Project after, inFile(path.string(), edit(before)));
    RW_CHECK(saveDatabase(path, before, after));
    printWarnings(warningsOfSave(folder));
    return {};
}

Result<> convertTable(const Arguments& arguments)
{
    const Path in = arguments.text("IN");
    const Path out = arguments.text("OUT");
    if (const std::optional<char> separator = separatorOf(out)) {
        RW_TRY(const Project project, loadTables(in, arguments));
        RW_TRY(const std::string name, chosenTable(project, in, arguments));
        return writeOutput(out, tableAsCsv(project.registry(name)->table, *separator), arguments);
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
