#pragma once

#include "core/base/limits.h"
#include "core/json/json_fields.h"
#include "importers/import_job.h"

#include <limits>

namespace rw::ldtk {

inline constexpr IntRange anyInteger{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
inline constexpr IntRange pixels{-limits::coordinate / 2, limits::coordinate / 2};
inline constexpr IntRange gridRange{1, limits::imageSide};

/// An LDtk project being read: its definitions, and what they have become.
struct Definitions {
    ImportJob& job;
    Path file;
    const Json& root;
    JsonFaults& faults;
    std::map<long long, Shared<Tileset>> tilesets; ///< By uid.
    std::map<std::string, std::string> ruleSets;   ///< By the layer and the rules that are on.
    const Json* terrain = nullptr;                 ///< The IntGrid layer that becomes each room's terrain.

    std::map<std::string, std::set<std::string>> unread; ///< Keys, by what has them.

    /// From a list of `defs`; null if there is no such uid.
    const Json& named(std::string_view list, const Json& uid) const;
    /// Null if there is none, or it has no image file.
    const Tileset* tileset(const Json& uid) const;
    Id objectId(const std::string& iid) const { return Id{}.derive(file.stem().string()).derive(iid); }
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

/// The rule sets of one layer in one level. LDtk can stack tiles in a cell, so what its rules lay over others needs a
/// layer of its own. Each name is empty if there are no such rules.
struct LayerRules {
    std::string ground;
    std::string details;
};
Result<LayerRules> readRules(Definitions& project, const Json& level, const Json& layer);

/// Notes the keys of a project's or a level's file that have a value which is not carried over.
void noteUnread(Definitions& project, const Json& file, std::string_view type);
/// One warning that names them all.
void warnOfUnread(const Definitions& project);

/// The faults are those of the file that the level is in.
Result<Room> readLevel(Definitions& project, const Json& level, JsonFaults& faults, Id id);

} // namespace rw::ldtk
