#include "exporters/tiled/tmx_map.h"

#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"

#include <charconv>

namespace rw::tiled {
namespace {

template <class Cell, class GidOf>
std::string csvOf(const Grid<Cell>& grid, const Rect& cells, GidOf gidOf)
{
    std::string csv = "\n";
    grid.forEachRow(cells, [&](int, std::span<const Cell> row) {
        for (const Cell cell : row) {
            char digits[10];
            csv.append(digits,
                       std::to_chars(std::begin(digits), std::end(digits), cell == Cell{} ? 0 : gidOf(cell)).ptr) +=
                ',';
        }
        csv += '\n';
    });
    return csv.erase(csv.size() - 2, 1);
}

class MapWriter {
public:
    MapWriter(const ResolvedRoom& resolved, const ExportedTilesets& tilesets, const TerrainTileset& terrain)
        : m_resolved(resolved), m_room(*resolved.room), m_tilesets(tilesets), m_terrain(terrain)
    {
    }

    /// What Tiled has no way to hold.
    std::set<std::string> losses;

    std::string write()
    {
        const Json& notes = m_room.extras[notesKey];
        std::vector<const Json*> layerExtras;
        layerExtras.reserve(m_room.layers.size());
        for (const Shared<Layer>& layer : m_room.layers)
            layerExtras.push_back(&layer->extras);
        long long nextLayer = 1;
        const std::vector<long long> layerNumbers = keepNumbers(layerExtras, 1, nextLayer);
        const long long nextObject = numberObjects(parseInteger(notes["nextobjectid"].text()).value_or(1));

        XmlDocument document;
        Element map = document.root("map").set("version", tmxVersion).setUnless("", "class", m_room.className);
        map.set("orientation", "orthogonal")
            .set("renderorder", notes.find("renderorder") ? notes["renderorder"].text() : "right-down");
        map.set("width", m_room.size.x)
            .set("height", m_room.size.y)
            .set("tilewidth", m_room.tileSize.x)
            .set("tileheight", m_room.tileSize.y);
        map.set("infinite", 0).setColor("backgroundcolor", m_room.background);
        map.set("nextlayerid", std::to_string(nextLayer))
            .set("nextobjectid", std::to_string(nextObject))
            .restore(notes);
        addProperties(map, m_room.properties, m_objectNumbers);
        addTilesets(map);

        std::vector<Element> parents{map};
        for (std::size_t index = 0; index < m_room.layers.size(); ++index) {
            const Layer& layer = *m_room.layers[index];
            parents.resize(layer.nesting + 1, map);
            if (const std::optional<Element> element = addLayer(parents.back(), layer, layerNumbers[index]))
                parents.push_back(*element);
        }
        return document.text();
    }

private:
    struct Range {
        const ExportedTileset* tileset = nullptr;
        std::uint32_t first = 0;
    };

    template <class Visit>
    void forEachObject(Visit visit) const
    {
        for (const Shared<Layer>& layer : m_room.layers) {
            if (const auto* objects = layer->as<ObjectLayer>()) {
                for (const Shared<Object>& object : objects->objects)
                    visit(*object);
            }
        }
    }

    long long numberObjects(long long next)
    {
        std::vector<const Json*> extras;
        forEachObject([&](const Object& object) { extras.push_back(&object.extras); });
        next = std::clamp<long long>(next, 1, idMask);
        m_numbersInOrder = keepNumbers(extras, 1, next);
        auto number = m_numbersInOrder.begin();
        forEachObject([&](const Object& object) { m_objectNumbers.emplace(object.id, *number++); });
        return next;
    }

    /// The lowest row that the room uses of each sheet, which may be past the end of an image that has shrunk.
    std::map<std::string, int> lastRowsUsed() const
    {
        std::map<std::string, int> rows;
        for (const Shared<Layer>& layer : m_room.layers) {
            const auto* tiles = layer->as<TileLayer>();
            if (!tiles)
                continue;
            std::vector<int> bySource(tiles->legend.size() + 1);
            for (const auto& [key, chunk] : tiles->cells.chunks()) {
                for (const TileCell cell : *chunk)
                    bySource[cell.source] = std::max<int>(bySource[cell.source], cell.row);
            }
            for (std::size_t index = 0; index < tiles->legend.size(); ++index)
                rows[tiles->legend[index].tileset] = std::max(rows[tiles->legend[index].tileset], bySource[index + 1]);
        }
        forEachObject([&](const Object& object) {
            rows[object.tile.tileset] = std::max(rows[object.tile.tileset], object.tile.key.row);
        });
        return rows;
    }

    void addTilesets(Element map)
    {
        std::map<std::string, int> lastRows = lastRowsUsed();
        std::uint32_t first = 1;
        for (const std::string& name : m_room.usedTilesets()) {
            const auto found = m_tilesets.find(name);
            if (found == m_tilesets.end())
                continue;
            const ExportedTileset& tileset = found->second;
            const std::uint32_t count =
                std::max({tileset.count, static_cast<std::uint32_t>((lastRows[name] + 1) * tileset.columns), 1U});
            if (first + count > idMask / 2)
                continue;
            map.child("tileset").set("firstgid", first).set("source", tileset.source);
            m_ranges[name] = {&tileset, first};
            first += count;
        }
        m_firstTerrain = first;
        if (!m_resolved.terrain.empty())
            map.child("tileset").set("firstgid", first).set("source", TerrainTileset::source(m_room.tileSize));
    }

    std::uint32_t gidOf(const Range& range, const TileKey& key, Flips flips)
    {
        const std::optional<std::uint32_t> number = range.tileset ? range.tileset->numberOf(key) : std::nullopt;
        if (!number)
            losses.insert("tiles that their tileset does not have");
        return number ? (range.first + *number) | flagsOf(flips) : 0;
    }

    std::string terrainCsv() const
    {
        std::vector<std::uint32_t> gids{0};
        for (const TerrainType& type : m_resolved.terrainTypes)
            gids.push_back(m_firstTerrain + m_terrain.numberOf(type.key));
        return csvOf(m_resolved.terrain, m_room.cells(), [&](std::uint16_t cell) { return gids[cell]; });
    }

    std::string tilesCsv(const TileLayer& tiles)
    {
        std::vector<std::pair<Range, TileKey>> sources;
        sources.reserve(tiles.legend.size());
        for (const TileSource& source : tiles.legend)
            sources.emplace_back(m_ranges[source.tileset], TileKey{.image = source.image});
        return csvOf(tiles.cells, m_room.cells(), [&](TileCell cell) {
            auto& [range, key] = sources[cell.source - 1];
            key.row = cell.row;
            key.column = cell.column;
            return gidOf(range, key, cell.flips);
        });
    }

    void addContent(Element element, const Layer& layer)
    {
        if (layer.as<TerrainLayer>() || layer.as<TileLayer>()) {
            const auto* tiles = layer.as<TileLayer>();
            if (tiles && !tiles->loose.empty())
                losses.insert(fmt::format("the loose tiles of layer '{}'", layer.name));
            element.set("width", m_room.size.x).set("height", m_room.size.y);
            element.child("data").set("encoding", "csv").setText(tiles ? tilesCsv(*tiles) : terrainCsv());
        } else if (const auto* image = layer.as<ImageLayer>()) {
            element.setUnless(0, "repeatx", image->repeatX ? 1 : 0).setUnless(0, "repeaty", image->repeatY ? 1 : 0);
            if (!image->file.empty())
                addImage(element, image->file, 0, {}, image->transparent);
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            element.setColor("color", objects->color).setUnless("", "draworder", objects->sortByY ? "" : "index");
            for (const Shared<Object>& object : objects->objects) {
                const Tile& tile = object->tile;
                const Shared<Tileset>* tileset = m_resolved.tilesets.find(tile.tileset);
                const std::uint32_t gid =
                    object->shape == Shape::Tile ? gidOf(m_ranges[tile.tileset], tile.key, tile.flips) : 0;
                addObject(element, *object, gid, tileset ? tileset->get() : nullptr, m_objectNumbers,
                          m_numbersInOrder[m_objectsWritten++]);
            }
        }
    }

    std::optional<Element> addLayer(Element parent, const Layer& layer, long long number)
    {
        if (layer.as<DataLayer>() || layer.as<UnknownLayer>() || m_room.cellSizeOf(layer) != m_room.tileSize) {
            losses.insert(fmt::format("the layer '{}'", layer.name));
            return std::nullopt;
        }
        const LayerLook& look = layer.look;
        const bool isTerrain = layer.as<TerrainLayer>() != nullptr;
        Element element = parent.child(layer.as<ObjectLayer>()  ? "objectgroup"
                                       : layer.as<ImageLayer>() ? "imagelayer"
                                       : layer.as<GroupLayer>() ? "group"
                                                                : "layer");
        element.set("id", std::to_string(number)).set("name", layer.name).setUnless("", "class", layer.className);
        element.setUnless(1, "visible", look.visible && !isTerrain ? 1 : 0)
            .setUnless(0, "locked", layer.locked ? 1 : 0);
        element.setUnless(1, "opacity", look.opacity).setUnless("#ffffff", "tintcolor", colorText(look.tint));
        element.setUnless(0, "offsetx", look.offset.x).setUnless(0, "offsety", look.offset.y);
        element.setUnless(1, "parallaxx", look.parallax.x).setUnless(1, "parallaxy", look.parallax.y);

        Properties properties = layer.properties;
        if (isTerrain)
            properties.push_back({roleProperty, "text", terrainRole});
        if (isTerrain && look.visible)
            properties.push_back({visibleProperty, "bool", true});
        if (look.inFront != isNamedAsInFront(layer.name))
            properties.push_back({inFrontProperty, "bool", look.inFront});
        addProperties(element, properties, m_objectNumbers);
        addContent(element, layer);
        return element.restore(layer.extras[notesKey]);
    }

    const ResolvedRoom& m_resolved;
    const Room& m_room;
    const ExportedTilesets& m_tilesets;
    const TerrainTileset& m_terrain;
    std::map<std::string, Range> m_ranges;
    std::uint32_t m_firstTerrain = 1;
    Numbers m_objectNumbers;
    std::vector<long long> m_numbersInOrder;
    std::size_t m_objectsWritten = 0;
};

} // namespace

std::string mapText(const ResolvedRoom& room, const ExportedTilesets& tilesets, const TerrainTileset& terrain,
                    Warnings& warnings)
{
    MapWriter writer(room, tilesets, terrain);
    std::string text = writer.write();
    for (const std::string& loss : writer.losses)
        warnings.push_back({fmt::format("Tiled's format has no place for {}", loss), room.room->name + ".tmx"});
    return text;
}

} // namespace rw::tiled
