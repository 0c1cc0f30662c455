#include "core/store/project_folder.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/store/asset_file.h"
#include "core/store/common_fields.h"
#include "core/store/database_files.h"
#include "core/store/project_files.h"
#include "core/store/project_kinds.h"
#include "core/store/save_journal.h"

namespace rw {
namespace {

template <class Read>
auto parseFile(const Path& file, Read read) -> decltype(read(std::string_view()))
{
    RW_TRY(const std::string text, readText(file));
    return inFile(file.string(), read(text));
}

/// Whether a file is as it was when the project was last read.
using Unchanged = std::function<bool(const Path&)>;

using Damaged = std::map<std::string, Error>;

/// A file that cannot be read is noted as damaged, unless it is from a newer version.
template <class T>
Result<> loadAll(ByName<T>& things, Damaged& damaged, const Path& folder, const FileKind<T>& kind,
                 const Project& before, const Unchanged& unchanged)
{
    RW_TRY(const std::vector<Path> files, listFiles(folder / kind.folder()));
    std::vector<std::string> names;
    for (const Path& file : files) {
        const std::optional<std::string> name = kind.nameIn(kind.folder() + '/' + file.generic_string());
        if (name && file.has_parent_path())
            damaged[kind.file(*name)] = {
                fmt::format("a {} must be directly in '{}'; move it there", kind.word, kind.folder()),
                (folder / kind.file(*name)).string()};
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
            results[index].emplace(parseFile(folder / kind.file(name), [&](std::string_view text) {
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
            damaged[kind.file(names[index])] = thing.error();
    }
    things = ByName<T>::fromSorted(std::move(entries));
    return {};
}

Result<> loadScripts(Project& project, const Path& folder, const ScriptFolder& kind, const Project& before,
                     const Unchanged& unchanged)
{
    RW_TRY(const std::vector<Path> files, listFiles(folder / kind.name));
    ByName<Script>& scripts = project.*kind.scripts;
    for (const Path& each : files) {
        const std::string file = (kind.name / each).generic_string();
        const std::optional<std::string> name = kind.nameIn(file);
        if (!name)
            continue;
        if (const Shared<Script>* old = (before.*kind.scripts).find(*name); old && unchanged(file))
            scripts = scripts.with(*name, *old);
        else if (Result<std::string> text = readText(folder / file))
            scripts = scripts.with(*name, Script{std::move(*text)});
        else
            project.damaged = project.damaged.with(file, text.error());
    }
    return {};
}

Result<ByName<Asset>> findAssets(const Path& folder, const ByName<Asset>& before, const Unchanged& unchanged)
{
    RW_TRY(const std::vector<Path> files, listFiles(folder / "assets"));
    const Path real = realPath(folder);
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), [](const Path& file) { return "assets/" + file.generic_string(); });
    std::ranges::sort(names);
    std::vector<ByName<Asset>::Entry> entries(names.size());
    forEachInParallel(names.size(), [&](std::size_t index) {
        const std::string& name = names[index];
        const Shared<Asset>* old = before.find(name);
        const Shared<Asset> asset = old && unchanged(name) ? *old : assetIn(real / name);
        // The earlier one is what the history holds, and so is the one that a save must keep aside.
        entries[index] = {name, old && *old == asset ? *old : asset};
    });
    return ByName<Asset>::fromSorted(std::move(entries));
}

Result<Project> loadOwn(const Path& folder, const Project& before, const Unchanged& unchanged)
{
    RW_CHECK(finishSave(folder));
    if (!isProjectFolder(folder))
        return inFile<Project>(folder.string(),
                               isFolder(folder) ? fail("this is not a project: it has no {}", projectFileName.string())
                                                : fail("there is no such project folder"));
    Project project;
    RW_TRY(project.settings, parseFile(folder / projectFileName, readSettings));
    // The kinds are read side by side, since one large site takes as long as a thousand rooms.
    std::vector<std::function<Result<>(Damaged&)>> loaders;
    forEachKind([&](const auto& kind) {
        loaders.emplace_back([&, kind](Damaged& damaged) {
            return loadAll(project.*kind.things, damaged, folder, kind, before, unchanged);
        });
    });
    std::vector<std::pair<Result<>, Damaged>> loaded(loaders.size());
    forEachInParallel(loaders.size(),
                      [&](std::size_t index) { loaded[index].first = loaders[index](loaded[index].second); });
    for (const auto& [result, damaged] : loaded) {
        RW_CHECK(result);
        for (const auto& [file, error] : damaged)
            project.damaged = project.damaged.with(file, error);
    }
    for (const ScriptFolder& kind : scriptFolders)
        RW_CHECK(loadScripts(project, folder, kind, before, unchanged));
    RW_TRY(project.assets, findAssets(folder, before.assets, unchanged));
    const DatabaseFiles files = DatabaseFiles::inFolder(folder, project.settings->manifest);
    return isFile(folder / files.manifest) ? withRegistries(std::move(project), files, Damage::Noted) : project;
}

Result<Project> load(const Path& folder, const Project& before, const Unchanged& unchanged, GameReader readGame)
{
    const FolderLock lock(folder);
    RW_TRY(Project own, loadOwn(folder, before.storage ? before.storage->own() : before, unchanged));
    if (own.settings->game.files.empty())
        return own;
    return readGame ? readGame(folder, own, before)
                    : inFile<Project>(
                          folder.string(),
                          fail("this project's rooms are in a game's own files, which this program does not read"));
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
    return loadProject(folder, nullptr);
}

Result<Project> loadProject(const Path& folder, GameReader readGame)
{
    return load(folder, {}, [](const Path&) { return false; }, readGame);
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
    for (const ScriptFolder& kind : scriptFolders)
        noteAll(kind.name);
    noteAll(Path(project.settings->manifest).parent_path() / "data");
    for (const auto& [file, error] : project.damaged)
        note(file);
    for (const Path& path : project.storage ? project.storage->watchedPaths() : std::vector<Path>())
        note(path);
    return stamps;
}

Result<Project> reloadProject(const Path& folder, const Project& before, FolderStamps& stamps, GameReader readGame)
{
    const FolderLock lock(folder);
    // Taken first, so that a file that changes while it is being read is read again next time.
    FolderStamps now = stampsOf(folder, before);
    RW_TRY(Project project, load(
                                folder, before,
                                [&](const Path& file) {
                                    return !before.damaged.contains(file.generic_string()) && stamps.contains(file)
                                           && now.contains(file) && stamps.at(file) == now.at(file);
                                },
                                readGame));
    stamps = stampsOf(folder, project);
    for (auto& [file, stamp] : stamps)
        stamp = now.contains(file) ? now[file] : stamp;
    return project;
}

} // namespace rw
