#include "core/database/database.h"

#include "core/base/decoding.h"
#include "core/base/text.h"
#include "core/database/archives.h"
#include "core/registry/bejson.h"
#include "core/registry/manifest.h"
#include "core/store/file_batch.h"
#include "core/store/project_folder.h"
#include "core/store/save_journal.h"
#include "core/store/table_changes.h"

namespace rw {
namespace {

constexpr std::string_view manifestSuffix = ".mfdb.bejson";

const ArchiveFormat* formatOf(std::string_view bytes)
{
    for (const ArchiveFormat* format : {&zipArchive, &packageArchive, &bundleArchive}) {
        if (format->recognises(bytes))
            return format;
    }
    return nullptr;
}

std::optional<Path> manifestIn(const Path& folder)
{
    for (const char* usual :
         {"104a.mfdb.bejson", "manifest/105a.mfdb.bejson", "105a.mfdb.bejson", "registries/104a.mfdb.bejson"}) {
        if (isFile(folder / usual))
            return folder / usual;
    }
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().string().ends_with(manifestSuffix))
            return entry.path();
    }
    return std::nullopt;
}

Result<DatabaseFiles> inArchive(const Path& path, const ArchiveFormat& format, const std::string& bytes)
{
    RW_TRY(ArchiveFiles read, format.read(bytes));
    const auto all = std::make_shared<const ArchiveFiles>(std::move(read));
    DatabaseFiles files{.root = path};
    for (const auto& [name, content] : *all) {
        std::string slashed = name;
        std::ranges::replace(slashed, '\\', '/');
        if (!staysInside(slashed) || slashed.starts_with('/') || slashed.find(':') == 1)
            return fail("the entry '{}' would land outside the database's folder", name);
        if (name.ends_with(manifestSuffix) && !name.starts_with("__MACOSX")
            && (files.manifest.empty() || name.size() < files.manifest.size()))
            files.manifest = name;
    }
    if (files.manifest.empty())
        return fail("it holds no {}", manifestName);
    files.read = [all](const std::string& file) {
        return all->contains(file) ? Result<std::string>(all->at(file)) : fail("it holds no '{}'", file);
    };
    files.find = [all](const std::string& file) { return all->contains(file) ? std::optional(file) : std::nullopt; };
    files.list = [all](const std::string& folder) {
        std::vector<std::string> names;
        for (auto entry = all->lower_bound(folder + '/'); entry != all->end() && entry->first.starts_with(folder + '/');
             ++entry)
            names.push_back(entry->first);
        return names;
    };
    return files;
}

Result<> saveArchive(const Path& path, const ArchiveFormat& format, const std::string& bytes, const Project& saved,
                     const Project& project)
{
    RW_TRY(const ArchiveFiles now, format.read(bytes));
    ArchiveChanges changes;
    for (const auto& [file, table] : tableChanges(saved, project)) {
        if (now.contains(file) && (!table.saved || trimmed(decodeText(now.at(file))) != trimmed(table.saved->text())))
            return fail("another program has changed this file since it was read, and saving would undo that");
        changes[file] = table.now ? std::optional(table.now->text()) : std::nullopt;
    }
    if (changes.empty())
        return {};
    RW_TRY(std::string written, format.rewrite(bytes, changes));
    return saveFileOver(path, std::move(written));
}

} // namespace

bool isDatabase(const Path& path)
{
    if (isFolder(path))
        return !isProjectFolder(path) && manifestIn(path);
    // A BEJSON file may have any extension, and one that was cut short should still be told what is wrong with it.
    const std::string name = foldCase(path.filename().string());
    const std::string text = readText(path).value_or("");
    return name.ends_with(".bejson") || name.ends_with(".zip")
           || (!trimmed(text).starts_with('<') && (text.find("\"BEJSON\"") != std::string::npos || readBejson(text)));
}

Result<std::optional<DatabaseFiles>> openDatabase(const Path& path)
{
    const std::optional<Path> manifest = isFolder(path) ? manifestIn(path) : path;
    if (!manifest)
        return inFile<std::optional<DatabaseFiles>>(path.string(),
                                                    fail("this folder is not an MFDB: it has no {}", manifestName));
    RW_TRY(const std::string bytes, readFile(*manifest));
    if (const ArchiveFormat* format = formatOf(bytes))
        return inFile(path.string(), inArchive(path, *format, bytes));
    if (!manifest->string().ends_with(manifestSuffix))
        return std::nullopt;
    {
        const FolderLock lock(manifest->parent_path());
        RW_CHECK(finishSave(manifest->parent_path()));
    }
    const Path whole = manifest->has_parent_path() ? *manifest : "." / *manifest;
    return DatabaseFiles::inFolder(whole.parent_path(), whole.filename().string());
}

Result<Project> loadDatabase(const Path& path)
{
    RW_TRY(const std::optional<DatabaseFiles> files, openDatabase(path));
    const std::string name = realPath(path).filename().string();
    Project project;
    project.settings = Settings{.name = name, .manifest = files ? files->manifest : ""};
    if (files)
        return withRegistries(std::move(project), *files);
    RW_TRY(Table table, inFile(path.string(), readText(path).and_then(readBejson)));
    project.registries = project.registries.with(name, Registry{name, std::move(table)});
    return project;
}

Result<> saveDatabase(const Path& path, const Project& saved, const Project& project)
{
    const Path real = realPath(path);
    const std::string bytes = isFile(real) && project.manifest ? readFile(real).value_or("") : "";
    if (const ArchiveFormat* format = formatOf(bytes))
        return inFile(path.string(), saveArchive(real, *format, bytes, saved, project));
    return saveRegistries((isFolder(real) ? manifestIn(real).value_or(real / manifestName) : real).parent_path(), saved,
                          project);
}

} // namespace rw
