#include "importers/linked/game_edit.h"

#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/edit/object_edits.h"
#include "core/model/names.h"
#include "core/resolve/prefabs.h"
#include "core/store/asset_file.h"
#include "importers/linked/own_parts.h"

namespace rw::linked {
namespace {

/// A room of the game's for a new one to be like: one that it shares a site with, or else one of the commonest folder.
const Room* modelFor(const GameEdit& edit, const Room& room)
{
    for (const auto& [name, site] : edit.after.sites) {
        const Room* other = nullptr;
        bool holdsIt = false;
        for (const auto& [id, instance] : isLinked(*site) ? site->instances : decltype(site->instances)()) {
            const Room* each = edit.before.room(instance->room);
            other = each && isLinked(*each) ? each : other;
            holdsIt = holdsIt || instance->room == room.name;
        }
        if (holdsIt && other)
            return other;
    }
    std::map<std::string, std::vector<const Room*>> byPlace;
    for (const auto& [name, other] : edit.before.rooms) {
        if (isLinked(room) && fileOf(*other) == fileOf(room))
            return other.get();
        if (isLinked(*other))
            byPlace[formatOf(*other) == Format::Tiled ? Path(fileOf(*other)).parent_path().string() : fileOf(*other)]
                .push_back(other.get());
    }
    return byPlace.empty() ? nullptr : std::ranges::max_element(byPlace, {}, [](const auto& each) {
                                           return each.second.size();
                                       })->second.front();
}

/// One that was deleted and is brought back, as from a backup, keeps its place.
bool hasPlaceOfItsOwn(const Project& project, const Room& room)
{
    bool isShared = false;
    for (const auto& [name, other] : project.rooms)
        isShared = isShared
                   || (other->id != room.id && fileOf(*other) == fileOf(room)
                       && linkOf(*other)["part"] == linkOf(room)["part"]);
    return isLinked(room) && !isShared;
}

Result<> adoptNewRooms(GameEdit& edit)
{
    for (const auto& [old, room] : changesIn(edit.before.rooms, edit.snapshots.emplace_back(edit.after).rooms)) {
        if (old || isPrefab(*room) || room->extras.find(importedFromKey) || hasPlaceOfItsOwn(edit.after, *room))
            continue;
        const Room* model = modelFor(edit, *room);
        if (!model && !edit.before.damaged.empty())
            return fail("a new room cannot be like the game's others until those can be read: {}",
                        edit.before.damaged.entry(0).second.text());
        const Format format = model ? formatOf(*model).value_or(Format::Tiled) : Format::Tiled;
        RW_TRY(Room adopted, format == Format::Tiled  ? adoptTiledRoom(edit, *room, model)
                             : format == Format::Ldtk ? adoptLdtkRoom(edit, *room, *model)
                                                      : adoptMfdbRoom(edit, *room, *model));
        edit.after = edit.after.with(std::move(adopted));
    }
    return {};
}

template <class T>
Result<> refuseDeleting(const GameEdit& edit, ByName<T> Project::* things, std::string_view kind)
{
    for (const auto& [old, now] : changesIn(edit.before.*things, edit.after.*things)) {
        if (!now && isLinked(*old))
            return fail("the {} '{}' comes from '{}' of the game, and cannot be deleted here", kind, old->name,
                        fileOf(*old));
    }
    return {};
}

Result<> checkGamesThings(const GameEdit& edit)
{
    RW_CHECK(refuseDeleting(edit, &Project::sites, "site"));
    RW_CHECK(refuseDeleting(edit, &Project::worlds, "world"));
    RW_CHECK(refuseDeleting(edit, &Project::sprites, "sprite"));
    Result<> allowed;
    edit.before.assets.diff(edit.after.assets, [&](const std::string& asset, const Shared<Asset>* old,
                                                   const Shared<Asset>* now) {
        if (old && asset.starts_with(madeAssetsFolder))
            allowed =
                fail("'{}' is made from the game's files each time that they are read, and cannot be changed", asset);
        else if (!now && asset.starts_with(gameAssetsFolder))
            allowed = fail("'{}' is a file of the game, and cannot be deleted here", gameFileOfAsset(asset));
    });
    RW_CHECK(allowed);
    for (const RunCommand& command : edit.before.settings->commands) {
        if (isLinked(command) && std::ranges::count(edit.after.settings->commands, command) == 0)
            return fail("the command '{}' comes from '{}' of the game, and can be changed only there", command.name,
                        fileOf(command));
    }
    for (const auto& [old, site] : changesIn(edit.before.sites, edit.after.sites)) {
        for (const auto& [id, instance] : site&& isLinked(*site) ? site->instances : decltype(site->instances)()) {
            const Room* room = edit.after.room(instance->room);
            if (room
                && (formatOf(*room) != formatOf(*site)
                    || (formatOf(*site) != Format::Tiled && fileOf(*room) != fileOf(*site))))
                return fail("'{}' has no place for the room '{}', which is not of that game; put it in a site of the "
                            "project's own",
                            fileOf(*site), room->name);
        }
    }
    return {};
}

/// Where a game has no terrain, the empty layer for it is read on top, and so new layers go under that.
void keepBlankTerrainOnTop(GameEdit& edit)
{
    for (const auto& [old, now] : changesIn(edit.before.rooms, edit.snapshots.emplace_back(edit.after).rooms)) {
        const Layer blank = old ? blankTerrainOf(old->id) : Layer();
        if (!old || !now || *old->layers.back() != blank || now->terrainLayer() != blank
            || now->layers.size() <= old->layers.size())
            continue;
        Room room = *now;
        std::ranges::stable_partition(room.layers, [&](const Shared<Layer>& layer) { return layer->id != blank.id; });
        edit.after = edit.after.with(std::move(room));
    }
}

/// A game's layers of walls go by their names, in all of its rooms.
void shareWallLayers(GameEdit& edit)
{
    std::vector<std::string> names = edit.after.settings->game.wallLayers;
    const std::vector<Change<Room>> changes =
        changesIn(edit.before.rooms, edit.snapshots.emplace_back(edit.after).rooms);
    for (const auto& [old, room] : changes) {
        for (const Shared<Layer>& layer :
             old&& room&& isLinked(*room) ? std::span(room->layers) : std::span<const Shared<Layer>>()) {
            const Layer* was = old->layer(layer->id);
            if (!was || (was->walls == layer->walls && (!layer->walls || was->name == layer->name)))
                continue;
            std::erase(names, foldCase(trimmed(layer->name)));
            if (layer->walls)
                names.push_back(foldCase(trimmed(layer->name)));
        }
    }
    edit.changeSettings([&](Settings& settings) { settings.game.wallLayers = names; });
    const bool namesDiffer = names != edit.before.settings->game.wallLayers;
    (namesDiffer ? ByName<Room>() : edit.before.rooms)
        .diff(ByName<Room>(edit.after.rooms), [&](const std::string&, auto, const Shared<Room>* room) {
            if (const Room marked =
                    room && isLinked(**room) ? withWallsMarked(**room, edit.after.settings->game) : Room();
                marked.id && marked != **room)
                edit.after = edit.after.with(marked);
        });
}

} // namespace

Result<std::string> GameEdit::gameAssetFor(const std::string& asset, const Path& folder)
{
    const Shared<Asset>* found = after.assets.find(asset);
    if (asset.empty() || isGameAsset(asset))
        return asset;
    if (!found)
        return fail("the image '{}' is missing, so the game cannot be given it", asset);
    const Shared<Asset> image = *found;
    for (const auto& [name, other] : after.assets) {
        if (name.starts_with(gameAssetsFolder) && other == image)
            return name;
    }
    // One that was added from inside the game stays where it is.
    const std::vector<Path> files = listFiles(state.folder).value_or(std::vector<Path>());
    const auto same = std::ranges::find_if(files, [&](const Path& file) {
        return file.filename() == Path(asset).filename() && !file.generic_string().ends_with(asset)
               && hashOfFile(state.folder / file) == image->revision;
    });
    std::string added = assetOfGameFile(
        same != files.end() ? same->generic_string()
                            : unusedFile(folder, Path(asset).stem().string(), Path(asset).extension().string()));
    after.assets = after.assets.with(added, image);
    return added;
}

std::string GameEdit::unusedFile(const Path& folder, const std::string& stem, const std::string& suffix) const
{
    std::set<std::string> taken;
    const auto note = [&](const auto& things) {
        for (const auto& [name, thing] : things)
            taken.insert(foldCase(fileOf(*thing)));
    };
    note(after.rooms);
    note(after.tilesets);
    for (const auto& [name, source] : after.settings->templates)
        taken.insert(foldCase(fileOf(source)));
    // What the game had of a room that has been deleted or renamed since goes at the next save.
    std::set<std::string> leaving;
    for (const auto& [name, room] : state.held.rooms)
        leaving.insert(fileOf(*room));
    const auto fileFor = [&](const std::string& name) {
        return (folder / (name + suffix)).lexically_normal().generic_string();
    };
    return fileFor(unusedName(stem, [&](const std::string& name) {
        const std::string file = fileFor(name);
        return taken.contains(foldCase(file)) || after.assets.contains(assetOfGameFile(file))
               || (isFile(state.pathOf(file)) && !leaving.contains(file));
    }));
}

void GameEdit::listFile(const std::string& file)
{
    if ((!state.searches(file) || file.ends_with(".json")) && std::ranges::count(after.settings->game.files, file) == 0)
        changeSettings([&](Settings& settings) { settings.game.files.push_back(file); });
}

void GameEdit::changeSettings(const std::function<void(Settings&)>& change)
{
    Settings settings = *after.settings;
    change(settings);
    if (settings != *after.settings)
        after = after.with(std::move(settings));
}

Result<> changeNewLayers(Room& room, const Room* old, const std::function<Result<>(Layer&, const Layer*)>& visit)
{
    for (Shared<Layer>& slot : room.layers) {
        const Layer* was = old ? old->layer(slot->id) : nullptr;
        if (was == slot.get())
            continue;
        Layer layer = *slot;
        RW_CHECK(visit(layer, was));
        if (layer != *slot)
            slot = std::move(layer);
    }
    return {};
}

Result<> changeNewObjects(Room& room, const Room* old, const std::function<Result<>(const Layer&, Object&)>& visit)
{
    return changeNewLayers(room, old, [&](Layer& layer, const Layer* was) -> Result<> {
        auto* content = std::get_if<ObjectLayer>(&layer.content);
        if (!content || isOwnLayer(layer))
            return {};
        std::map<Id, const Object*> known;
        for (const Shared<Object>& object : objectsIn(was))
            known[object->id] = object.get();
        for (std::size_t index = 0; index < content->objects.size(); ++index) {
            const Object& now = *content->objects[index];
            if (const auto same = known.find(now.id);
                same != known.end() && (same->second == &now || *same->second == now))
                continue;
            if (!now.prefab.empty())
                return fail("the game's files have no place for the prefab '{}'; unpack it in a room of the project's "
                            "own, and copy that",
                            now.prefab);
            Object object = now;
            RW_CHECK(visit(layer, object));
            if (object != now)
                content->objects = content->objects.replaced(index, std::move(object));
        }
        return {};
    });
}

void markAsOwn(Layer& layer)
{
    layer.extras.remove(linkKeyName);
    layer.extras.set(ownLayerKey, true);
}

void shareOptions(ObjectClasses& classes, const Field& field, std::string_view key)
{
    for (auto& [name, kind] : classes) {
        for (Field& other : kind.fields) {
            if (&other != &field && field.valueType() == "enum" && linkOf(other)[key] == linkOf(field)[key])
                other.options = field.options;
        }
    }
}

Result<Project> GameStorage::conform(const Project& before, Project after) const
{
    GameEdit edit{state, before, std::move(after)};
    const ByName<Asset> assets = edit.after.assets;
    RW_CHECK(adoptNewRooms(edit));
    RW_CHECK(checkGamesThings(edit));
    RW_CHECK(conformToTiled(edit));
    RW_CHECK(conformToLdtk(edit));
    RW_CHECK(conformToMfdb(edit));
    keepBlankTerrainOnTop(edit);
    shareWallLayers(edit);

    // The project needs no copy of an image that the game has been given.
    std::set<Id> given;
    assets.diff(edit.after.assets, [&](const std::string& name, auto, const Shared<Asset>* now) {
        if (now && name.starts_with(gameAssetsFolder))
            given.insert((*now)->revision);
    });
    for (const auto& [name, asset] : given.empty() ? ByName<Asset>() : assets) {
        if (!isGameAsset(name) && given.contains(asset->revision) && !assetUses(edit.after).contains(name))
            edit.after = removeAsset(edit.after, name).value_or(edit.after);
    }
    return std::move(edit.after);
}

} // namespace rw::linked
