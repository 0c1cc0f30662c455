#include "exporters/tiled/tmx_tilesets.h"

#include "core/foreign/tiled_conventions.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "exporters/tiled/xml_parts.h"

#include <QPainter>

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

void addTile(Element tile, const Project& project, const TileDetails& details, const ExportedTileset& exported)
{
    tile.setUnless("", "type", details.className).setUnless(1, "probability", details.weight);
    Properties properties = details.properties;
    if (!details.terrain.empty())
        properties.push_back({terrainProperty, "text", details.terrain});
    addProperties(tile, properties);
    if (!details.file.empty()) {
        const Rect& region = details.region;
        const Shared<Asset>* asset = project.assets.find(details.file);
        const Size size = asset ? (*asset)->read().and_then(measureImage).value_or(region.end()) : region.end();
        if (region != Rect::at({}, size))
            tile.set("x", region.x).set("y", region.y).set("width", region.width).set("height", region.height);
        addImage(tile, details.file, 1, size, {});
    }
    tile.restore(details.extras[notesKey]);
    if (details.frames.empty())
        return;
    Element animation = tile.child("animation");
    for (const AnimationFrame& frame : details.frames) {
        if (const std::optional<std::uint32_t> number = exported.numberOf(frame.tile))
            animation.child("frame").set("tileid", *number).set("duration", frame.milliseconds);
    }
}

std::string tilesetText(const Project& project, const Tileset& tileset, const ExportedTileset& exported,
                        Dialect dialect)
{
    const Json& notes = tileset.extras[notesKey];
    const Size grid = tileset.gridSize();
    XmlDocument document;
    Element root = document.root("tileset").set("version", tmxVersion);
    root.set("name", notes.find("name") ? notes["name"].text() : tileset.name)
        .setUnless("", "class", tileset.className);
    root.set("tilewidth", tileset.tileSize.x).set("tileheight", tileset.tileSize.y);
    root.setUnless(0, "spacing", tileset.spacing).setUnless(0, "margin", tileset.margin);
    root.set("tilecount", tileset.isCollection() ? static_cast<int>(tileset.tiles.size()) : grid.x * grid.y);
    root.set("columns", exported.columns);
    if (tileset.offset != Point{})
        root.child("tileoffset").set("x", tileset.offset.x).set("y", tileset.offset.y);
    addProperties(root, tileset.properties);
    if (!tileset.isCollection())
        addImage(root, tileset.file, 1, tileset.imageSize, tileset.transparent);

    std::map<std::uint32_t, const TileDetails*> byNumber;
    for (const auto& [key, details] : tileset.tiles) {
        if (const std::optional<std::uint32_t> number = exported.numberOf(key))
            byNumber[*number] = &details;
    }
    for (const auto& [number, details] : byNumber)
        addTile(root.child("tile").set("id", number), project, *details, exported);
    root.restore(notes);
    return document.text(dialect);
}

} // namespace

std::optional<std::uint32_t> ExportedTileset::numberOf(const TileKey& key) const
{
    if (columns > 0)
        return key.column < columns ? std::optional<std::uint32_t>(key.row * columns + key.column) : std::nullopt;
    const auto found = images.find(key.image);
    return found == images.end() ? std::nullopt : std::optional(found->second);
}

ExportedTilesets addTilesets(FileBatch& files, const Project& project, Dialect dialect)
{
    ExportedTilesets all;
    for (const auto& [name, tileset] : project.tilesets) {
        ExportedTileset& exported = all[name] = numberTiles(*tileset, dialect);
        if (const Json* missing = tileset->extras[notesKey].find(keptSource))
            exported.source = missing->text();
        else
            files.write(exported.source, tilesetText(project, *tileset, exported, dialect));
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
        addProperties(root, {{roleProperty, "text", terrainRole}});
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
