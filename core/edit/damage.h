#pragma once

#include "core/model/project.h"

/// A file that cannot be read may refer to anything, so an edit never takes it for one that refers to nothing.
namespace rw {

/// Kinds of file that may refer to a thing.
enum Referrers : unsigned {
    InRooms = 1,
    InSites = 2,
    InWorlds = 4,
    InArt = 8,
    InPlaytests = 16,
    InTables = 32,
    Anywhere = 63
};

/// The damaged files of those kinds, worded as uses.
std::vector<std::string> unreadableUses(const Project& project, unsigned referrers);
/// Refuses an edit that would have to rewrite what such a file refers to.
Result<> checkReadable(const Project& project, unsigned referrers);

} // namespace rw
