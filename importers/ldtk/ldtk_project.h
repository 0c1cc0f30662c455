#pragma once

#include "core/base/limits.h"
#include "core/json/json_fields.h"
#include "core/terrain/stacked_rules.h"
#include "importers/import_job.h"

#include <limits>

namespace rw::ldtk {

inline constexpr IntRange anyInteger{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
inline constexpr IntRange pixels{-limits::coordinate / 2, limits::coordinate / 2};
inline constexpr IntRange gridRange{1, limits::imageSide};

inline constexpr long long anyValue = 1'000'001;

/// The iid of something that was made here. In a linked project it leads back to the id.
std::string iidOf(Id id);
Id objectId(const Path& project, const std::string& iid, bool isLinked);

/// Levels have had an `iid` since LDtk 1.0.
inline std::string keyOf(const Json& level)
{
    return level.find("iid") ? level["iid"].text() : level["uid"].text();
}

/// What an edit needs to know of a project's file.
Json summaryOf(const Json& root);

/// `Int` for both `Int` and `Array<Int>`.
std::string_view itemTypeOf(std::string_view type);
/// One that has no counterpart keeps its name, and its values stay as LDtk wrote them.
std::string ourType(std::string_view type);
/// Of a field, from a project's `defs`; null if it is no enum.
const Json& enumOf(const Json& defs, const Json& field);

/// What an entry of a rule's pattern asks of a cell of this IntGrid layer.
std::vector<std::string> typesOfEntry(const Json& layer, long long entry);

/// As `autoLayerTiles` or `gridTiles` has it. `tileset` is its definition.
Json tileEntry(const StackedTile& tile, const Json& tileset, Json place, bool hasAlpha);
long long numberOfKey(const Json& tileset, const TileKey& key);

/// An LDtk project being read: its definitions, and what they have become.
struct Definitions {
    ImportJob& job;
    Path file;
    const Json& root;
    JsonFaults& faults;
    std::map<long long, Shared<Tileset>> tilesets; ///< By uid.
    std::map<std::string, std::string> ruleSets;   ///< By the uid of their layer.
    const Json* terrain = nullptr;                 ///< The IntGrid layer that becomes each room's terrain.

    std::map<std::string, std::set<std::string>> unread; ///< Keys, by what has them.

    /// From a list of `defs`; null if there is no such uid.
    const Json& named(std::string_view list, const Json& uid) const;
    /// Null if there is none, or it has no image file.
    const Tileset* tileset(const Json& uid) const;
    Id objectId(const std::string& iid) const { return ldtk::objectId(file, iid, job.game != nullptr); }
    void warn(std::string cause) const { job.warn({std::move(cause), file.string()}); }
};

/// The tile whose top left is at this pixel of the sheet.
TileKey keyAt(const Tileset& tileset, Point pixel);
/// LDtk numbers tiles in rows that include a last, partial column.
TileKey keyOfNumber(const Json& definition, long long number);
/// What a value of an IntGrid layer is called here.
std::string keyOfValue(const Json& layer, long long value);

Result<> readTilesets(Definitions& project);
/// Chooses the terrain's layer, and adds its values to ObjectRules.
void readTerrainTypes(Definitions& project);
/// Adds an object class for each kind of entity.
Result<> readEntityClasses(Definitions& project);

/// What a field's value is relative to.
struct FieldFrame {
    Vec origin;
    int gridSize;
};
Properties readFields(const Definitions& project, std::span<const Json> fields, const FieldFrame& frame);
ObjectLayer readEntities(const Definitions& project, JsonFields& layer, Id layerId);

/// Gives a layer of a level its rule set, which is added if need be, and what that reads. It may have none.
Result<> readRules(Definitions& project, const Json& layer, TileLayer& tiles);

/// Notes the keys of a project's or a level's file that have a value which is not carried over.
void noteUnread(Definitions& project, const Json& file, std::string_view type);
/// One warning that names them all.
void warnOfUnread(const Definitions& project);

/// The faults are those of the file that the level is in.
Result<Room> readLevel(Definitions& project, const Json& level, JsonFaults& faults, Id id);

} // namespace rw::ldtk
