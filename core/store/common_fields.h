#pragma once

#include "core/base/id.h"
#include "core/base/limits.h"
#include "core/json/json_fields.h"
#include "core/json/json_scanner.h"
#include "core/model/color.h"
#include "core/model/property.h"
#include "core/model/tile.h"

/// The parts that the project's files have in common.
namespace rw {

inline constexpr IntRange withinImage{0, limits::imageSide};

inline constexpr int formatVersion = 1;

inline constexpr IntRange coordinateRange{-limits::coordinate, limits::coordinate};
inline constexpr IntRange pixelSizeRange{1, limits::imageSide};
inline constexpr IntRange anyInteger{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

/// A file's first keys: what kind it is, and the format's version.
Json fileHeader(std::string_view kind);
/// Refuses a file of another kind or of a newer version.
void readFileHeader(JsonFields& file, std::string_view kind);

/// Parses one of the project's files, and has `read` take the value from its keys.
template <class Read>
auto readProjectFile(std::string_view text, std::string_view kind, Read read,
                     Result<Json> (*parse)(std::string_view) = parseJson)
    -> Result<std::invoke_result_t<Read, JsonFields&>>
{
    RW_TRY(const Json json, parse(text));
    JsonFaults faults(text);
    JsonFields file(json, faults);
    readFileHeader(file, kind);
    return faults.orValue(read(file));
}

/// How the refusal of a newer file ends.
inline constexpr std::string_view newerVersionAdvice = "update Roomwright to open it";

Id readId(JsonFields& fields, std::string_view key = "id");

Json writeColor(const std::optional<Color>& color);
std::optional<Color> readColor(JsonFields& fields, std::string_view key);

/// Adds `image`, or `cell` as column and row.
void addTileKey(Json& json, const TileKey& key);
TileKey readTileKey(JsonFields& fields);
/// Adds `tileset`, the key, and `flip`.
void addTile(Json& json, const Tile& tile);
Tile readTile(JsonFields& fields);

Json writeTexts(const std::vector<std::string>& texts, Json::Layout layout = Json::Layout::Line);
std::vector<std::string> readTexts(JsonFields& fields, std::string_view key);

/// Adds what most things end with: their `properties`, if any, and the keys that were not understood.
Json withProperties(Json json, const Properties& properties, const Json& extras);
Properties readProperties(JsonFields& owner);

/// Two branches may each have linked the same rooms; every way that either allowed stays open.
template <class AnyLink>
void absorbLink(AnyLink& link, const AnyLink& earlier)
{
    link.twoWay = link.twoWay || earlier.twoWay || earlier.from != link.from;
    link.extras.addMissing(earlier.extras);
}

} // namespace rw
