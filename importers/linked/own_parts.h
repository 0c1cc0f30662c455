#pragma once

#include "importers/linked/game_state.h"

/// What only Roomwright knows of a thing that is in a game's files. It is kept in the project's folder, as a thing of
/// the same kind and name that holds nothing else.
namespace rw::linked {

/// The ids that layers and objects have here, by those that reading their file gives them.
using IdAliases = std::map<Id, Id>;

// Each gives nothing if there is nothing to keep.
std::optional<Room> ownPartOf(const Room& room, const IdAliases& aliases, bool hasOwnExtent = false);
std::optional<Tileset> ownPartOf(const Tileset& tileset);
std::optional<RuleSet> ownPartOf(const RuleSet& set);
std::optional<SpriteSheet> ownPartOf(const SpriteSheet& sprite);
std::optional<Site> ownPartOf(const Site& site);
std::optional<World> ownPartOf(const World& world);
/// `own` is what was kept when the project had the settings `held`.
Settings ownPartOf(const Settings& settings, const Settings& held, const Settings& own);

/// A project's folder without those parts, for the game's things to be added to.
Project withoutOwnParts(const Project& own);

/// Puts them back into what was read from the game.
Project withOwnParts(Project game, const Project& own);

/// With `walls` set on just those layers that the settings name.
Room withWallsMarked(Room room, const LinkedGame& game);

/// Whether where its rooms lie means nothing to the game, and so is the project's to keep.
bool hasOwnPositions(const Site& site);

/// With each attachment counted from the top or the left, where a room's cells stay when it grows.
Site alignedAtStart(const Project& project, Site site);

Room withOwnPart(Room room, const Room& part);
Site withOwnPart(const Project& project, const Site& site, const Site& part);

} // namespace rw::linked
