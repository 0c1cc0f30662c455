#pragma once

#include "core/check/problems.h"
#include "core/store/project_texts.h"

namespace rw {

/// The key, in a file, of the places where a merge could not choose. Each has `place`, in words, the values `ours` and
/// `theirs`, which of them the file `has`, and where that is.
inline const std::string conflictsKey = "conflicts";

struct Merged {
    std::string text;
    std::vector<std::string> conflicts; ///< Their places.
};

/// Merges three versions of any of a project's text files by what they mean. With conflicts the result still opens.
/// The base may be empty. An error is of a version that cannot be read, and has `base`, `ours` or `theirs` as its file.
Result<Merged> mergeFile(const std::string& base, const std::string& ours, const std::string& theirs, IdSource& ids);

struct MergedProject {
    Project project;
    std::vector<std::string> conflicts; ///< Each with its file.
};
/// A file that one side deleted and the other changed is kept, and counts as a conflict.
Result<MergedProject> mergeProjects(Project base, Project ours, Project theirs, IdSource& ids);

/// Finishes a merge that was made a file at a time. What one side has added follows what the other has renamed, portals
/// and playtests stay on their cells in a room whose top left has moved, and the manifest counts the merged tables.
Result<Project> withMergeFinished(Project merged, const Project& base, const Project& ours, const Project& theirs);

/// A problem for each conflict, whose two fixes choose a side.
Problems conflictProblems(const Project& project);

// The parts of those.

/// Lists are merged item by item where their items have a key. Conflicts are added to the list.
Json mergeJson(const Json& base, const Json& ours, const Json& theirs, Json& conflicts);
/// Sets or, with null, removes the value at a conflict's `path`.
Json withValueAt(Json json, std::span<const Json> path, const Json& value);
Result<Room> mergeRooms(const Room& base, const Room& ours, const Room& theirs, Json& conflicts);
Room withTheirCells(Room room, const Json& conflict);
Result<Table> mergeTables(const Table& base, const Table& ours, const Table& theirs, Json& conflicts, IdSource& ids);
/// Whether what an instance was of, and what it is of now, are one thing under two names.
using WasRenamed = std::function<bool(const std::string& name, const std::string& newName)>;
/// The ids of instances that a side has changed, each with its new one.
std::map<std::string, std::string> renamedInstances(const Site& base, const Site& side, const WasRenamed& wasRenamed);
std::map<std::string, std::string> renamedInstances(const World& base, const World& side, const WasRenamed& wasRenamed);
/// Base, ours and theirs, each with the instances that either side has renamed under their new ids.
void shareRenames(Site& base, Site& ours, Site& theirs);
void shareRenames(World& base, World& ours, World& theirs);
/// A two-way link is the same from either end, so one that both sides have is spelled as ours is.
Site withLinksTurnedAs(const Site& ours, Site theirs);
/// Where attachments of both sides together make a cycle, ours stay, and one of theirs is a conflict.
Site withoutNewCycles(Site merged, const Site& ours, Json& conflicts);
Result<Table> withOtherSide(const Table& table, const Json& conflict);

/// Whether `theirs` is to be taken; nothing if both sides have changed, and differently.
template <class T>
std::optional<bool> takesTheirs(const T& base, const T& ours, const T& theirs)
{
    return ours == theirs || theirs == base ? std::optional(false) : ours == base ? std::optional(true) : std::nullopt;
}

} // namespace rw
