#include "core/store/project_folder.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/model/names.h"
#include "core/store/database_files.h"
#include "core/store/file_batch.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

/// Things of a kind are kept as `<kind>s/<name>.<kind>.json`.
struct Kind {
    std::string_view word;

    Path folder() const { return fmt::format("{}s", word); }
    std::string suffix() const { return fmt::format(".{}.json", word); }
    Path file(const std::string& name) const { return folder() / (name + suffix()); }
};

template <class Read>
auto readText(const Path& file, Read read) -> decltype(read(std::string_view()))
{
    RW_TRY(std::string bytes, readFile(file));
    return inFile(file.string(), read(decodeText(std::move(bytes))));
}

template <class T>
Result<ByName<T>> loadAll(const Path& folder, Kind kind, Result<T> (*read)(std::string_view, const std::string&))
{
    RW_TRY(const std::vector<Path> files, listFiles(folder / kind.folder()));
    std::vector<std::string> names;
    for (const Path& file : files) {
        const std::string name = file.string();
        if (!name.ends_with(kind.suffix()))
            continue;
        if (file.has_parent_path())
            return inFile<ByName<T>>(
                (folder / kind.folder() / file).string(),
                fail("a {} must be directly in '{}'; move it there", kind.word, kind.folder().string()));
        names.push_back(name.substr(0, name.size() - kind.suffix().size()));
    }
    std::ranges::sort(names);
    std::vector<Result<T>> results(names.size());
    forEachInParallel(names.size(), [&](std::size_t index) {
        results[index] =
            readText(folder / kind.file(names[index]), [&](std::string_view text) { return read(text, names[index]); });
    });
    std::vector<typename ByName<T>::Entry> entries;
    for (std::size_t index = 0; index < names.size(); ++index) {
        RW_TRY(T thing, std::move(results[index]));
        entries.emplace_back(names[index], std::move(thing));
    }
    return ByName<T>::fromSorted(std::move(entries));
}

Result<ByName<Asset>> findAssets(const Path& folder)
{
    RW_TRY(const std::vector<Path> files, listFiles(folder / "assets"));
    const Path real = realPath(folder);
    ByName<Asset> assets;
    for (const Path& file : files) {
        const Path inProject = "assets" / file;
        assets = assets.with(inProject.generic_string(), Asset{[path = real / inProject] { return readFile(path); }});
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
        if (onDisk && *onDisk != text && !isAsSaved(*onDisk))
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
    void addAll(Kind kind, const ByName<T>& saved, const ByName<T>& things,
                Result<T> (*read)(std::string_view, const std::string&))
    {
        saved.diff(things, [&](const std::string& name, const Shared<T>* old, const Shared<T>* thing) {
            // Where case is ignored, a name that changed only in case finds the file of the old one.
            const std::string* oldName = old ? &name : findIgnoringCase(saved, name);
            add(kind.file(name), thing ? std::optional(fileText(**thing)) : std::nullopt,
                [&](std::string_view text) { return oldName && read(text, *oldName) == **saved.find(*oldName); });
        });
    }
};

Result<Changes> changedFiles(const Path& folder, const Project& saved, const Project& project)
{
    Changes changes{folder};
    if (saved.settings != project.settings)
        changes.add(projectFileName, fileText(*project.settings),
                    [&](std::string_view text) { return readSettings(text) == *saved.settings; });
    changes.addAll({"world"}, saved.worlds, project.worlds, readWorld);
    changes.addAll({"site"}, saved.sites, project.sites, readSite);
    changes.addAll({"room"}, saved.rooms, project.rooms, readRoom);
    changes.addAll({"tileset"}, saved.tilesets, project.tilesets, readTileset);
    changes.addAll({"ruleset"}, saved.ruleSets, project.ruleSets, readRuleSet);
    changes.addAll({"sprite"}, saved.sprites, project.sprites, readSprite);
    changes.addAll({"playtest"}, saved.playtests, project.playtests, readPlaytest);
    if (project.manifest && saved.manifest != project.manifest)
        changes.addTable(project.settings->manifest, saved.manifest ? &*saved.manifest : nullptr, &*project.manifest);
    saved.registries.diff(
        project.registries, [&](const std::string&, const Shared<Registry>* old, const Shared<Registry>* now) {
            changes.addTable((now ? *now : *old)->file, old ? &(*old)->table : nullptr, now ? &(*now)->table : nullptr);
        });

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

} // namespace

bool isProjectFolder(const Path& folder)
{
    return isFile(folder / projectFileName);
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
    if (!isProjectFolder(folder))
        return inFile<Project>(folder.string(),
                               isFolder(folder) ? fail("this is not a project: it has no {}", projectFileName.string())
                                                : fail("there is no such project folder"));
    Project project;
    RW_TRY(project.settings, readText(folder / projectFileName, readSettings));
    RW_TRY(project.worlds, loadAll(folder, {"world"}, readWorld));
    RW_TRY(project.sites, loadAll(folder, {"site"}, readSite));
    RW_TRY(project.rooms, loadAll(folder, {"room"}, readRoom));
    RW_TRY(project.tilesets, loadAll(folder, {"tileset"}, readTileset));
    RW_TRY(project.ruleSets, loadAll(folder, {"ruleset"}, readRuleSet));
    RW_TRY(project.sprites, loadAll(folder, {"sprite"}, readSprite));
    RW_TRY(project.playtests, loadAll(folder, {"playtest"}, readPlaytest));
    RW_TRY(project.assets, findAssets(folder));
    const DatabaseFiles files = DatabaseFiles::inFolder(folder, project.settings->manifest);
    return isFile(folder / files.manifest) ? withRegistries(std::move(project), files) : project;
}

Result<> saveProject(const Path& folder, const Project& saved, const Project& project)
{
    RW_TRY(const Changes changes, changedFiles(folder, saved, project));
    if (changes.conflict)
        return inFile<void>(changes.conflict->string(),
                            fail("another program has changed this file since it was read, and saving would undo that; "
                                 "move it aside, or save into another folder"));
    RW_CHECK(changes.batch.commit(folder, FileBatch::Durability::Flushed));
    return {};
}

Result<> createProject(const Path& folder, const Project& project)
{
    if (isProjectFolder(folder))
        return inFile<void>(folder.string(), fail("there is already a project here"));
    RW_TRY(Changes changes, changedFiles(folder, {}, project));
    FileBatch& batch = changes.batch;
    batch.write(projectFileName, fileText(*project.settings));
    for (const auto& [file, bytes] : batch.writes()) {
        if (isFile(folder / file) && readFile(folder / file) != bytes)
            return inFile<void>((folder / file).string(),
                                fail("the project would replace this file; choose another folder"));
    }
    RW_CHECK(batch.commit(folder, FileBatch::Durability::Flushed));
    return {};
}

} // namespace rw
