#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/database/database.h"
#include "core/edit/blank_project.h"
#include "core/edit/wall_edits.h"
#include "core/store/asset_file.h"
#include "core/store/database_files.h"
#include "importers/formats.h"
#include "importers/linked/linked_game.h"
#include "importers/linked/mfdb/mfdb_game.h"
#include "importers/linked/own_parts.h"

/// Reading a linked game, and linking one.
namespace rw::linked {
namespace {

void readSource(ImportJob& job, const Path& file, bool isNamed)
{
    const std::string suffix = foldCase(file.extension().string());
    const Format format = suffix == ".ldtk" ? Format::Ldtk : suffix == ".bejson" ? Format::Mfdb : Format::Tiled;
    job.game->format = formatWords.of(format);
    if (job.importedFrom(&Project::rooms, file) || job.importedFrom(&Project::tilesets, file)
        || (suffix == ".tiled-project" && !job.searchedFolders.insert(file).second))
        return;
    if (!job.exists(file))
        return job.warn({"this file of the game is missing", file.string()});
    Project before = job.project();
    const Result<> read =
        inFile(file.string(), format == Format::Mfdb ? readDatabaseGame(job, file) : importFile(job, file));
    if (read)
        return;
    if (format != Format::Tiled) {
        before.assets = job.project().assets;
        job.project() = before;
    }
    // A map of a kind that cannot be edited here is not damaged.
    if (!isNamed && read.error().cause.find("this map's orientation") != std::string::npos)
        job.warn(read.error());
    else
        job.game->faults.push_back(read.error());
}

bool isAsRead(const GameState& state)
{
    for (const auto& [key, file] : state.files) {
        if (const Path path = state.pathOf(key);
            file->isSubstitute || (stampOf(path) != file->stamp && hashOfFile(path).value_or(Id{}) != file->hash))
            return false;
    }
    for (const auto& [key, listing] : state.listings) {
        if (listingOf(state.pathOf(key)) != listing)
            return false;
    }
    return true;
}

/// What was saved is not always spelled as it would be read, so a thing whose files are the same stays the same value.
void keepUnchanged(GameState& state, const GameState& before)
{
    bool onlyMapsDiffer = state.own.settings == before.own.settings && state.own.tilesets == before.own.tilesets
                          && state.held.assets == before.held.assets;
    for (const auto& [key, file] : state.files) {
        const std::string suffix = foldCase(Path(key).extension().string());
        const bool isMap = suffix == ".tmx" || suffix == ".tmj" || suffix == ".world" || !file->tilesets.empty();
        onlyMapsDiffer = onlyMapsDiffer && (isMap || file->hash == before.file(key).hash);
    }
    const auto keep = [&]<class T>(ByName<T> Project::* things, const std::function<bool(const T&)>& canKeep) {
        for (const auto& [name, thing] : ByName<T>(state.held.*things)) {
            const Shared<T>* old = (before.held.*things).find(name);
            const Shared<T>* part = (state.own.*things).find(name);
            const Shared<T>* oldPart = (before.own.*things).find(name);
            const bool isSame = old && onlyMapsDiffer && formatOf(*thing) == Format::Tiled
                                && fileOf(**old) == fileOf(*thing) && (*old)->id == thing->id
                                && state.file(fileOf(*thing)).hash == before.file(fileOf(*thing)).hash
                                && (part && oldPart ? *part == *oldPart : part == oldPart) && canKeep(**old);
            if (isSame || (old && *old == thing))
                state.held.*things = (state.held.*things).with(name, *old);
        }
    };
    keep(&Project::tilesets, std::function([](const Tileset&) { return true; }));
    keep(&Project::rooms, std::function([&](const Room& room) {
        return state.file(fileOf(room)).tilesets == before.file(fileOf(room)).tilesets;
    }));
    keep(&Project::sites, std::function([&](const Site& site) {
        bool same = true;
        for (const auto& [id, instance] : site.instances)
            same = same && state.held.room(instance->room) == before.held.room(instance->room);
        return same;
    }));
    for (const auto& [name, asset] : before.held.assets) {
        if (const Shared<Asset>* now = state.held.assets.find(name); now && *now == asset)
            state.held.assets = state.held.assets.with(name, asset);
    }
}

std::string damagedKeyOf(const Path& folder, const Error& error)
{
    return Path(error.file).lexically_relative(realPath(folder)).generic_string();
}

Result<Project> withFilesListed(const Path& folder, Project own, std::span<const Path> paths)
{
    Settings settings = *own.settings;
    for (const Path& given : paths) {
        if (!canLink(given))
            return inFile<Project>(given.string(), isFile(given) || isFolder(given)
                                                       ? fail("only Tiled's maps, worlds and projects, LDtk projects, "
                                                              "MFDB games and folders of those can be edited in place")
                                                       : fail("there is no such file or folder"));
        const Path path = isDatabase(given) ? manifestOfGame(given) : realPath(given);
        if (settings.game.files.empty())
            settings.game.folder =
                (isFolder(path) ? path : path.parent_path()).lexically_relative(realPath(folder)).generic_string();
        const Path game = realPath(realPath(folder) / settings.game.folder);
        const std::string key = path.lexically_relative(game).generic_string();
        const auto covers = [&](const std::string& other) {
            return other == key
                   || (isFolder(game / other) && !isDatabase(given)
                       && staysInside(Path(key).lexically_relative(other)));
        };
        if (std::ranges::any_of(settings.game.files, covers))
            continue;
        settings.game.files.push_back(key);
        if (!isDatabase(given))
            continue;
        if (own.registries != blankProject(settings.name).registries)
            return fail(
                "a project has one database, and this one has tables of its own; link the game to a new project");
        settings.manifest = path.lexically_relative(realPath(folder)).generic_string();
        own.registries = {};
        own.manifest.reset();
    }
    return own.with(std::move(settings));
}

} // namespace

const GameFile& GameState::file(const std::string& key) const
{
    static const GameFile none;
    const Shared<GameFile>* found = files.find(key);
    return found ? **found : none;
}

bool GameState::searches(const std::string& key) const
{
    return listings.contains(Path(key).has_parent_path() ? Path(key).parent_path().generic_string() : ".")
           && std::ranges::any_of(own.settings->game.files, [&](const std::string& listed) {
                  return listed.ends_with(".tiled-project") || isFolder(pathOf(listed));
              });
}

Project projectOf(GameState state)
{
    Project project = state.held;
    project.storage = {std::make_shared<const GameStorage>(std::move(state))};
    return project;
}

Result<GameState> readGameFiles(const Path& folder, const Project& own, const ReadOptions& options)
{
    GameReading reading{gameFolderOf(folder, own), own, options.substitutes};
    if (!isFolder(reading.folder))
        return inFile<GameState>(
            (folder / projectFileName).string(),
            fail("the game's folder, '{}', is not there; put it back, or correct 'game.folder' in this file",
                 reading.folder.string()));
    ImportJob job(
        withoutOwnParts(own),
        {.collisionLayer = own.settings->game.terrainLayer, .projectFolder = folder, .onFile = options.import.onFile});
    job.game = &reading;
    job.startedEmpty = options.isFirstTime;
    job.ids = IdSource(1);

    GameState state{reading.folder, own};
    std::set<Path> searched;
    for (const std::string& listed : own.settings->game.files) {
        const Path path = (reading.folder / listed / "any").lexically_normal().parent_path();
        for (const Path& file : sourcesOf(path, searched))
            readSource(job, file, file == path);
    }
    for (const std::string& key : reading.listedFolders)
        searched.insert(state.pathOf(key));
    for (const Path& each : searched)
        state.listings = state.listings.with(reading.keyOf(each), listingOf(state.pathOf(reading.keyOf(each))));
    for (auto& [key, file] : reading.files)
        state.files = state.files.with(key, std::move(file));
    state.held = withOwnParts(job.project(), own);
    for (const Error& fault : reading.faults) {
        if (fault.cause.find("this map's orientation") == std::string::npos
            || std::ranges::count(job.result.warnings, fault) == 0)
            state.held.damaged = state.held.damaged.with(damagedKeyOf(folder, fault), fault);
    }
    state.warnings = std::move(job.result.warnings);
    return state;
}

} // namespace rw::linked

namespace rw {

Result<Project> readGame(const Path& folder, const Project& ownFolder, const Project& before)
{
    using namespace linked;
    const Project own = withOwnBiomes(folder, ownFolder);
    const GameState* old = stateOf(before);
    if (old && old->own == own && old->folder == gameFolderOf(folder, own) && isAsRead(*old)) {
        Project same = old->held;
        same.storage = before.storage;
        return same;
    }
    RW_TRY(GameState state, readGameFiles(folder, own, {}));

    // A file that has become unreadable, as in the middle of a merge, stays as it was last read.
    ReadOptions lastGood;
    for (const auto& [key, error] : old ? state.held.damaged : decltype(Project::damaged)()) {
        const std::string file = Path(error.file).lexically_relative(state.folder).generic_string();
        if (!old->file(file).bytes.empty() && old->file(file).hash != state.file(file).hash)
            lastGood.substitutes[file] = old->file(file).bytes;
    }
    if (!lastGood.substitutes.empty()) {
        const auto damaged = state.held.damaged;
        RW_TRY(state, readGameFiles(folder, own, lastGood));
        state.held.damaged = damaged;
    }
    if (old) {
        keepUnchanged(state, *old);
        state.deletedMaps = old->deletedMaps;
    }
    return projectOf(std::move(state));
}

Result<Imported> linkGame(const Path& folder, std::span<const Path> paths, const ImportOptions& options)
{
    using namespace linked;
    const FolderLock lock(folder);
    const bool exists = isProjectFolder(folder);
    RW_TRY(const Project before, exists ? openProject(folder) : blankProject(realPath(folder).filename().string()));
    Project saved = before.storage ? before.storage->own() : before;
    RW_TRY(Project own, withFilesListed(folder, saved, paths));
    Settings settings = *own.settings;
    if (const std::string layer = foldCase(trimmed(options.collisionLayer)); !layer.empty()) {
        settings.game.terrainLayer = options.collisionLayer;
        if (std::ranges::count(settings.game.wallLayers, layer) == 0)
            settings.game.wallLayers.push_back(layer);
    }
    own = own.with(settings);
    if (exists && own == saved)
        return Imported{before, before.storage->warnings()};

    const bool takesTables = !own.manifest && settings.manifest != saved.settings->manifest;
    RW_TRY(const Project withTables,
           takesTables ? withRegistries(own, DatabaseFiles::inFolder(realPath(folder), settings.manifest)) : own);
    RW_TRY(const GameState state,
           readGameFiles(folder, withTables, {.isFirstTime = before.rooms.empty(), .import = options}));
    for (const auto& [key, error] : state.held.damaged) {
        const auto isIt = [&](const Path& path) { return realPath(path) == error.file; };
        if (std::ranges::any_of(paths, isIt) || (state.held.rooms.empty() && !before.damaged.contains(key)))
            return Failure(error);
    }
    if (options.onFile && !options.onFile(folder))
        return fail("the import was cancelled");
    if (before.rooms.empty() && !state.held.rooms.empty())
        settings.tileSize = state.held.rooms.entry(0).second->geometry().groundTile();
    own = own.with(settings);
    if (takesTables) {
        saved.registries = {};
        saved.manifest.reset();
    } else if (settings.manifest == Settings().manifest) {
        own.registries = state.held.registries;
        own.manifest = state.held.manifest;
    }
    RW_CHECK(exists ? saveProject(folder, saved, own) : createProject(folder, own));

    GameState linkedState = state;
    linkedState.held = state.held.with([&] {
        Settings whole = *state.held.settings;
        whole.tileSize = settings.tileSize;
        return whole;
    }());
    linkedState.own = takesTables ? withTables.with(settings) : own;
    Imported imported{projectOf(std::move(linkedState)), *state.warnings};
    for (const auto& [key, error] : state.held.damaged)
        imported.warnings.push_back(error);
    before.rooms.diff(state.held.rooms, [&](const std::string& name, const Shared<Room>* old, auto) {
        if (!old)
            imported.rooms.push_back(name);
    });
    before.sites.diff(state.held.sites, [&](const std::string& name, const Shared<Site>* old, auto) {
        if (!old)
            imported.sites.push_back(name);
    });
    if (!imported.rooms.empty() && hasNoWalls(state.held))
        imported.warnings.push_back({"nothing says what is solid; name the layer that does with --collision-layer"});
    return imported;
}

Path sourceOf(const Project& project, const Room& room)
{
    const linked::GameState* state = linked::stateOf(project);
    return state && isLinked(room) ? state->pathOf(linked::fileOf(room)) : Path();
}

std::optional<Subject> subjectOfGameFile(const Project& project, const Path& file)
{
    const linked::GameState* state = linked::stateOf(project);
    const std::string key = state ? realPath(file).lexically_relative(state->folder).generic_string() : "";
    const Site* best = nullptr;
    const auto rankOf = [&](const Site& site) { return std::pair(linked::fileOf(site) == key, site.instances.size()); };
    for (const auto& [name, site] : project.sites)
        best = isLinked(*site) && (!best || rankOf(*site) > rankOf(*best)) ? site.get() : best;
    for (const auto& [name, room] : project.rooms) {
        if (linked::fileOf(*room) == key && !(best && rankOf(*best).first))
            return Subject{Subject::Kind::Room, name};
    }
    for (const auto& [name, world] : best ? project.worlds : ByName<World>()) {
        if (world->sites.size() == 1 && world->sites.entry(0).second.site == best->name)
            return Subject{Subject::Kind::World, name};
    }
    return project.rooms.empty() ? std::nullopt
                                 : std::optional(Subject{Subject::Kind::Room, project.rooms.entry(0).first});
}

} // namespace rw
