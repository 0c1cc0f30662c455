#pragma once

#include "core/model/project.h"

/// Each of a project's files, to text and back. The same value always gives the same bytes.
/// A thing's name is that of its file, and is not in the text.
namespace rw {

std::string fileText(const Settings& settings);
std::string fileText(const World& world);
std::string fileText(const Site& site);
std::string fileText(const Room& room);
std::string fileText(const Tileset& tileset);
std::string fileText(const RuleSet& set);
std::string fileText(const SpriteSheet& sprite);
std::string fileText(const Playtest& playtest);

Result<Settings> readSettings(std::string_view text);
Result<World> readWorld(std::string_view text, const std::string& name);
Result<Site> readSite(std::string_view text, const std::string& name);
Result<Room> readRoom(std::string_view text, const std::string& name);
Result<Tileset> readTileset(std::string_view text, const std::string& name);
Result<RuleSet> readRuleSet(std::string_view text, const std::string& name);
Result<SpriteSheet> readSprite(std::string_view text, const std::string& name);
Result<Playtest> readPlaytest(std::string_view text, const std::string& name);

} // namespace rw
