#include "core/edit/find_uses.h"

#include "core/edit/biome_edits.h"
#include "core/edit/kept_tiles.h"
#include "core/edit/property_values.h"
#include "core/edit/rewriting.h"
#include "core/terrain/biome.h"

namespace rw {
namespace {

/// Goes through a project once, listing the uses that it meets and putting the replacement in their place. To only find
/// them, it is given the query itself as the replacement.
class UseWalker {
public:
    UseWalker(const UseQuery& query, const UseQuery& replacement) : m_query(query), m_replacement(replacement) {}

    Result<ReplacedUses> walk(const Project& project)
    {
        Project changed = withEach(project, &Project::rooms, [&](Room& room) { inRoom(project, room); });
        changed = withEach(changed, &Project::tilesets, [&](Tileset& tileset) { inTileset(tileset); });
        changed = withEach(changed, &Project::ruleSets, [&](RuleSet& rules) { inRules(rules); });
        Settings settings = *changed.settings;
        inSettings(settings);
        RW_TRY(changed, inBiomes(settings == *changed.settings ? changed : changed.with(std::move(settings))));
        if (m_error)
            return Failure(*m_error);
        return ReplacedUses{std::move(changed), std::move(m_uses)};
    }

private:
    using Holder = FoundUse::Holder;

    template <class Kind>
    const Kind* sought() const
    {
        return std::get_if<Kind>(&m_query);
    }
    bool replaces() const { return &m_query != &m_replacement; }

    void note(std::size_t count)
    {
        m_at.count = count;
        if (count > 0)
            m_uses.push_back(m_at);
    }

    // Each of these gives the number of uses.
    std::size_t follow(Tile& tile) const
    {
        if (!sought<Tile>() || tile.tileset != sought<Tile>()->tileset || tile.key != sought<Tile>()->key)
            return 0;
        tile = {std::get<Tile>(m_replacement).tileset, std::get<Tile>(m_replacement).key, tile.flips};
        return 1;
    }

    template <class Kind>
    std::size_t follow(std::string& used, std::string Kind::* word) const
    {
        if (!sought<Kind>() || used.empty() || used != sought<Kind>()->*word)
            return 0;
        used = std::get<Kind>(m_replacement).*word;
        return 1;
    }

    std::size_t follow(const std::string& name, const std::string& type, Json& value)
    {
        const ValueUse* wanted = sought<ValueUse>();
        if (!wanted || (!wanted->property.empty() && wanted->property != name) || value.isNull())
            return 0;
        if (value.isArray() && type == "list") {
            std::size_t count = 0;
            Json items = Json::array();
            for (Json item : value.items()) {
                count += follow(name,
                                item.isString()                      ? "text"
                                : item.kind() == Json::Kind::Boolean ? "bool"
                                : item.isArray()                     ? "point"
                                                                     : "float",
                                item);
                items.push(std::move(item));
            }
            value = count > 0 ? items : value;
            return count;
        }
        if (valueText(value) != wanted->value && (value.isString() || parseValue(type, wanted->value) != value))
            return 0;
        if (const Result<Json> parsed = replaces() ? parseValue(type, std::get<ValueUse>(m_replacement).value) : value)
            value = *parsed;
        else if (!m_error)
            m_error = Error{fmt::format("nothing was replaced: for {} of {} in {}, {}", name, m_at.part, m_at.name,
                                        parsed.error().cause)};
        return 1;
    }

    std::size_t follow(std::string& className, Properties& properties)
    {
        std::size_t count = follow(className, &ClassUse::name);
        for (Property& property : properties)
            count += follow(property.name, property.type, property.value);
        return count;
    }

    template <class Cell, class IsUse, class Replaced>
    std::size_t followCells(Grid<Cell>& grid, const GridGeometry& geometry, IsUse isUse, Replaced replaced)
    {
        std::size_t count = 0;
        typename Grid<Cell>::Draft draft(grid);
        for (const auto& [key, chunk] : grid.chunks()) {
            for (int index = 0; index < std::ssize(*chunk); ++index) {
                if (!isUse((*chunk)[index]))
                    continue;
                const Point cell = key.cells().origin() + Point(index % chunkSide, index / chunkSide);
                m_at.position = count++ == 0 ? geometry.centreOf(cell) : m_at.position;
                if (replaces())
                    draft.set(cell, replaced((*chunk)[index]));
            }
        }
        grid = draft.finish();
        return count;
    }

    template <class Cell>
    Cell orNoted(const Result<Cell>& cell)
    {
        m_error = cell ? m_error : cell.error();
        return cell.value_or(Cell{});
    }

    std::size_t followTiles(TileLayer& tiles, const GridGeometry& geometry)
    {
        const Tile& tile = *sought<Tile>();
        const TileSource source{tile.tileset, tile.key.image};
        if (std::ranges::count(tiles.legend, source) == 0)
            return 0;
        const auto isUse = [&](TileCell cell) {
            return cell.source != 0 && cell.column == tile.key.column && cell.row == tile.key.row
                   && tiles.legend[cell.source - 1] == source;
        };
        const auto replaced = [&](TileCell cell) {
            Tile changed = tiles.tileOf(cell);
            follow(changed);
            return orNoted(tiles.cellFor(changed));
        };
        std::size_t count = followCells(tiles.cells, geometry, isUse, replaced);
        for (std::size_t index = 0; index < tiles.loose.size(); ++index) {
            if (LooseTile loose = tiles.loose[index]; isUse(loose.tile)) {
                m_at.position = count++ == 0 ? Vec(loose.position) : m_at.position;
                loose.tile = replaces() ? replaced(loose.tile) : loose.tile;
                tiles.loose = tiles.loose.replaced(index, loose);
            }
        }
        return count;
    }

    std::size_t followTerrain(TerrainLayer& terrain, const GridGeometry& geometry)
    {
        const std::string& key = sought<TerrainUse>()->key;
        std::vector<bool> isUse{false};
        for (const std::string& each : terrain.legend)
            isUse.push_back(each == key);
        const std::string& other = std::get<TerrainUse>(m_replacement).key;
        return std::ranges::count(isUse, true) == 0
                   ? 0
                   : followCells(
                         terrain.cells, geometry, [&](std::uint16_t cell) { return static_cast<bool>(isUse[cell]); },
                         [&](std::uint16_t) { return orNoted(terrain.cellFor(other)); });
    }

    void inLayer(Shared<Layer>& slot, const GridGeometry& geometry)
    {
        Layer layer = *slot;
        m_at = {.holder = m_at.holder, .name = m_at.name, .part = layer.name, .layer = layer.id};
        std::size_t count = follow(layer.className, layer.properties);
        if (auto* tiles = std::get_if<TileLayer>(&layer.content); tiles && sought<Tile>())
            count += followTiles(*tiles, geometry);
        if (auto* terrain = std::get_if<TerrainLayer>(&layer.content); terrain && sought<TerrainUse>())
            count += followTerrain(*terrain, geometry);
        note(count);

        auto* objects = std::get_if<ObjectLayer>(&layer.content);
        for (std::size_t index = 0; objects && !sought<TerrainUse>() && index < objects->objects.size(); ++index) {
            Object object = *objects->objects[index];
            m_at = {m_at.holder, m_at.name, object.label(), 1, object.position, object.id, layer.id};
            note((object.shape == Shape::Tile ? follow(object.tile) : 0) + follow(object.className, object.properties));
            if (object != *objects->objects[index])
                objects->objects = objects->objects.replaced(index, std::move(object));
        }
        if (layer != *slot)
            slot = std::move(layer);
    }

    void inRoom(const Project& project, Room& room)
    {
        m_at = {Holder::Room, room.name, "the room"};
        note(follow(room.className, room.properties));
        const Shared<Layer> terrainBefore = *std::ranges::find(room.layers, &room.terrainLayer(), &Shared<Layer>::get);
        for (Shared<Layer>& layer : room.layers)
            inLayer(layer, room.geometryOf(*layer));
        if (const Layer terrain = room.terrainLayer(); terrain != *terrainBefore)
            room = withKeptTilesReleased(project, std::move(room), *terrainBefore, terrain);
    }

    void inTileset(Tileset& tileset)
    {
        std::string noClass;
        m_at = {Holder::Tileset, tileset.name, "the tileset"};
        note(follow(noClass, tileset.properties));
        for (auto& [key, tile] : tileset.tiles) {
            m_at.part = key.image.empty() ? fmt::format("tile {}, {}", key.column, key.row) : key.image;
            std::size_t count = follow(tile.className, tile.properties) + follow(tile.terrain, &TerrainUse::key);
            // A frame can only be a tile of the same tileset.
            for (AnimationFrame& frame : tile.frames) {
                if (Tile shown{tileset.name, frame.tile}; follow(shown) > 0 && shown.tileset == tileset.name) {
                    frame.tile = shown.key;
                    ++count;
                }
            }
            note(count);
        }
    }

    void inRules(RuleSet& set)
    {
        for (std::size_t index = 0; index < set.rules.size(); ++index) {
            Rule rule = *set.rules[index];
            std::size_t count = 0;
            for (Condition& condition : rule.conditions) {
                for (std::string& type : condition.types)
                    count += follow(type, &TerrainUse::key);
            }
            for (RuleOutcome& outcome : rule.outcomes) {
                for (PlacedTile& placed : outcome.tiles)
                    count += follow(placed.tile);
            }
            m_at = {Holder::RuleSet, set.name, fmt::format("rule {}", index + 1)};
            note(count);
            if (count > 0)
                set.rules[index] = std::move(rule);
        }
    }

    void inSettings(Settings& settings)
    {
        for (Shared<Layer>& layer : settings.layers) {
            m_at = {Holder::ProjectLayer, settings.name};
            inLayer(layer, {.tile = settings.tileSize});
        }
        for (auto& [name, stamp] : settings.stamps) {
            m_at = {Holder::Stamp, name};
            inLayer(stamp.cells, {.tile = settings.tileSize});
        }
        for (auto& [name, kind] : settings.classes) {
            for (Field& field : kind.fields) {
                m_at = {Holder::Class, name, field.name};
                note(follow(field.name, field.type, field.initial));
            }
        }
    }

    Result<Project> inBiomes(Project project)
    {
        for (const std::string& id : sought<TerrainUse>() ? biomeIds(project) : std::vector<std::string>()) {
            Biome biome = *findBiome(project, id);
            std::size_t count = follow(biome.base, &TerrainUse::key);
            if (count > 0 && replaces()) {
                RW_TRY(project, setBiomeCell(project, id, "base", biome.base));
            }
            const auto inList = [&](const char* list, auto& entries) -> Result<> {
                for (std::size_t index = 0; index < entries.size(); ++index) {
                    const std::size_t found = follow(entries[index].type, &TerrainUse::key);
                    count += found;
                    if (found > 0 && replaces()) {
                        RW_TRY(project, setInBiomeEntry(project, {id, list, index}, "type", entries[index].type));
                    }
                }
                return {};
            };
            RW_CHECK(inList("clusters", biome.clusters));
            RW_CHECK(inList("scatter", biome.scatter));
            m_at = {Holder::Biome, id};
            note(count);
        }
        return project;
    }

    const UseQuery& m_query;
    const UseQuery& m_replacement;
    FoundUse m_at;
    std::vector<FoundUse> m_uses;
    std::optional<Error> m_error;
};

} // namespace

std::vector<FoundUse> findUses(const Project& project, const UseQuery& query)
{
    return UseWalker(query, query).walk(project).value().uses;
}

Result<ReplacedUses> replaceUses(const Project& project, const UseQuery& query, const UseQuery& replacement)
{
    assert(query.index() == replacement.index());
    if (const Tile* tile = std::get_if<Tile>(&replacement); tile && !project.tileset(tile->tileset))
        return fail("there is no tileset '{}'", tile->tileset);
    if (const auto* terrain = std::get_if<TerrainUse>(&replacement); terrain && terrain->key.empty())
        return fail("choose the terrain type to put in its place");
    return UseWalker(query, UseQuery(replacement)).walk(project);
}

} // namespace rw
