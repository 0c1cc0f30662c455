#pragma once

#include "core/merge/merging.h"
#include "core/store/project_folder.h"
#include "core/terrain/automap_rules.h"
#include "importers/import.h"

/// Projects whose rooms and tilesets are the files of a Tiled, LDtk or MFDB game, which are edited where they lie.
namespace rw {

/// A GameReader.
Result<Project> readGame(const Path& folder, const Project& own, const Project& before);

/// Loads any project, whether it is linked or not.
inline Result<Project> openProject(const Path& folder)
{
    return loadProject(folder, readGame);
}

/// Whether it is a map, world, project file or MFDB game, or a folder that holds any.
bool canLink(const Path& path);

/// Makes these files part of the project in the folder, which is created if there is none. Only that folder is written.
Result<Imported> linkGame(const Path& folder, std::span<const Path> paths, const ImportOptions& options = {});

/// The project that is linked to the game of this file or folder, if one is among `known` or near it. Otherwise the
/// game's own place among the user's files, where there may be none yet.
Path projectFolderForGame(const Path& path, std::span<const Path> known);

/// The whole path of the game's file that holds it; empty if it is the project's own.
Path sourceOf(const Project& project, const Room& room);

/// Tiled's maps name tiles by number. This refuses to renumber a tileset that a map in the game's folder uses, if that
/// map is not part of the project and so would not follow.
Result<> checkCanRenumber(const Project& project, const Tileset& tileset);

/// What to show for a file or folder of the game: its room or world, or else the largest world, or any room.
std::optional<Subject> subjectOfGameFile(const Project& project, const Path& file);

/// Merges three versions of one of the game's files by what they mean. It fails if they conflict, or if both sides have
/// changed something that Roomwright does not read.
Result<std::string> mergeGameFile(const Path& folder, const Path& file,
                                  const std::array<std::string, 3>& baseOursTheirs);

struct RuleMaps {
    Project project; ///< With the tilesets that the rules use.
    std::vector<automap::RuleMap> maps;
    Warnings warnings;
};

/// From a rule map of Tiled's automapping, or a list such as `rules.txt`, of which those count that apply to this room.
Result<RuleMaps> readRuleMaps(const Path& folder, const Project& project, const std::string& room, const Path& rules);

/// Applies them. Of the tilesets that they brought, only those stay that the room now uses.
Result<Project> automapRoom(const Project& project, const std::string& room, const RuleMaps& rules, IdSource& ids,
                            const std::optional<automap::Painted>& painted = {});

/// The `rules.txt` beside a linked map, or else the file that its Tiled project names. Empty if there is neither.
Path usualRulesFile(const Project& project, const Room& room);

} // namespace rw
