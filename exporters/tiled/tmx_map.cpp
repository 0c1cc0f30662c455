#include "exporters/tiled/tmx_map.h"

#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/foreign/tiled_conventions.h"
#include "core/store/height_rows.h"
#include "exporters/tiled/tmx_cells.h"

#include <fmt/ranges.h>

namespace rw::tiled {
namespace {

class MapWriter {
public:
    MapWriter(const ResolvedRoom& resolved, const ExportedTilesets& tilesets, const TerrainTileset& terrain)
        : m_resolved(resolved), m_room(*resolved.room), m_tilesets(tilesets), m_terrain(terrain)
    {
    }

    /// What Tiled has no way to hold.
    std::set<std::string> losses;

    /// For each cellsMark() in the text.
    std::vector<CellWriter> cells;

    std::string write(const Project& project, Dialect dialect)
    {
        m_dialect = dialect;
        const Json& notes = m_room.extras[notesKey];
        std::vector<const Json*> layerExtras;
        layerExtras.reserve(m_room.layers.size());
        for (const Shared<Layer>& layer : m_room.layers)
            layerExtras.push_back(&layer->extras);
        m_nextLayer = std::clamp<long long>(parseInteger(notes["nextlayerid"].text()).value_or(1), 1, idMask);
        const std::vector<long long> layerNumbers = keepNumbers(layerExtras, 1, m_nextLayer);
        const long long nextObject = numberObjects(parseInteger(notes["nextobjectid"].text()).value_or(1));

        XmlDocument document;
        Element map = document.root("map").set("version", tmxVersion).setUnless("", "class", m_room.className);
        setGrid(map, m_room.grid);
        map.set("width", m_room.size.x)
            .set("height", m_room.size.y)
            .set("tilewidth", m_room.tileSize.x)
            .set("tileheight", m_room.tileSize.y);
        map.set("infinite", 0).setColor("backgroundcolor", m_room.background);
        map.set("nextobjectid", std::to_string(nextObject));
        Json others = notes;
        others.remove("nextlayerid");
        map.restore(others);
        if (m_room.trim != Size{})
            losses.insert("a size that is not a whole number of tiles");
        if (m_room.victory != Victory::None)
            losses.insert("the room's victory condition");
        Properties properties = m_room.properties;
        if (const Heights& heights = m_room.heights; heights != Heights()) {
            std::erase_if(properties, [](const Property& each) { return each.name == heightsProperty; });
            properties.push_back({heightsProperty, "text",
                                  fmt::format("{}\n{}\n{}", heights.step, heights.climb,
                                              fmt::join(heightRows(heights.cells, m_room.size), "\n"))});
        }
        addProperties(map, properties, losses, m_objectNumbers);
        addTilesets(map);

        std::vector<Element> parents{map};
        for (std::size_t index = 0; index < m_room.layers.size(); ++index) {
            const Layer& layer = *m_room.layers[index];
            parents.resize(layer.nesting + 1, map);
            if (const std::optional<Element> element = addLayer(parents.back(), layer, layerNumbers[index]))
                parents.push_back(*element);
        }
        map.set("nextlayerid", std::to_string(m_nextLayer));
        document.placeFileProperties(project, 0, dialect, losses);
        return document.text(dialect);
    }

private:
    struct Range {
        const ExportedTileset* tileset = nullptr;
        std::uint32_t first = 0;
    };

    long long numberObjects(long long next)
    {
        std::vector<const Json*> extras;
        forEachObject(m_room, [&](const Layer&, const Object& object) { extras.push_back(&object.extras); });
        next = std::clamp<long long>(next, 1, idMask);
        m_numbersInOrder = keepNumbers(extras, 1, next);
        auto number = m_numbersInOrder.begin();
        forEachObject(m_room,
                      [&](const Layer&, const Object& object) { m_objectNumbers.emplace(object.id, *number++); });
        return next;
    }

    /// The last column and row that the room uses of each sheet, which may be past the end of an image that has shrunk.
    std::map<std::string, Point> lastTilesUsed()
    {
        std::map<std::string, Point> last;
        const auto note = [](Point& most, int column, int row) {
            most = {std::max(most.x, column), std::max(most.y, row)};
        };
        for (const Shared<Layer>& layer : m_room.layers) {
            const auto* tiles = layer->as<TileLayer>();
            if (!tiles)
                continue;
            std::vector<Point> bySource = tiles->furthestTiles();
            for (const LooseTile& each : tiles->loose)
                note(bySource[each.tile.source], each.tile.column, each.tile.row);
            for (std::size_t index = 0; index < tiles->legend.size(); ++index) {
                const auto& [tileset, image] = tiles->legend[index];
                const auto found = m_tilesets.find(tileset);
                const Point most = bySource[index + 1];
                note(last[tileset], most.x, most.y);
                if (most.x >= 0 && (found == m_tilesets.end() || !found->second.numberOf({image, most.y, most.x})))
                    losses.insert(fmt::format("tiles that their tileset does not have: those of '{}' in the layer '{}'",
                                              tileset, layer->name));
            }
        }
        forEachObject(m_room, [&](const Layer&, const Object& object) {
            note(last[object.tile.tileset], object.tile.key.column, object.tile.key.row);
        });
        return last;
    }

    void addTilesets(Element map)
    {
        std::map<std::string, Point> last = lastTilesUsed();
        std::uint32_t first = 1;
        for (const std::string& name : m_room.usedTilesets()) {
            const auto found = m_tilesets.find(name);
            if (found == m_tilesets.end())
                continue;
            const ExportedTileset& tileset = found->second;
            const std::uint32_t count =
                std::max({tileset.count, static_cast<std::uint32_t>((last[name].y + 1) * tileset.columns), 1U});
            if (first + count > idMask / 2)
                continue;
            map.child("tileset").set("firstgid", first).set("source", tileset.source);
            m_ranges[name] = {&tileset, first};
            first += count;
        }
        m_firstTerrain = first;
        if (!m_resolved.terrain.empty())
            map.child("tileset").set("firstgid", first).set("source", m_terrain.source(m_room.tileSize));
    }

    std::uint32_t gidOf(const Range& range, const TileKey& key, Flips flips)
    {
        const std::optional<std::uint32_t> number = range.tileset ? range.tileset->numberOf(key) : std::nullopt;
        if (!number)
            losses.insert("tiles that their tileset does not have");
        return number ? (range.first + *number) | flagsOf(flips) : 0;
    }

    void addCells(Element element, CellWriter writer)
    {
        element.set("width", m_room.size.x).set("height", m_room.size.y);
        element.child("data").set("encoding", "csv").markCells();
        cells.push_back(std::move(writer));
    }

    CellWriter writerFor(const TileLayer& tiles, const Grid<TileCell>& grid)
    {
        std::vector<GidRange> ranges(1);
        for (const auto& [name, image] : tiles.legend) {
            const auto& [tileset, first] = m_ranges[name];
            const std::optional<std::uint32_t> number = tileset ? tileset->numberOf({.image = image}) : std::nullopt;
            ranges.push_back(number ? GidRange{first + *number, static_cast<std::uint32_t>(tileset->columns)}
                                    : GidRange{});
        }
        return tileWriter(grid, m_room.size, std::move(ranges), m_dialect);
    }

    /// Tiled has one tile in a cell, on the grid. Others go in layers of their own, just above.
    void addLooseTiles(Element parent, const Layer& layer, const TileLayer& tiles)
    {
        const Size cellSize = m_room.cellSizeOf(layer);
        TileLayer loose = tiles;
        if (cellSize != m_room.tileSize) {
            std::vector<LooseTile> all;
            tiles.cells.forEachIn(m_room.cellsOf(layer),
                                  [&](Point cell, TileCell tile) { all.push_back({tile, cell * cellSize}); });
            for (const LooseTile& each : tiles.loose)
                all.push_back(each);
            for (LooseTile& each : all)
                each.position.y += cellSize.y - m_room.tileSize.y;
            loose.loose = PersistentList(std::move(all));
        }
        std::size_t lost = 0;
        int count = 1;
        for (const Overlay& overlay : overlaysOf(loose, m_room.size, m_room.tileSize, lost)) {
            Layer above{.name = fmt::format("{} {}", layer.name, ++count),
                        .content = TileLayer{.legend = tiles.legend, .cells = overlay.cells},
                        .look = layer.look};
            above.look.offset += overlay.offset;
            above.look.opacity *= overlay.alpha;
            addLayer(parent, above, m_nextLayer++);
        }
        if (lost > 0)
            losses.insert(fmt::format("{} of layer '{}'", countOf(lost, "loose tile"), layer.name));
    }

    void addContent(Element element, const Layer& layer)
    {
        if (const auto* tiles = layer.as<TileLayer>()) {
            addCells(element,
                     writerFor(*tiles, m_room.cellSizeOf(layer) == m_room.tileSize ? tiles->cells : Grid<TileCell>()));
        } else if (layer.as<TerrainLayer>()) {
            std::vector<std::uint32_t> gids{0};
            for (const TerrainType& type : m_resolved.terrainTypes)
                gids.push_back(m_firstTerrain + m_terrain.numberOf(type.key));
            addCells(element, terrainWriter(m_resolved.terrain, m_room.size, std::move(gids), m_dialect));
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
                addObject(element, toMapSpace(*object, m_room.geometry(), tileset ? tileset->get() : nullptr), gid,
                          tileset ? tileset->get() : nullptr, m_objectNumbers, m_numbersInOrder[m_objectsWritten++],
                          losses);
            }
        }
    }

    std::optional<Element> addLayer(Element parent, const Layer& layer, long long number)
    {
        if (layer.as<DataLayer>() || layer.as<UnknownLayer>()) {
            losses.insert(fmt::format("the layer '{}'", layer.name));
            return std::nullopt;
        }
        // Empty terrain that cannot be seen is what an import adds to a map that has none.
        if (layer.as<TerrainLayer>() && m_resolved.terrain.empty()
            && layer == Layer{.id = layer.id, .name = "Terrain", .content = layer.content, .look = {.visible = false}})
            return std::nullopt;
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
        if (!isTerrain)
            element.setUnless(0, "offsetx", look.offset.x).setUnless(0, "offsety", look.offset.y);
        element.setUnless(1, "parallaxx", look.parallax.x).setUnless(1, "parallaxy", look.parallax.y);

        Properties properties = layer.properties;
        if (isTerrain)
            properties.push_back({roleProperty, "text", terrainRole});
        if (isTerrain && look.visible)
            properties.push_back({visibleProperty, "bool", true});
        if (look.inFront != isNamedAsInFront(layer.name))
            properties.push_back({inFrontProperty, "bool", look.inFront});
        addProperties(element, properties, losses, m_objectNumbers);
        addContent(element, layer);
        if (const auto* tiles = layer.as<TileLayer>())
            addLooseTiles(parent, layer, *tiles);
        return element.restore(layer.extras[notesKey]);
    }

    const ResolvedRoom& m_resolved;
    const Room& m_room;
    const ExportedTilesets& m_tilesets;
    const TerrainTileset& m_terrain;
    std::map<std::string, Range> m_ranges;
    Dialect m_dialect = Dialect::Xml;
    long long m_nextLayer = 1;
    std::uint32_t m_firstTerrain = 1;
    Numbers m_objectNumbers;
    std::vector<long long> m_numbersInOrder;
    std::size_t m_objectsWritten = 0;
};

} // namespace

void setGrid(Element map, const GridStyle& grid)
{
    map.set("orientation", orientationWords.of(grid.orientation)).set("renderorder", renderOrderWords.of(grid.order));
    if (grid.isHexagonal())
        map.set("hexsidelength", grid.sideLength);
    if (grid.isRagged())
        map.set("staggeraxis", staggerAxisWords.of(grid.axis)).set("staggerindex", staggerIndexWords.of(grid.index));
}

void addMap(Output& output, const Project& project, const ResolvedRoom& room, const ExportedTilesets& tilesets,
            const TerrainTileset& terrain, Dialect dialect)
{
    MapWriter writer(room, tilesets, terrain);
    const std::string file = room.room->name + mapExtension(dialect);
    std::string frame = writer.write(project, dialect);
    addLosses(output.warnings, writer.losses, file);

    const auto produce = [frame = std::move(frame), layers = std::move(writer.cells),
                          mark = cellsMark(dialect)](const FileBatch::Sink& sink) {
        std::string_view rest = frame;
        for (const CellWriter& layer : layers) {
            const std::size_t place = rest.find(mark);
            sink(rest.substr(0, place));
            layer(sink);
            rest.remove_prefix(place + mark.size());
        }
        sink(rest);
        return Result<>();
    };
    // A large map is never held whole. A small one is made now, on the core that this room has.
    if (room.room->size.x * room.room->size.y > 512 * 512)
        return output.files.stream(file, produce);
    std::string text;
    if (produce([&](std::string_view piece) { text += piece; }))
        output.files.write(file, std::move(text));
}

} // namespace rw::tiled
