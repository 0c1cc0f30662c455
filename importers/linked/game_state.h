#pragma once

#include "core/store/storage.h"
#include "importers/game_reading.h"
#include "importers/import.h"
#include <set>

namespace rw::linked {

enum class Format { Tiled, Ldtk, Mfdb };
inline constexpr EnumNames<Format, 3> formatWords{{"tiled", "ldtk", "mfdb"}};

/// Nothing if the thing is the project's own.
template <class Thing>
std::optional<Format> formatOf(const Thing& thing)
{
    return formatWords.parse(linkOf(thing)["format"].text());
}

template <class Thing>
const std::string& fileOf(const Thing& thing)
{
    return linkOf(thing)["file"].text();
}

inline Json newLink(Format format, const std::string& file, const std::string& part, const std::string& name)
{
    return Json().add("format", formatWords.of(format)).add("file", file).addUnless("", "part", part).add("name", name);
}

/// A map whose file a save has removed, for an undo to bring back as it was spelled, whatever others have done since.
struct DeletedMap {
    Project held;
    std::string room;
    GameFile file;
};

/// A game's files, and the project that they and its own folder make together.
struct GameState {
    Path folder; ///< The game's.
    Project own;
    Project held;
    PersistentMap<std::string, Shared<GameFile>> files;
    PersistentMap<std::string, Id> listings; ///< A hash of the names in each folder that was searched.
    Shared<Warnings> warnings;
    PersistentMap<Id, Shared<DeletedMap>> deletedMaps; ///< By room.
    /// Before each of the last saves, the latest first, as far back as no one else has changed a file.
    std::vector<std::shared_ptr<const GameState>> earlier;

    /// An empty one if it was not read.
    const GameFile& file(const std::string& key) const;
    /// Whether it is in a folder in which all of the game's files are found without being named.
    bool searches(const std::string& key) const;
    Path pathOf(const std::string& key) const { return (folder / key).lexically_normal(); }
};

class GameStorage : public Storage {
public:
    explicit GameStorage(GameState read) : state(std::move(read)) {}

    const GameState state;

    const Project& own() const override { return state.own; }
    Result<Project> conform(const Project& before, Project after) const override;
    Result<Save> prepareSave(const Project& project) const override;
    std::vector<Path> watchedPaths() const override;
    const Warnings& warnings() const override { return *state.warnings; }
};

/// Unless it `looksAtDisk`, the files are taken to be as the state has them.
Result<Storage::Save> planSave(const GameState& state, const Project& project, bool looksAtDisk);

/// Null unless the project is linked.
inline const GameState* stateOf(const Project& project)
{
    const auto* storage = dynamic_cast<const GameStorage*>(project.storage.get());
    return storage ? &storage->state : nullptr;
}

struct ReadOptions {
    std::map<std::string, std::string> substitutes;
    bool isFirstTime = false;
    ImportOptions import;
};

Result<GameState> readGameFiles(const Path& folder, const Project& own, const ReadOptions& options);

/// What the state holds, with the state as its storage.
Project projectOf(GameState state);

/// The files to read for one that the settings list, which may be a folder or a project file of Tiled's.
std::vector<Path> sourcesOf(const Path& listed, std::set<Path>& searched);
/// Stands for those names in a folder that could be, or lead to, a game's files.
Id listingOf(const Path& folder);

/// A thing before and after an edit, which is known by its id. A side that lacks it is null.
template <class T>
struct Change {
    const T* old = nullptr;
    const T* now = nullptr;
};

/// Good for as long as the two maps are.
template <class T>
std::vector<Change<T>> changesIn(const ByName<T>& before, const ByName<T>& after)
{
    std::vector<Change<T>> changes;
    std::multimap<Id, const T*> gone;
    before.diff(after, [&](const std::string&, const Shared<T>* old, const Shared<T>* now) {
        const bool isSame = old && now && (*old)->id == (*now)->id;
        if (old && !isSame)
            gone.emplace((*old)->id, old->get());
        if (now)
            changes.push_back({isSame ? old->get() : nullptr, now->get()});
    });
    for (Change<T>& change : changes) {
        if (const auto renamed = change.old ? gone.end() : gone.find(change.now->id); renamed != gone.end())
            change.old = gone.extract(renamed).mapped();
    }
    for (const auto& [id, old] : gone)
        changes.push_back({old, nullptr});
    return changes;
}

/// Null if there is none.
template <class T>
const T* withId(const ByName<T>& things, Id id, const std::string& likelyName = {})
{
    if (const Shared<T>* likely = things.find(likelyName); likely && (*likely)->id == id)
        return likely->get();
    for (const auto& [name, thing] : things) {
        if (thing->id == id)
            return thing.get();
    }
    return nullptr;
}

/// None unless it is a layer of objects.
inline PersistentList<Shared<Object>> objectsIn(const Layer* layer)
{
    return layer && layer->as<ObjectLayer>() ? layer->as<ObjectLayer>()->objects : PersistentList<Shared<Object>>();
}

/// What a class was called among others, which it may have been renamed from; empty if it is not there.
std::string nameAmong(const ObjectClasses& others, const std::string& name, const ObjectClass& kind);

} // namespace rw::linked
