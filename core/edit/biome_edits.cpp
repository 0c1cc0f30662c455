#include "core/edit/biome_edits.h"

#include "core/base/text.h"
#include "core/edit/layer_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/json/json_splice.h"
#include "core/registry/game_tables.h"
#include "core/resolve/resolved_room.h"

namespace rw {
namespace {

Result<std::pair<Biome, std::size_t>> cellOf(const Project& project, const std::string& id, std::string_view column)
{
    std::optional<Biome> biome = findBiome(project, id);
    if (!biome)
        return fail("the project has no biome '{}'", id);
    const std::optional<std::size_t> found = project.registry(biomeTable)->table.findColumn(column);
    if (!found)
        return fail("the Biome registry has no column '{}'", column);
    return std::pair(std::move(*biome), *found);
}

/// `change` is given the list's text, and where the list starts in it.
Result<Project> changeList(const Project& project, const BiomeEntry& entry,
                           const std::function<std::string(std::string, std::size_t)>& change)
{
    RW_TRY(const auto place, cellOf(project, entry.biome, entry.list));
    const auto& [biome, column] = place;
    if (!biome.fault.empty())
        return fail("{}; repair it in the Biome registry", biome.fault);
    const Table& table = project.registry(biomeTable)->table;
    const Json cell = table.cell(biome.row, column);
    std::string text = cell.isArray()                 ? table.cellSource(biome.row, column)
                       : trimmed(cell.text()).empty() ? "[]"
                                                      : cell.text();
    text = change(text, text.find('['));
    const bool asValue = cell.isArray() || table.columns()[column].type == "array";
    return setCell(project, biomeTable, biome.row, column, asValue ? Json::verbatim(text) : Json(text));
}

} // namespace

Result<Project> newBiome(const Project& project, const std::string& id, IdSource& ids)
{
    if (id.empty() || findBiome(project, id))
        return id.empty() ? fail("a name cannot be empty") : fail("there is already a biome named '{}'", id);
    const TerrainTypes types(project);
    const auto typeLike = [&](const char* wanted, bool solid) {
        const auto other = std::ranges::find(types.all(), solid, &TerrainType::isSolid);
        return types.contains(wanted) || other == types.all().end() ? wanted : other->key;
    };
    RW_TRY(
        Project changed,
        addRecord(project, biomeTable,
                  Json::object().add("id", id).add("generationMode", "organic").add("base", typeLike("grass", false)),
                  ids));
    RW_TRY(changed, insertBiomeEntry(changed, {id, "clusters"}, typeLike("tree", true)));
    return insertBiomeEntry(changed, {id, "scatter"}, typeLike("flowers", false));
}

Result<Project> setBiomeCell(const Project& project, const std::string& biome, std::string_view column,
                             const Json& value)
{
    RW_TRY(const auto place, cellOf(project, biome, column));
    if (column == "id" && (value.text().empty() || findBiome(project, value.text())))
        return fail("a biome needs a name of its own");
    return setCellAndUses(project, biomeTable, place.first.row, place.second, value);
}

Result<Project> insertBiomeEntry(const Project& project, const BiomeEntry& entry, const std::string& type)
{
    if (const std::optional<Biome> biome = findBiome(project, entry.biome);
        biome && (entry.list == "clusters" ? biome->clusters.size() : biome->scatter.size()) >= mostBiomeRules)
        return fail("a biome may have {} rules of each kind", mostBiomeRules);
    Json item = Json::object().add("type", type);
    entry.list == "clusters" ? item.add("size", Cluster().size).add("threshold", Cluster().threshold)
                             : item.add("probability", 0.03);
    return changeList(project, entry, [&](std::string text, std::size_t at) {
        return withItemInserted(std::move(text), at, entry.index, toText(item));
    });
}

Result<Project> setInBiomeEntry(const Project& project, const BiomeEntry& entry, std::string_view key,
                                const Json& value)
{
    return changeList(project, entry, [&](const std::string& text, std::size_t at) {
        return withKeySet(text, itemsAt(text, at).at(entry.index).from, key, value);
    });
}

Result<Project> moveBiomeEntry(const Project& project, const BiomeEntry& entry, std::size_t to)
{
    return changeList(project, entry, [&](std::string text, std::size_t at) {
        return withItemMoved(std::move(text), at, entry.index, to);
    });
}

Result<Project> removeBiomeEntry(const Project& project, const BiomeEntry& entry)
{
    return changeList(project, entry,
                      [&](std::string text, std::size_t at) { return withoutItem(std::move(text), at, entry.index); });
}

Result<Project> addTerrainType(const Project& project, const std::string& type, IdSource& ids)
{
    const std::uint64_t bits = Id{}.derive(type).value;
    const auto part = [bits](int shift) { return static_cast<std::uint8_t>(70 + (bits >> shift) % 140); };
    Json record = Json::object().add("asset_id", type).add("object_id", type).add("is_solid", false);
    return addRecord(project, objectRulesTable, record.add("fallback_color", Color{part(0), part(16), part(32)}.text()),
                     ids);
}

Result<Project> rerollRoom(const Project& project, const std::string& room, int seed)
{
    RW_TRY(const Room* rolled, lookUpRoom(project, room));
    return withEach(project, &Project::rooms, [&](Room& each) {
        const bool joined =
            rolled->biomeAcrossSite && each.biomeAcrossSite && each.biome == rolled->biome && each.seed == rolled->seed;
        each.seed = each.name == room || joined ? seed : each.seed;
    });
}

Result<Project> bakeBiome(const Project& project, const ResolvedRoom& room)
{
    Room plain = *room.room;
    plain.biome.clear();
    return changeLayer(project.with(plain), plain.name, plain.terrainLayer().id, [&](Layer& layer) {
        layer.content = TerrainLayer{room.terrainKeys()};
        return Result<>();
    });
}

} // namespace rw
