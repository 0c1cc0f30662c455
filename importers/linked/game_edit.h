#pragma once

#include "importers/linked/game_state.h"
#include <list>

namespace rw::linked {

/// An edit of a linked project, being made to fit the game's files.
struct GameEdit {
    const GameState& state;
    const Project& before;
    Project after;
    IdSource ids = IdSource::random();

    /// Those of one format, before or after. They stay good while `after` changes.
    template <class T>
    std::vector<Change<T>> changes(ByName<T> Project::* things, Format format)
    {
        std::vector<Change<T>> all = changesIn(before.*things, snapshots.emplace_back(after).*things);
        std::erase_if(
            all, [&](const Change<T>& change) { return formatOf(change.now ? *change.now : *change.old) != format; });
        return all;
    }

    /// Returns the asset of the game's that holds this one's bytes. If it has none, one is added in `folder`.
    Result<std::string> gameAssetFor(const std::string& asset, const Path& folder);
    /// A path in `folder` that no file or thing has.
    std::string unusedFile(const Path& folder, const std::string& stem, const std::string& suffix) const;
    /// Sees to it that the file is read next time.
    void listFile(const std::string& file);
    void changeSettings(const std::function<void(Settings&)>& change);

    std::list<Project> snapshots;
};

/// Calls `visit(layer, object)` for each object that the old room, if there is one, does not have just so, and puts
/// what that leaves in its place.
Result<> changeNewObjects(Room& room, const Room* old, const std::function<Result<>(const Layer&, Object&)>& visit);

/// The same for layers, with the old one of each.
Result<> changeNewLayers(Room& room, const Room* old, const std::function<Result<>(Layer&, const Layer*)>& visit);

void markAsOwn(Layer& layer);

/// Gives the field's options to all others of its enum, which is named by this key of their links.
void shareOptions(ObjectClasses& classes, const Field& field, std::string_view key);

// Each format has these two. The first gives a new room its place beside `model`, a room that the game has.
Result<Room> adoptTiledRoom(GameEdit& edit, Room room, const Room* model);
Result<> conformToTiled(GameEdit& edit);
Result<Room> adoptLdtkRoom(GameEdit& edit, Room room, const Room& model);
Result<> conformToLdtk(GameEdit& edit);
Result<Room> adoptMfdbRoom(GameEdit& edit, Room room, const Room& model);
Result<> conformToMfdb(GameEdit& edit);

} // namespace rw::linked
