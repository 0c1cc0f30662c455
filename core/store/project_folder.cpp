#include "core/store/project_folder.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/model/names.h"
#include "core/store/common_fields.h"
#include "core/store/database_files.h"
#include "core/store/file_batch.h"
#include "core/store/project_files.h"
#include "core/store/project_kinds.h"
#include "core/store/project_texts.h"
#include "core/store/save_journal.h"
#include "core/store/table_changes.h"

namespace rw {
namespace {

template <class Read>
auto readText(const Path& file, Read read) -> decltype(read(std::string_view()))
{
    RW_TRY(std::string bytes, readFile(file));
    return inFile(file.string(), read(decodeText(std::move(bytes))));
}

/// Whether a file is as it was when the project was last read.
using Unchanged = std::function<bool(const Path&)>;

/// A file that cannot be read is noted as damaged, unless it is from a newer version.
template <class T>
Result<> loadAll(Project& project, const Path& folder, const FileKind<T>& kind, const Project& before,
                 const Unchanged& unchanged)
{
    RW_TRY(const std::vector<Path> files, listFiles(folder / kind.folder()));
    std::vector<std::string> names;
    for (const Path& file : files) {
        const std::optional<std::string> name = kind.nameIn(kind.folder() + '/' + file.generic_string());
        if (name && file.has_parent_path())
            project.damaged = project.damaged.with(
                kind.file(*name),
                {fmt::format("a {} must be directly in '{}'; move it there", kind.word, kind.folder()),
                 (folder / kind.file(*name)).string()});
        else if (name)
            names.push_back(*name);
    }
    std::ranges::sort(names);

    std::vector<std::optional<Result<Shared<T>>>> results(names.size());
    forEachInParallel(names.size(), [&](std::size_t index) {
        const std::string& name = names[index];
        if (const Shared<T>* old = (before.*kind.things).find(name); old && unchanged(kind.file(name)))
            results[index].emplace(*old);
        else
            // With map(), because tl::expected 1.0 leaks a default value when one kind of result is made from another.
            results[index].emplace(readText(folder / kind.file(name), [&](std::string_view text) {
                                       return kind.read(text, name);
                                   }).map([](T thing) { return Shared<T>(std::move(thing)); }));
    });
    std::vector<typename ByName<T>::Entry> entries;
    for (std::size_t index = 0; index < names.size(); ++index) {
        Result<Shared<T>>& thing = *results[index];
        if (thing)
            entries.emplace_back(names[index], std::move(*thing));
        else if (thing.error().cause.ends_with(newerVersionAdvice))
            return Failure(thing.error());
        else
            project.damaged = project.damaged.with(kind.file(names[index]), thing.error());
    }
    project.*kind.things = ByName<T>::fromSorted(std::move(entries));
    return {};
}

Result<ByName<Asset>> findAssets(const Path& folder, const ByName<Asset>& before, const Unchanged& unchanged)
{
    RW_TRY(const std::vector<Path> files, listFiles(folder / "assets"));
    const Path real = realPath(folder);
    ByName<Asset> assets;
    for (const Path& file : files) {
        const Path inProject = "assets" / file;
        const Shared<Asset>* old = before.find(inProject.generic_string());
        const Id revision = old ? (*old)->revision.derive("changed") : Id{};
        assets = assets.with(
            inProject.generic_string(),
            old && unchanged(inProject) ? *old : Asset{[path = real / inProject] { return readFile(path); }, revision});
    }
    return assets;
}

/// The files to write, and the first of them that another program has changed since it was read.
struct Changes {
    Path folder;
    FileBatch batch;
    std::optional<Path> conflict;

    /// With no text, the file is removed. `isAsSaved` is asked about what is on disk now.
    void add(const Path& file, std::optional<std::string> text, const std::function<bool(std::string_view)>& isAsSaved)
    {
        const Result<std::string> onDisk = readFile(folder / file).map(decodeText);
        if (onDisk ? *onDisk != text && !isAsSaved(*onDisk) : isFile(folder / file))
            conflict = conflict.value_or(folder / file);
        if (text)
            batch.write(file, std::move(*text));
        else
            batch.remove(file);
    }

    void addTable(const Path& file, const Table* saved, const Table* table)
    {
        add(file, table ? std::optional(table->text()) : std::nullopt,
            [&](std::string_view text) { return saved && text == saved->text(); });
    }

    template <class T>
    void addAll(const FileKind<T>& kind, const ByName<T>& saved, const ByName<T>& things)
    {
        saved.diff(things, [&](const std::string& name, const Shared<T>* old, const Shared<T>* thing) {
            // Where case is ignored, a name that changed only in case finds the file of the old one.
            const std::string* oldName = old ? &name : findIgnoringCase(saved, name);
            add(kind.file(name), thing ? std::optional(fileText(**thing)) : std::nullopt,
                [&](std::string_view text) { return oldName && kind.read(text, *oldName) == **saved.find(*oldName); });
        });
    }
};

Result<Changes> changesBetween(const Path& folder, const Project& saved, const Project& project)
{
    Changes changes{folder};
    if (saved.settings != project.settings)
        changes.add(projectFileName, fileText(*project.settings),
                    [&](std::string_view text) { return readSettings(text) == *saved.settings; });
    forEachKind([&](const auto& kind) { changes.addAll(kind, saved.*kind.things, project.*kind.things); });
    for (const auto& [file, table] : tableChanges(saved, project))
        changes.addTable(file, table.saved, table.now);

    FileBatch& batch = changes.batch;
    std::optional<Error> unreadable;
    saved.assets.diff(project.assets, [&](const std::string& file, const Shared<Asset>*, const Shared<Asset>* asset) {
        if (!asset)
            batch.remove(file);
        else if (Result<std::string> bytes = (*asset)->read())
            batch.write(file, std::move(*bytes));
        else
            unreadable = bytes.error();
    });
    if (unreadable)
        return Failure(*unreadable);
    return changes;
}

Result<Project> load(const Path& folder, const Project& before, const Unchanged& unchanged)
{
    const FolderLock lock(folder);
    RW_CHECK(finishSave(folder));
    if (!isProjectFolder(folder))
        return inFile<Project>(folder.string(),
                               isFolder(folder) ? fail("this is not a project: it has no {}", projectFileName.string())
                                                : fail("there is no such project folder"));
    Project project;
    RW_TRY(project.settings, readText(folder / projectFileName, readSettings));
    Result<> loaded;
    forEachKind(
        [&](const auto& kind) { loaded = loaded ? loadAll(project, folder, kind, before, unchanged) : loaded; });
    RW_CHECK(loaded);
    RW_TRY(project.assets, findAssets(folder, before.assets, unchanged));
    const DatabaseFiles files = DatabaseFiles::inFolder(folder, project.settings->manifest);
    return isFile(folder / files.manifest) ? withRegistries(std::move(project), files, Damage::Noted) : project;
}

} // namespace

bool isProjectFolder(const Path& folder)
{
    return isFile(folder / projectFileName) || hasUnfinishedSave(folder);
}

Result<Path> findProjectFolder(const Path& start)
{
    for (Path folder = realPath(start);; folder = folder.parent_path()) {
        if (isProjectFolder(folder))
            return folder;
        if (folder == folder.parent_path())
            return fail(
                "there is no {} in '{}' or above it; name the project with -C, or make one with 'roomwright new'",
                projectFileName.string(), realPath(start).string());
    }
}

Result<Project> loadProject(const Path& folder)
{
    return load(folder, {}, [](const Path&) { return false; });
}

FolderStamps stampsOf(const Path& folder, const Project& project)
{
    FolderStamps stamps;
    const auto note = [&](const Path& file) { stamps[file] = stampOf(folder / file); };
    note(projectFileName);
    note(project.settings->manifest);
    for (const auto& [name, registry] : project.registries)
        note(registry->file);
    const auto noteAll = [&](const Path& part) {
        for (const Path& file : listFiles(folder / part).value_or(std::vector<Path>()))
            note(part / file);
    };
    forEachKind([&](const auto& kind) { noteAll(kind.folder()); });
    noteAll("assets");
    for (const auto& [file, error] : project.damaged)
        note(file);
    return stamps;
}

Result<Project> reloadProject(const Path& folder, const Project& before, FolderStamps& stamps)
{
    const FolderLock lock(folder);
    // Taken first, so that a file that changes while it is being read is read again next time.
    FolderStamps now = stampsOf(folder, before);
    RW_TRY(Project project, load(folder, before, [&](const Path& file) {
               return !before.damaged.contains(file.generic_string()) && stamps.contains(file) && now.contains(file)
                      && stamps.at(file) == now.at(file);
           }));
    stamps = stampsOf(folder, project);
    for (auto& [file, stamp] : stamps)
        stamp = now.contains(file) ? now[file] : stamp;
    return project;
}

Result<> saveProject(const Path& folder, const Project& saved, const Project& project)
{
    const FolderLock lock(folder);
    RW_CHECK(finishSave(folder));
    RW_TRY(const Changes changes, changesBetween(folder, saved, project));
    for (const auto& [file, error] : saved.damaged) {
        if (isFile(folder / file)
            && std::ranges::any_of(changes.batch.paths(), [&, damaged = foldCase(file)](const Path& path) {
                   return foldCase(path.generic_string()) == damaged;
               }))
            return inFile<void>(
                (folder / file).string(),
                fail("this file is damaged, and saving would replace it; mend it, move it aside, or use another name"));
    }
    if (changes.conflict)
        return inFile<void>(changes.conflict->string(),
                            fail("another program has changed this file since it was read, and saving would undo that; "
                                 "move it aside, or save into another folder"));
    RW_CHECK(changes.batch.commit(folder, FileBatch::Durability::Journalled));
    return {};
}

Result<> createProject(const Path& folder, const Project& project)
{
    const FolderLock lock(folder);
    RW_CHECK(finishSave(folder));
    if (isProjectFolder(folder))
        return inFile<void>(folder.string(), fail("there is already a project here"));
    RW_TRY(Changes changes, changesBetween(folder, {}, project));
    FileBatch& batch = changes.batch;
    batch.write(projectFileName, fileText(*project.settings));
    for (const auto& [file, bytes] : batch.writes()) {
        if (isFile(folder / file) && readFile(folder / file) != bytes)
            return wouldReplace(folder / file);
    }
    RW_CHECK(batch.commit(folder, FileBatch::Durability::Journalled));
    return {};
}

Result<> copyProject(const Path& from, const Path& folder, const Project& project, std::vector<Path> others)
{
    for (const auto& [file, error] : project.damaged)
        others.emplace_back(file);
    FileBatch rest;
    for (const Path& file : others) {
        if (!isFile(from / file) || textOf(project, file.generic_string()))
            continue;
        if (isFile(folder / file))
            return wouldReplace(folder / file);
        RW_TRY(std::string bytes, readFile(from / file));
        rest.write(file, std::move(bytes));
    }
    RW_CHECK(createProject(folder, project));
    RW_CHECK(rest.commit(folder, FileBatch::Durability::Flushed));
    return {};
}

Result<> wouldReplace(const Path& file)
{
    return inFile<void>(file.string(), fail("the project would replace this file; choose another folder"));
}

} // namespace rw
