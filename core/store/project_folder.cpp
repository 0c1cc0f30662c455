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

/// Whether a file is as it was when the project was last read.
using Unchanged = std::function<bool(const Path&)>;

template <class T>
Result<ByName<T>> loadAll(const Path& folder, Kind kind, Result<T> (*read)(std::string_view, const std::string&),
                          const ByName<T>& before, const Unchanged& unchanged)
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
    std::vector<std::optional<Result<Shared<T>>>> results(names.size());
    forEachInParallel(names.size(), [&](std::size_t index) {
        const std::string& name = names[index];
        if (const Shared<T>* old = before.find(name); old && unchanged(kind.file(name)))
            results[index].emplace(*old);
        else
            results[index].emplace(
                readText(folder / kind.file(name), [&](std::string_view text) { return read(text, name); }));
    });
    std::vector<typename ByName<T>::Entry> entries;
    for (std::size_t index = 0; index < names.size(); ++index) {
        RW_TRY(Shared<T> thing, std::move(*results[index]));
        entries.emplace_back(names[index], std::move(thing));
    }
    return ByName<T>::fromSorted(std::move(entries));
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

Result<Project> load(const Path& folder, const Project& before, const Unchanged& unchanged)
{
    if (!isProjectFolder(folder))
        return inFile<Project>(folder.string(),
                               isFolder(folder) ? fail("this is not a project: it has no {}", projectFileName.string())
                                                : fail("there is no such project folder"));
    Project project;
    RW_TRY(project.settings, readText(folder / projectFileName, readSettings));
    RW_TRY(project.worlds, loadAll(folder, {"world"}, readWorld, before.worlds, unchanged));
    RW_TRY(project.sites, loadAll(folder, {"site"}, readSite, before.sites, unchanged));
    RW_TRY(project.rooms, loadAll(folder, {"room"}, readRoom, before.rooms, unchanged));
    RW_TRY(project.tilesets, loadAll(folder, {"tileset"}, readTileset, before.tilesets, unchanged));
    RW_TRY(project.ruleSets, loadAll(folder, {"ruleset"}, readRuleSet, before.ruleSets, unchanged));
    RW_TRY(project.sprites, loadAll(folder, {"sprite"}, readSprite, before.sprites, unchanged));
    RW_TRY(project.playtests, loadAll(folder, {"playtest"}, readPlaytest, before.playtests, unchanged));
    RW_TRY(project.assets, findAssets(folder, before.assets, unchanged));
    const DatabaseFiles files = DatabaseFiles::inFolder(folder, project.settings->manifest);
    return isFile(folder / files.manifest) ? withRegistries(std::move(project), files) : project;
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
    for (const Path part : {"worlds", "sites", "rooms", "tilesets", "rulesets", "sprites", "playtests", "assets"}) {
        for (const Path& file : listFiles(folder / part).value_or(std::vector<Path>()))
            note(part / file);
    }
    return stamps;
}

Result<Project> reloadProject(const Path& folder, const Project& before, FolderStamps& stamps)
{
    // Taken first, so that a file that changes while it is being read is read again next time.
    FolderStamps now = stampsOf(folder, before);
    RW_TRY(Project project, load(folder, before, [&](const Path& file) {
               return stamps.contains(file) && now.contains(file) && stamps.at(file) == now.at(file);
           }));
    stamps = stampsOf(folder, project);
    for (auto& [file, stamp] : stamps)
        stamp = now.contains(file) ? now[file] : stamp;
    return project;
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
