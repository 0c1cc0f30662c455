#pragma once

#include "core/foreign/game_layout.h"
#include "importers/import_job.h"

namespace rw::mfdb {

/// An MFDB being read, as a project that has nothing but its tables.
struct Source {
    ImportJob& job;
    Path path;
    Project tables;
    std::set<std::string> taken; ///< The tables that have become something else.

    /// The table, which then counts as taken; null if there is none.
    const Table* take(const std::string& name);
    bool readsSprites = true;
    void warn(std::string cause) const { job.warn({std::move(cause), path.string()}); }
};

/// A level as a game's tables give it.
struct Level {
    std::string id;
    Size size;
    Size tileSize;
    Victory victory = Victory::None;
    Properties properties;
    std::map<std::pair<int, int>, std::string> terrain; ///< By row and column.
    std::map<std::string, std::map<std::pair<int, int>, std::string>> dataLayers;
    std::string base; ///< The terrain of the other cells.
    std::vector<Object> objects;
    std::optional<Color> background;
};

/// Adds a room for each level, and a site and a world that hold them side by side. Returns the name of each one's room.
Result<std::map<std::string, std::string>> addLevels(Source& source, const std::vector<Level>& levels,
                                                     const std::string& name);

/// Makes a table one of the project's. A registry of that name that the designer has not touched is replaced. In any
/// other, rows are updated or added by their keys. Nothing happens if the table is as it was when last imported.
Result<> mergeTable(Source& source, const std::string& name, const Table& table);

/// Adds the image of a data URI, and a sprite of it at this size. A URI that cannot be read is a warning.
Result<> addSprite(Source& source, const std::string& name, const std::string& uri, Size frame, bool isSheet);

/// Each returns false if the tables are not that game's.
Result<bool> importAdventure(Source& source);
Result<bool> importSlasher(Source& source);

/// The game goes by a table's path, whatever the manifest calls it.
std::string tableAt(const Project& tables, const Layout& layout);

} // namespace rw::mfdb
