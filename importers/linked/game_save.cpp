#include "importers/linked/game_save.h"

#include "core/base/decoding.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/merge/merging.h"
#include "core/model/names.h"
#include "core/registry/game_tables.h"
#include "core/store/asset_file.h"

#include <QList>
#include <QStringEncoder>

namespace rw::linked {
namespace {

bool isLatin1Xml(std::string_view bytes)
{
    const std::string declaration = bytes.starts_with("<?xml") ? foldCase(bytes.substr(0, bytes.find('>'))) : "";
    return declaration.find("iso-8859-1") != std::string::npos || declaration.find("latin1") != std::string::npos;
}

std::string encodedLike(const std::string& text, std::string_view model)
{
    if (isLatin1Xml(model)) {
        std::string bytes;
        for (const uint character : QString::fromStdString(text).toUcs4())
            bytes += character < 256 ? std::string(1, static_cast<char>(character)) : fmt::format("&#{};", character);
        return bytes;
    }
    const auto encoding = QStringConverter::encodingForData(QByteArrayView(model));
    if (!encoding)
        return text;
    return QByteArray(QStringEncoder(*encoding, QStringEncoder::Flag::WriteBom).encode(QString::fromStdString(text)))
        .toStdString();
}

template <class T, class PartOf>
void updateOwn(Project& own, ByName<T> Project::* things, const std::vector<Change<T>>& changes, PartOf partOf)
{
    for (const auto& [old, now] : changes) {
        if (const T* kept = old ? withId(own.*things, old->id, old->name) : nullptr)
            own.*things = (own.*things).without(std::string(kept->name));
    }
    for (const auto& [old, now] : changes) {
        if (std::optional<T> part = !now ? std::nullopt : isLinked(*now) ? partOf(*now) : *now)
            own = own.with(std::move(*part));
    }
}

/// With those that lie otherwise only because a room has another size. Reading them would attach their rooms anew.
std::vector<Change<Site>> changedSites(const GameSave& save, const std::vector<Change<Room>>& rooms)
{
    std::vector<Change<Site>> changes = changesIn(save.held.sites, save.now.sites);
    std::set<std::string> resized;
    for (const auto& [old, now] : rooms) {
        if (old && now && old->pixelSize() != now->pixelSize())
            resized.insert(now->name);
    }
    for (const auto& [name, site] : resized.empty() ? ByName<Site>() : save.now.sites) {
        bool isMoved = false;
        for (const auto& [id, instance] : site->instances)
            isMoved = isMoved || resized.contains(instance->room);
        if (isMoved && isLinked(*site) && std::ranges::count(changes, site.get(), &Change<Site>::now) == 0)
            changes.push_back({site.get(), site.get()});
    }
    return changes;
}

/// The game's names that some of the things have with a number, here.
template <class T>
std::set<std::string> sharedNamesIn(const ByName<T>& things)
{
    std::set<std::string> names;
    for (const auto& [name, thing] : things) {
        if (const std::string& own = linkOf(*thing)["name"].text(); isLinked(*thing) && name != usableName(own))
            names.insert(own);
    }
    return names;
}

/// Embedded tilesets of one name are numbered as their maps are read, and one that is in several maps is known by the
/// first. So the project notes all the maps of each, before their order can change.
void noteEmbeddedTilesets(Project& own, const GameSave& save)
{
    std::map<Id, Json> maps;
    for (const auto& [name, room] : save.now.rooms) {
        const auto written = save.files.find(fileOf(*room));
        const bool isWritten = written != save.files.end() && written->second;
        for (const Id id : (isWritten ? *written->second : save.state.file(fileOf(*room))).tilesets)
            maps.try_emplace(id, Json::array(Json::Layout::Block)).first->second.push(fileOf(*room));
    }
    const std::set<std::string> shared = sharedNamesIn(save.now.tilesets);
    for (const auto& [name, tileset] : save.now.tilesets) {
        const Tileset* kept = own.tileset(name);
        if (formatOf(*tileset) != Format::Tiled || !linkOf(*tileset).find("part")
            || (!kept && !shared.contains(linkOf(*tileset)["name"].text())))
            continue;
        Tileset part = kept ? *kept : Tileset{.id = tileset->id, .name = name};
        part.extras.set(linkKeyName, Json(linkOf(*tileset)).set("maps", maps[tileset->id]));
        own = own.with(std::move(part));
    }
}

/// The same for rooms, which playtests and portals know by those names.
void noteNamesakeRooms(Project& own, const Project& now)
{
    const std::set<std::string> shared = sharedNamesIn(now.rooms);
    for (const auto& [name, room] : now.rooms) {
        if (isLinked(*room) && !own.room(name) && shared.contains(linkOf(*room)["name"].text())) {
            if (std::optional<Room> part = ownPartOf(*room, {}))
                own = own.with(std::move(*part));
        }
    }
}

bool changesWhatIsRead(const GameSave& save)
{
    return std::ranges::any_of(save.files, [&](const auto& file) {
        const GameFile& old = save.state.file(file.first);
        return !file.second || !old.hash || file.second->tilesets != old.tilesets;
    });
}

Project ownAfter(GameSave& save)
{
    const Project& held = save.held;
    const Project& now = save.now;
    Project own = save.state.own;
    const auto partOf = [](const auto& thing) { return ownPartOf(thing); };
    const std::vector<Change<Room>> rooms = changesIn(held.rooms, now.rooms);
    updateOwn(own, &Project::rooms, rooms, [&](const Room& room) {
        return ownPartOf(room, save.aliases[room.id], save.ownExtents.contains(room.id));
    });
    updateOwn(own, &Project::sites, changedSites(save, rooms), partOf);
    updateOwn(own, &Project::worlds, changesIn(held.worlds, now.worlds), partOf);
    updateOwn(own, &Project::tilesets, changesIn(held.tilesets, now.tilesets), partOf);

    updateOwn(own, &Project::ruleSets, changesIn(held.ruleSets, now.ruleSets), partOf);
    updateOwn(own, &Project::sprites, changesIn(held.sprites, now.sprites), partOf);
    own.playtests = now.playtests;
    own.scripts = now.scripts;
    own.tools = now.tools;
    if (held.settings != now.settings)
        own.settings = ownPartOf(*now.settings, *held.settings, *own.settings);
    held.assets.diff(now.assets, [&](const std::string& name, auto, const Shared<Asset>* asset) {
        if (!isGameAsset(name))
            own.assets = asset ? own.assets.with(name, *asset) : own.assets.without(name);
    });
    held.registries.diff(now.registries, [&](const std::string& name, auto, const Shared<Registry>* registry) {
        if (!registry || !isGameAsset((*registry)->file))
            own.registries = registry ? own.registries.with(name, *registry) : own.registries.without(name);
    });
    if (held.manifest != now.manifest) {
        own.manifest = now.manifest;
        // Reading the game may have added terrain types, which the manifest counts.
        if (const Shared<Registry>* types = now.registries.find(objectRulesTable);
            types && own.registry(objectRulesTable))
            own.registries = own.registries.with(objectRulesTable, *types);
    }
    if (own != save.state.own || held.tilesets != now.tilesets || changesWhatIsRead(save)) {
        noteEmbeddedTilesets(own, save);
        noteNamesakeRooms(own, now);
    }
    return own;
}

/// Whether `now` has a room, layer or rule that `held` lacks and `earlier` has.
bool bringsBack(const Project& earlier, const Project& held, const Project& now)
{
    const auto isBack = [&]<class T>(ByName<T> Project::* things, const auto partsOf) {
        return std::ranges::any_of(changesIn(held.*things, now.*things), [&](const Change<T>& change) {
            const T* first = change.now ? withId(earlier.*things, change.now->id, change.now->name) : nullptr;
            const auto has = [&](const T* thing, Id id) {
                return std::ranges::any_of(thing->*partsOf, [id](const auto& part) { return part->id == id; });
            };
            return first && (!change.old || std::ranges::any_of(change.now->*partsOf, [&](const auto& part) {
                       return !has(change.old, part->id) && has(first, part->id);
                   }));
        });
    };
    return isBack(&Project::rooms, &Room::layers) || isBack(&Project::ruleSets, &RuleSet::rules);
}

/// After an undo past a save, the files as they were then hold more of the project than today's do.
const GameState& bestBaseFor(const GameState& state, const Project& project)
{
    const GameState* best = &state;
    for (const std::shared_ptr<const GameState>& earlier : state.earlier) {
        if (earlier->held == project)
            return *earlier;
        best = bringsBack(earlier->held, best->held, project) ? earlier.get() : best;
    }
    return *best;
}

/// Those that saves since the base have changed, and that this one leaves alone.
void restoreFiles(GameSave& save, const GameState& latest)
{
    save.state.files.diff(latest.files,
                          [&](const std::string& key, const Shared<GameFile>* old, const Shared<GameFile>* now) {
                              if (old && !(*old)->bytes.empty())
                                  save.files.try_emplace(key, **old);
                              else if (now && (*now)->isNew && !save.now.assets.contains(assetOfGameFile(key)))
                                  save.remove(key);
                          });
}

template <class T>
Result<> checkNoConflicts(const ByName<T>& before, const ByName<T>& after)
{
    for (const auto& [old, now] : changesIn(before, after)) {
        if (now && isLinked(*now) && !now->extras[conflictsKey].empty())
            return fail("someone else has changed '{}' where you have; choose which stays, under Problems",
                        fileOf(*now));
    }
    return {};
}

Result<> saveGameAssets(GameSave& save, const Project& latest)
{
    Result<> saved;
    latest.assets.diff(save.now.assets, [&](const std::string& name, auto, const Shared<Asset>* asset) {
        if (saved && asset && name.starts_with(gameAssetsFolder))
            saved = (*asset)->read().map([&](std::string bytes) {
                save.files[gameFileOfAsset(name)] = GameFile{.hash = hashOf(bytes), .bytes = std::move(bytes)};
            });
    });
    return saved;
}

} // namespace

std::string GameSave::textOf(const GameFile& file)
{
    const std::string& bytes = file.bytes;
    std::string text = isLatin1Xml(bytes) ? decodeFrom(bytes, "ISO-8859-1").value_or(bytes) : decodeText(bytes);
    return text.erase(0, text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

GameFile& GameSave::write(const std::string& file, const std::string& text, GameFile like)
{
    like.bytes = encodedLike(text, like.bytes);
    like.hash = hashOf(like.bytes);
    like.stamp = {};
    return files[file].emplace(std::move(like));
}

Result<Storage::Save> GameStorage::prepareSave(const Project& project) const
{
    return planSave(state, project, true);
}

Result<Storage::Save> planSave(const GameState& state, const Project& project, bool looksAtDisk)
{
    RW_CHECK(checkNoConflicts(state.held.rooms, project.rooms));
    RW_CHECK(checkNoConflicts(state.held.sites, project.sites));
    RW_CHECK(checkNoConflicts(state.held.tilesets, project.tilesets));
    RW_CHECK(checkNoConflicts(state.held.ruleSets, project.ruleSets));
    const GameState& base = bestBaseFor(state, project);
    GameSave save{base, base.held, project};
    RW_CHECK(saveGameAssets(save, state.held));
    RW_CHECK(saveTiled(save));
    RW_CHECK(saveLdtk(save));
    noteMfdbAliases(save);

    restoreFiles(save, state);

    constexpr std::size_t mostEarlier = 32;
    GameState next = state;
    next.earlier.clear();
    const auto latest = std::make_shared<const GameState>(next);
    next.earlier = state.earlier;
    next.earlier.insert(next.earlier.begin(), latest);
    next.earlier.resize(std::min(next.earlier.size(), mostEarlier));
    next.own = ownAfter(save);
    next.held = project;
    next.held.storage = {};
    for (const auto& [old, now] : changesIn(state.held.rooms, project.rooms)) {
        if (!now && formatOf(*old) == Format::Tiled)
            next.deletedMaps =
                next.deletedMaps.with(old->id, DeletedMap{state.held, old->name, state.file(fileOf(*old))});
    }
    FileBatch batch;
    for (auto& [key, file] : save.files) {
        const Path path = state.pathOf(key);
        const Id wanted = file ? file->hash : Id{};
        const Id read = state.file(key).hash;
        const Id onDisk = wanted == read || !looksAtDisk ? read : hashOfFile(path).value_or(Id{});
        if (onDisk != read && onDisk != wanted)
            return inFile<Storage::Save>(
                path.string(),
                read && !onDisk
                    ? fail("this has been moved or deleted since it was read; put it back")
                    : fail("another program has changed this file since it was read, and saving would undo that"));
        if (file)
            file->isNew = !onDisk || state.file(key).isNew;
        if (onDisk != wanted)
            file ? batch.write(path, file->bytes) : batch.remove(path);
        next.files = file ? next.files.with(key, std::move(*file)) : next.files.without(key);
    }
    Project own = next.own;
    return Storage::Save{std::move(own), std::move(batch), std::make_shared<const GameStorage>(std::move(next))};
}

std::vector<Path> GameStorage::watchedPaths() const
{
    std::vector<Path> paths;
    for (const auto& [key, file] : state.files)
        paths.push_back(state.pathOf(key));
    for (const auto& [key, listing] : state.listings)
        paths.push_back(state.pathOf(key));
    return paths;
}

} // namespace rw::linked
