#include "core/base/hash.h"
#include "core/model/names.h"
#include "core/store/asset_file.h"
#include "core/store/file_batch.h"
#include "core/store/private_folder.h"
#include "core/store/project_folder.h"
#include "core/store/project_kinds.h"
#include "core/store/project_texts.h"
#include "core/store/room_file.h"
#include "core/store/save_journal.h"
#include "core/store/table_changes.h"

namespace rw {
namespace {

/// The files to write, and the first of them that another program has changed since it was read.
struct Changes {
    Path folder;
    FileBatch batch;
    std::optional<Path> conflict;

    /// With no text, the file is removed. `isAsSaved` is asked about what is on disk now.
    void add(const Path& file, std::optional<std::string> text, const std::function<bool(std::string_view)>& isAsSaved)
    {
        const Result<std::string> onDisk = readText(folder / file);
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

    Result<> addAsset(const Path& file, const Shared<Asset>* saved, const Shared<Asset>* asset)
    {
        // Reading keeps it in memory, for undo.
        const Result<std::string> old = saved ? (*saved)->read() : fail("");
        if (const Result<Id> onDisk = hashOfFile(folder / file); isFile(folder / file) && (old || !saved || onDisk)
                                                                 && !(old && onDisk == hashOf(*old))
                                                                 && !(asset && onDisk == (*asset)->revision))
            conflict = conflict.value_or(folder / file);
        if (!asset) {
            batch.remove(file);
            return {};
        }
        return (*asset)->read().map([&](std::string bytes) { batch.write(file, std::move(bytes)); });
    }

    template <class T>
    void addAll(const FileKind<T>& kind, const ByName<T>& saved, const ByName<T>& things)
    {
        saved.diff(things, [&](const std::string& name, const Shared<T>* old, const Shared<T>* thing) {
            if constexpr (std::is_same_v<T, Room>) {
                // A large room that is new goes to the disk while the rest of it is being spelled.
                if (thing && (*thing)->size.x * (*thing)->size.y > 512 * 512 && !isFile(folder / kind.file(name)))
                    return batch.stream(kind.file(name), [room = *thing](const FileBatch::Sink& sink) {
                        return writeRoom(*room, sink), Result<>();
                    });
            }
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
    for (const ScriptFolder& kind : scriptFolders) {
        (saved.*kind.scripts)
            .diff(project.*kind.scripts,
                  [&](const std::string& name, const Shared<Script>* old, const Shared<Script>* script) {
                      changes.add(kind.fileOf(name), script ? std::optional((*script)->text) : std::nullopt,
                                  [&](std::string_view text) { return old && text == (*old)->text; });
                  });
    }
    for (const auto& [file, table] : tableChanges(saved, project))
        changes.addTable(file, table.saved, table.now);

    Result<> added;
    saved.assets.diff(project.assets,
                      [&](const std::string& file, const Shared<Asset>* old, const Shared<Asset>* asset) {
                          added = added ? changes.addAsset(file, old, asset) : added;
                      });
    RW_CHECK(added);
    return changes;
}

/// Those of a project's files that hold its tables.
std::vector<Path> tableFiles(const Project& project)
{
    std::vector<Path> files;
    if (project.manifest)
        files.emplace_back(project.settings->manifest);
    for (const auto& [name, registry] : project.registries)
        files.emplace_back(registry->file);
    return files;
}

/// `files` are all that the project needs. Those that are not written now must still be there.
Result<> saveChanges(const Path& folder, const Project& saved, const Project& project, const std::vector<Path>& files,
                     FileBatch others = {})
{
    const FolderLock lock(folder);
    RW_CHECK(finishSave(folder));
    RW_TRY(Changes changes, changesBetween(folder, saved, project));
    changes.batch.add(std::move(others));
    for (const Path& file : files) {
        if (!changes.batch.writes().contains(file) && !changes.batch.streams().contains(file) && !isFile(folder / file))
            return inFile<void>((isFolder(folder) ? folder / file : folder).string(),
                                fail("this has been moved or deleted since it was read, so a save here would not be "
                                     "whole; put it back, or save into another folder"));
    }
    std::set<std::string> replaced;
    for (const Path& file : saved.damaged.empty() ? std::vector<Path>() : changes.batch.paths())
        replaced.insert(foldCase(file.generic_string()));
    for (const auto& [file, error] : saved.damaged) {
        if (isFile(folder / file) && replaced.contains(foldCase(file)))
            return inFile<void>(
                (folder / file).string(),
                fail("this file is damaged, and saving would replace it; mend it, move it aside, or use another name"));
    }
    if (changes.conflict)
        return inFile<void>(changes.conflict->string(),
                            fail("another program has changed this file since it was read, and saving would undo that; "
                                 "move it aside, or save into another folder"));
    // A game has no backups of ours, and only such a copy lets a save that was cut short remove a file out there.
    for (const Path& file : project.settings->game.files.empty() ? std::vector<Path>() : changes.batch.removals()) {
        if (!staysInside(file) && isFile(folder / file))
            RW_CHECK(keepCopyOf(folder, file));
    }
    return changes.batch.saveOver(folder, FileBatch::Durability::Journalled);
}

std::vector<Path> filesOf(const Project& project)
{
    std::vector<Path> files = tableFiles(project);
    files.push_back(projectFileName);
    forEachKind([&](const auto& kind) {
        for (const auto& [name, thing] : project.*kind.things)
            files.emplace_back(kind.file(name));
    });
    for (const ScriptFolder& kind : scriptFolders) {
        for (const auto& [name, script] : project.*kind.scripts)
            files.emplace_back(kind.fileOf(name));
    }
    for (const auto& [file, asset] : project.assets)
        files.emplace_back(file);
    return files;
}

Result<> createWith(const Path& folder, const Project& project, FileBatch batch)
{
    const FolderLock lock(folder);
    RW_CHECK(finishSave(folder));
    if (isProjectFolder(folder))
        return inFile<void>(folder.string(), fail("there is already a project here"));
    RW_TRY(Changes changes, changesBetween(folder, {}, project));
    batch.add(std::move(changes.batch));
    batch.write(projectFileName, fileText(*project.settings));
    for (const auto& [file, bytes] : batch.writes()) {
        if (isFile(folder / file) && readFile(folder / file) != bytes)
            return wouldReplace(folder / file);
    }
    return batch.saveOver(folder, FileBatch::Durability::Journalled);
}

} // namespace

Result<> saveProject(const Path& folder, const Project& saved, const Project& project)
{
    return savedProject(folder, saved, project).map([](const Project&) {});
}

Result<Project> savedProject(const Path& folder, const Project& saved, const Project& project)
{
    if (!saved.storage)
        return saveChanges(folder, saved, project, filesOf(project)).map([&] { return project; });
    const FolderLock lock(folder);
    RW_CHECK(finishSave(folder));
    RW_TRY(Storage::Save save, saved.storage->prepareSave(project));
    RW_CHECK(saveChanges(folder, saved.storage->own(), save.own, filesOf(save.own), std::move(save.files)));
    Project now = project;
    now.storage = {std::move(save.next)};
    return now;
}

Result<> saveRegistries(const Path& folder, const Project& saved, const Project& project)
{
    return saveChanges(folder, saved, project, tableFiles(project));
}

Result<> wouldReplace(const Path& file)
{
    return inFile<void>(file.string(), fail("the project would replace this file; choose another folder"));
}

Result<> createProject(const Path& folder, const Project& project)
{
    return createWith(folder, project, {});
}

Result<> copyProject(const Path& from, const Path& folder, const Project& project, std::vector<Path> others)
{
    if (project.storage)
        return copyProject(from, folder, withGameReached(project.storage->own(), from, folder), std::move(others));
    for (const auto& [file, error] : project.damaged)
        others.emplace_back(file);
    FileBatch rest;
    for (const Path& file : others) {
        if (!isFile(from / file) || textOf(project, file.generic_string()))
            continue;
        RW_TRY(std::string bytes, readFile(from / file));
        rest.write(file, std::move(bytes));
    }
    return createWith(folder, project, std::move(rest));
}

} // namespace rw
