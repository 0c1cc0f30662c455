#include "core/terrain/biome.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/registry/game_tables.h"
#include "core/resolve/terrain_types.h"

namespace rw {
namespace {

Json listIn(const Json& row, const char* column, std::string& fault)
{
    const Json& cell = row[column];
    if (cell.isNull() || (cell.isString() && trimmed(cell.text()).empty()))
        return {};
    const Result<Json> list = cell.isString() ? parseJson(cell.text()) : cell;
    if (!list)
        fault = fmt::format("'{}' is not JSON: {}", column, list.error().cause);
    else if (!list->isArray() || !std::ranges::all_of(list->items(), &Json::isObject))
        fault = fmt::format("'{}' must be a list of objects", column);
    else if (list->items().size() > mostBiomeRules)
        fault = fmt::format("'{}' is past the limit of {} entries", column, mostBiomeRules);
    else
        return *list;
    return {};
}

/// The library is JavaScript, where "0.5" does for a number.
double numberOr(const Json& value, double usual)
{
    return parseNumber(value.text()).value_or(usual);
}

} // namespace

Biome readBiome(const Table& table, std::size_t row)
{
    const Json record = table.record(row);
    Biome biome{record["id"].text(), row, record["generationMode"] == "structured", record["base"].text()};
    const Json clusters = listIn(record, "clusters", biome.fault);
    for (const Json& each : clusters.items()) {
        const double size = numberOr(each["size"], 0);
        biome.clusters.push_back({each["type"].text(), size > 0 ? std::max(size, 1e-6) : Cluster().size,
                                  numberOr(each["threshold"], Cluster().threshold)});
    }
    const Json scatter = listIn(record, "scatter", biome.fault);
    for (const Json& each : scatter.items())
        biome.scatter.push_back({each["type"].text(), numberOr(each["probability"], Scatter().probability)});
    return biome;
}

std::optional<Biome> findBiome(const Table& table, const std::string& id)
{
    const std::optional<std::size_t> key = table.findColumn("id");
    for (std::size_t row = 0; key && !id.empty() && row < table.rows.size(); ++row) {
        if (table.cell(row, *key).text() == id)
            return readBiome(table, row);
    }
    return std::nullopt;
}

std::optional<Biome> findBiome(const Project& project, const std::string& id)
{
    const Registry* biomes = project.registry(biomeTable);
    return biomes ? findBiome(biomes->table, id) : std::nullopt;
}

std::vector<std::string> biomeIds(const Project& project)
{
    std::vector<std::string> ids;
    const Registry* biomes = project.registry(biomeTable);
    for (std::size_t row = 0; biomes && row < biomes->table.rows.size(); ++row) {
        if (std::string id = biomes->table.record(row)["id"].text(); !id.empty())
            ids.push_back(std::move(id));
    }
    return ids;
}

KnownTypes knownTypes(const Project& project)
{
    KnownTypes known;
    const TerrainTypes types(project);
    for (const TerrainType& type : types.all())
        known.insert(type.key);
    for (const auto& [name, sprite] : project.sprites)
        known.insert(name);
    return known;
}

} // namespace rw
