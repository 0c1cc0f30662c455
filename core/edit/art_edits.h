#pragma once

#include "core/model/project.h"

/// Making, changing, renaming and deleting tilesets, sprites and rule sets.
namespace rw {

enum class ArtKind { Tileset, Sprite, RuleSet };
inline constexpr EnumNames<ArtKind, 3> artWords{{"tileset", "sprite", "rule set"}};

// Each refuses a value that could not be saved and read again, and otherwise replaces the one of its name.
Result<Project> withArt(const Project& project, Tileset tileset);
Result<Project> withArt(const Project& project, SpriteSheet sprite);
Result<Project> withArt(const Project& project, RuleSet rules);

/// `wanted`, made usable and numbered if need be.
std::string unusedArtName(const Project& project, ArtKind kind, const std::string& wanted);

/// In words: "room 'hall'".
std::vector<std::string> usesOfArt(const Project& project, ArtKind kind, const std::string& name);
/// Rewrites every use.
Result<Project> renameArt(const Project& project, ArtKind kind, const std::string& name, const std::string& newName);
/// Tiles of a tileset stay in their rooms, as missing. Layers lose a rule set.
Project withoutArt(const Project& project, ArtKind kind, const std::string& name);

/// Adds an image to a collection, named after its file.
void addToCollection(Tileset& collection, const std::string& file, Size imageSize);

} // namespace rw
