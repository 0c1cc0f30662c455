#include "exporters/tiled/tmx_tilesets.h"

#include "core/foreign/tiled_conventions.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "core/tiled/old_wang_sets.h"
#include "exporters/tiled/tmx_map.h"
#include "exporters/tiled/xml_parts.h"

#include <QPainter>
#include <glm/common.hpp>

namespace rw::tiled {
namespace {

ExportedTileset numberTiles(const Tileset& tileset, Dialect dialect)
{
    ExportedTileset exported{.source = "tilesets/" + tileset.name + tilesetExtension(dialect)};
    if (!tileset.isCollection()) {
        exported.columns = std::max(tileset.gridSize().x, 1);
        exported.count = exported.columns * tileset.gridSize().y;
        for (const auto& [key, details] : tileset.tiles)
            exported.count = std::max(exported.count, exported.numberOf(key).value_or(0) + 1);
        return exported;
    }
    std::vector<const Json*> extras;
    extras.reserve(tileset.tiles.size());
    for (const auto& [key, details] : tileset.tiles)
        extras.push_back(&details.extras);
    long long next = 0;
    const std::vector<long long> numbers = keepNumbers(extras, 0, next);
    auto number = numbers.begin();
    for (const auto& [key, details] : tileset.tiles)
        exported.images[key.image] = static_cast<std::uint32_t>(*number++);
    exported.count = static_cast<std::uint32_t>(next);
    return exported;
}

void addTile(Element tile, const Project& project, const TileDetails& details, const ExportedTileset& exported,
             std::set<std::string>& losses)
{
    tile.setUnless("", "type", details.className).setUnless(1, "probability", details.weight);
    Properties properties = details.properties;
    if (!details.terrain.empty())
        properties.push_back({terrainProperty, "text", details.terrain});
    addProperties(tile, properties, losses);
    if (!details.file.empty()) {
        const Rect& region = details.region;
        const Shared<Asset>* asset = project.assets.find(details.file);
        const Size size = asset ? (*asset)->read().and_then(measureImage).value_or(region.end()) : region.end();
        if (region != Rect::at({}, size))
            tile.set("x", region.x).set("y", region.y).set("width", region.width).set("height", region.height);
        addImage(tile, details.file, 1, size, {});
    }
    addCollisionShapes(tile, details, losses);
    tile.restore(details.extras[notesKey]);
    if (details.frames.empty())
        return;
    Element animation = tile.child("animation");
    for (const AnimationFrame& frame : details.frames) {
        if (const std::optional<std::uint32_t> number = exported.numberOf(frame.tile))
            animation.child("frame").set("tileid", *number).set("duration", frame.milliseconds);
    }
}

/// Tiled has only whole tiles, so a sheet that ends in parts of some is given a copy that is padded.
void addSheet(Element root, FileBatch& files, const Project& project, const Tileset& tileset)
{
    const Size whole =
        glm::max(tileset.margin + tileset.gridSize() * (tileset.tileSize + tileset.spacing) - tileset.spacing,
                 tileset.imageSize);
    const Shared<Asset>* asset = whole == tileset.imageSize ? nullptr : project.assets.find(tileset.file);
    const Result<QImage> image = asset ? (*asset)->read().and_then(decodeImage) : fail("");
    if (image)
        files.write("tilesets/" + tileset.name + ".png", encodePng(image->copy(0, 0, whole.x, whole.y)));
    addImage(root, image ? tileset.name + ".png" : tileset.file, image ? 0 : 1, whole, tileset.transparent);
}

void addTileset(Output& output, const Project& project, const Tileset& tileset, const ExportedTileset& exported,
                Dialect dialect)
{
    std::set<std::string> losses;
    const Json& notes = tileset.extras[notesKey];
    const Size grid = tileset.gridSize();
    XmlDocument document;
    Element root = document.root("tileset").set("version", tmxVersion);
    root.set("name", notes.find("name") ? notes["name"].text() : tileset.name)
        .setUnless("", "class", tileset.className);
    root.set("tilewidth", tileset.tileSize.x).set("tileheight", tileset.tileSize.y);
    root.setUnless(0, "spacing", tileset.spacing).setUnless(0, "margin", tileset.margin);
    root.set("tilecount", tileset.isCollection() ? static_cast<int>(tileset.tiles.size()) : grid.x * grid.y);
    if (!tileset.isCollection() || !notes.find("columns"))
        root.set("columns", exported.columns);
    if (tileset.offset != Point{})
        root.child("tileoffset").set("x", tileset.offset.x).set("y", tileset.offset.y);
    addProperties(root, tileset.properties, losses);
    if (!tileset.isCollection())
        addSheet(root, output.files, project, tileset);

    std::map<std::pair<long long, std::uint32_t>, const TileDetails*> inOrder;
    for (const auto& [key, details] : tileset.tiles) {
        if (const std::optional<std::uint32_t> number = exported.numberOf(key))
            inOrder[{details.extras[notesKey][keptPlace].integer().value_or(idMask), *number}] = &details;
    }
    for (const auto& [place, details] : inOrder)
        addTile(root.child("tile").set("id", place.second), project, *details, exported, losses);
    root.restore(notes);
    // Tiled reads a tile's terrain only if the types have come first.
    if (pugi::xml_node node = document.node(); node.child("terraintypes") && node.child("tile"))
        node.insert_move_before(node.child("terraintypes"), node.child("tile"));
    upgradeWangSets(document.node());
    document.placeFileProperties(project, 1, dialect, losses);
    addLosses(output.warnings, losses, exported.source);
    output.files.write(exported.source, document.text(dialect));
}

} // namespace

std::optional<std::uint32_t> ExportedTileset::numberOf(const TileKey& key) const
{
    if (columns > 0)
        return key.column < columns ? std::optional<std::uint32_t>(key.row * columns + key.column) : std::nullopt;
    const auto found = images.find(key.image);
    return found == images.end() ? std::nullopt : std::optional(found->second);
}

ExportedTilesets addTilesets(Output& output, const Project& project, Dialect dialect)
{
    ExportedTilesets all;
    std::vector<const Tileset*> written;
    for (const auto& [name, tileset] : project.tilesets) {
        ExportedTileset& exported = all[name] = numberTiles(*tileset, dialect);
        if (const Json* missing = tileset->extras[notesKey].find(keptSource))
            exported.source = missing->text();
        else
            written.push_back(tileset.get());
    }
    std::vector<Output> parts(written.size());
    forEachInParallel(parts.size(), [&](std::size_t index) {
        addTileset(parts[index], project, *written[index], all.at(written[index]->name), dialect);
    });
    for (Output& part : parts) {
        output.files.add(std::move(part.files));
        std::ranges::move(part.warnings, std::back_inserter(output.warnings));
    }
    return all;
}

TerrainTileset::TerrainTileset(const Project& project, Dialect dialect) : m_dialect(dialect)
{
    const TerrainTypes types(project);
    const auto add = [this](const TerrainType& type) {
        if (m_numbers.try_emplace(type.key, m_types.size()).second)
            m_types.push_back(type);
    };
    std::ranges::for_each(types.all(), add);
    for (const auto& [name, room] : project.rooms) {
        for (const std::string& key : room->terrain().legend)
            add(types[key]);
        if (!room->terrain().cells.empty())
            m_tileSizes.emplace(room->tileSize.x, room->tileSize.y);
    }
}

std::string TerrainTileset::source(Size tileSize) const
{
    return fmt::format("terrain/{}x{}{}", tileSize.x, tileSize.y, tilesetExtension(m_dialect));
}

void TerrainTileset::addFiles(FileBatch& files) const
{
    const auto count = static_cast<int>(m_types.size());
    const int columns = std::min(count, 16);
    const int rows = (count + columns - 1) / columns;
    for (const auto& [width, height] : m_tileSizes) {
        const Size tile{width, height};
        const Size size = Size(columns, rows) * tile;
        const Path sheet = Path(source(tile)).replace_extension("png");
        XmlDocument document;
        Element root = document.root("tileset").set("version", tmxVersion).set("name", "Terrain");
        root.set("tilewidth", width).set("tileheight", height).set("tilecount", columns * rows).set("columns", columns);
        root.child("properties").child("property").set("name", roleProperty).set("value", terrainRole);
        addImage(root, sheet.filename().string(), 0, size, {});

        QImage image(size.x, size.y, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (int number = 0; number < count; ++number) {
            root.child("tile").set("id", number).set("type", m_types[number].key);
            QPainter(&image).fillRect(toQt(Rect::at(Point(number % columns, number / columns) * tile, tile)),
                                      toQt(m_types[number].color));
        }
        files.write(sheet, encodePng(image));
        files.write(source(tile), document.text(m_dialect));
    }
}

} // namespace rw::tiled
