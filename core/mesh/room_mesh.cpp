#include "core/mesh/room_mesh.h"

#include "core/geometry/cell_set.h"
#include "core/mesh/atmosphere.h"
#include "core/mesh/textures.h"
#include "core/picture/room_drawing.h"
#include "core/resolve/auto_tiles.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw {
namespace {

enum class Face { Wall, Floor, Ceiling }; // In the order of `textureColumns`.
enum class Cover : std::uint8_t { None, Derived, Painted };

template <class Visit>
void forEachCellOf(const Rect& cells, Visit visit)
{
    for (Point cell = cells.origin(); cell.y < cells.bottom(); ++cell.y) {
        for (cell.x = cells.x; cell.x < cells.right(); ++cell.x)
            visit(cell);
    }
}

/// Which cells have tiles or an image over them on the canvas.
Array2D<Cover> coverOf(const ResolvedRoom& room, const Rect& cells)
{
    const Size tile = room.room->tileSize;
    const Rect area = Rect::at(cells.origin() * tile, cells.size() * tile);
    Array2D<Cover> cover(cells);
    const auto mark = [&](const Rect& pixels, Cover kind) {
        forEachCellOf(cellsUnder(pixels.intersected(area), tile),
                      [&](Point cell) { cover[cell] = std::max(cover[cell], kind); });
    };
    for (const ResolvedLayer& layer : room.layers) {
        const auto* tiles = layer.layer->as<TileLayer>();
        if (layer.look.visible && layer.layer->as<ImageLayer>())
            mark(area, Cover::Derived);
        if (!layer.look.visible || !tiles)
            continue;
        const auto markTile = [&](Point position, bool isPainted) {
            const Rect own = layer.inRoom(Rect::at(position, layer.cellSize));
            mark(own, isPainted ? Cover::Painted : Cover::Derived);
            if (room.overhang > 0)
                mark(own.grown(room.overhang), Cover::Derived);
        };
        for (const LooseTile& loose : tiles->loose)
            markTile(loose.position, false);
        const Rect near =
            cellsUnder(enclosing(toBox(area.grown(room.overhang)).moved(-layer.look.offset)), layer.cellSize)
                .intersected(layer.cells);
        if (near.empty() || (tiles->cells.empty() && !layer.tiler))
            continue;
        const Array2D<TileCell> shown = shownTiles(room, layer, near).tiles;
        forEachCellOf(near, [&](Point cell) {
            if (shown[cell].source != 0)
                markTile(cell * layer.cellSize, tiles->rules.empty() || tiles->cells.at(cell).source != 0);
        });
    }
    return cover;
}

const std::string& textureNameIn(const ResolvedRoom& room, std::uint16_t value, Face face)
{
    static const std::string none;
    return value == 0 ? none : room.terrainTypes[value - 1].*textureColumns[static_cast<int>(face)].second;
}

/// Its own texture, else the sprite that the canvas draws it with, else its colour.
Material terrainMaterial(const ResolvedRoom& room, std::uint16_t value, Face face)
{
    constexpr Color bare{128, 132, 142};
    const TerrainType type =
        value == 0 ? TerrainType{"ground", room.room->background.value_or(bare)} : room.terrainTypes[value - 1];
    std::string name = textureNameIn(room, value, face);
    if (name.empty() && type.isSolid() && face == Face::Floor)
        name = type.wallTexture;
    if (!name.empty())
        return materialNamed(ArtSources::of(room), name)
            .value_or(Material{name, missingColor, nullptr, false, false, true});
    if (value != 0 && face != Face::Ceiling && room.sprites.contains(type.key))
        return materialNamed(ArtSources::of(room), type.key).value();
    return {.name = type.key,
            .color = type.color.alpha == 0 ? bare : Color{type.color.red, type.color.green, type.color.blue},
            .ruled = true};
}

/// The chunk as the canvas shows it, over its floors and walls.
Texture pictureOfCells(const std::shared_ptr<const ResolvedRoom>& room, const Rect& cells)
{
    constexpr int mostPixels = 64;
    const Size tile = room->room->tileSize;
    const auto draw = [room, cells, tile](Surface& surface, const Box& box) {
        const Rect area = Rect::at(cells.origin() * tile, cells.size() * tile);
        std::map<std::uint16_t, Material> floors;
        surface.save();
        surface.place(box.origin(), 0, box.size() / Vec(area.size()));
        surface.move(-area.origin());
        forEachCellOf(cells, [&](Point cell) {
            const std::uint16_t value = room->terrain.at(cell) != 0 ? room->terrain.at(cell) : lookOfEmptyCells(*room);
            if (!floors.contains(value))
                floors[value] = terrainMaterial(
                    *room, value, value != 0 && room->terrainTypes[value - 1].isSolid() ? Face::Wall : Face::Floor);
            const Material& floor = floors[value];
            surface.fill(Box::at(cell * tile, tile), floor.texture ? Color{40, 42, 48} : floor.color);
            if (floor.texture)
                floor.texture->draw(surface, Box::at(cell * tile, tile));
        });
        drawRoom(surface, *room, area, {Pass::TilesOnly});
        surface.restore();
    };
    return {.size = cells.size() * glm::min(tile, Size(mostPixels)), .assets = room->assets, .draw = draw};
}

class ChunkMesher {
public:
    ChunkMesher(const std::shared_ptr<const ResolvedRoom>& room, const Rect& cells)
        : m_room(room),
          m_cells(cells),
          m_end(Vec(room->room->pixelSize()) / Vec(room->room->tileSize)),
          m_hasCeilings(!Atmosphere::of(*room->room).sky),
          m_cover(coverOf(*room, cells)),
          m_terrain(cells)
    {
        m_mesh.columns = columnsIn(*room, cells.grown(1));
        std::ranges::fill(m_terrain.cells, lookOfEmptyCells(*room));
        room->terrain.forEachIn(cells, [this](Point cell, std::uint16_t value) { m_terrain[cell] = value; });
    }

    ChunkMesh build()
    {
        forEachCellOf(m_cells, [this](Point cell) { addCell(cell); });
        m_mesh.finish();
        return std::move(m_mesh);
    }

private:
    struct Skin {
        std::size_t part;
        Box uv{0, 0, 1, 1};
    };

    std::size_t partOf(std::uint16_t value, Face face)
    {
        const auto [known, isNew] = m_parts.try_emplace({value, face});
        if (isNew) {
            Material material = terrainMaterial(*m_room, value, face);
            known->second =
                static_cast<std::size_t>(std::ranges::find_if(m_mesh.parts,
                                                              [&](const Mesh::Part& part) {
                                                                  return part.material.name == material.name
                                                                         && part.material.color == material.color;
                                                              })
                                         - m_mesh.parts.begin());
            if (known->second == m_mesh.parts.size())
                m_mesh.parts.push_back({std::move(material)});
        }
        return known->second;
    }

    /// A type's own texture gives way only to tiles that were painted by hand.
    Skin skinOf(Point cell, Face face, bool showsPainted = true)
    {
        const std::uint16_t value = m_terrain[cell];
        if (m_cover[cell] == Cover::None
            || (!textureNameIn(*m_room, value, face).empty() && (!showsPainted || m_cover[cell] != Cover::Painted)))
            return {partOf(value, face)};
        if (!m_picture) {
            m_picture = m_mesh.parts.size();
            m_mesh.parts.push_back({{.name = fmt::format("{} {},{}", m_room->room->name, m_cells.x, m_cells.y),
                                     .texture = std::make_shared<const Texture>(pictureOfCells(m_room, m_cells))}});
        }
        // A hair inside the cell, so that no pixel of the next one shows along an edge.
        const Box own = Box::at(cell - m_cells.origin(), Vec(1)).grown(-0.002);
        return {*m_picture, Box::at(own.origin() / Vec(m_cells.size()), own.size() / Vec(m_cells.size()))};
    }

    /// A quad for each unit of height, with its texture upright.
    void addUpright(const Box& area, Side side, float from, float to, const Skin& skin)
    {
        const glm::vec3 out(stepTo(side).x, 0, stepTo(side).y);
        const glm::vec3 size(area.width, 0, area.height);
        const glm::vec3 right = glm::cross({0, 1, 0}, out) * size;
        const glm::vec3 foot = glm::vec3(area.centre().x, 0, area.centre().y) + (out * size - right) / 2.0F;
        for (auto level = static_cast<int>(from); static_cast<float>(level) < to; ++level) {
            const float low = std::max(from, static_cast<float>(level));
            const float high = std::min(to, static_cast<float>(level + 1));
            m_mesh.parts[skin.part].addQuad(foot + glm::vec3(0, low, 0), right, {0, high - low, 0},
                                            {skin.uv.x, skin.uv.y + (level + 1.0 - high) * skin.uv.height,
                                             skin.uv.width, (high - low) * skin.uv.height});
        }
    }

    void addCell(Point cell)
    {
        const CellColumn& own = m_mesh.columns[cell];
        const Box area = Box::between(cell, glm::min(Vec(cell + 1), m_end));
        const Skin top = skinOf(cell, Face::Floor);
        m_mesh.parts[top.part].addQuad({area.x, own.ground, area.bottom()}, {area.width, 0, 0}, {0, 0, -area.height},
                                       top.uv);
        const bool isRoofed = m_hasCeilings && own.ceiling > own.ground;
        if (isRoofed)
            m_mesh.parts[partOf(own.ceilingType, Face::Ceiling)].addQuad({area.x, own.ceiling, area.y},
                                                                         {area.width, 0, 0}, {0, 0, area.height});
        for (const Side side : allSides) {
            const CellColumn& other = m_mesh.columns[cell + stepTo(side)];
            if (other.ground < own.ground)
                addUpright(area, side, other.ground, own.ground, skinOf(cell, Face::Wall, own.solid));
            // Where the next ceiling is higher, the step up to it.
            const float from = std::max({own.ceiling, own.ground, other.ground});
            if (m_hasCeilings && other.ceiling > std::max(from, other.ground))
                addUpright(
                    area, side, from, other.ceiling,
                    {partOf(own.ceilingType,
                            textureNameIn(*m_room, own.ceilingType, Face::Wall).empty() ? Face::Ceiling : Face::Wall)});
        }
    }

    const std::shared_ptr<const ResolvedRoom>& m_room;
    Rect m_cells;
    Vec m_end; ///< Of the room, whose last column and row may be trimmed.
    bool m_hasCeilings;
    Array2D<Cover> m_cover;
    Array2D<std::uint16_t> m_terrain;
    std::map<std::pair<std::uint16_t, Face>, std::size_t> m_parts;
    std::optional<std::size_t> m_picture;
    ChunkMesh m_mesh;
};

} // namespace

std::uint16_t lookOfEmptyCells(const ResolvedRoom& room)
{
    const auto found = std::ranges::find_if(room.terrainTypes, [](const TerrainType& type) {
        return type.shape == TerrainShape::Open && !type.floorTexture.empty();
    });
    return static_cast<std::uint16_t>(found == room.terrainTypes.end() ? 0 : found - room.terrainTypes.begin() + 1);
}

Array2D<CellColumn> columnsIn(const ResolvedRoom& room, const Rect& cells)
{
    const Room& own = *room.room;
    const Rect around = cells.grown(1).intersected(own.cells());
    Array2D<CellColumn> columns(cells);
    if (around.empty())
        return columns;
    const Array2D<TerrainShape> shapes = room.shapesIn(around);
    Array2D<CellColumn> bare(around);
    std::ranges::fill(bare.cells, CellColumn{.ceilingType = lookOfEmptyCells(room)});
    room.terrain.forEachIn(around, [&](Point cell, std::uint16_t value) { bare[cell].ceilingType = value; });
    own.heights.cells.forEachIn(around, [&](Point cell, std::uint8_t height) {
        bare[cell].ground = static_cast<float>(height * own.heights.step) / static_cast<float>(own.tileSize.y);
    });
    const auto heightOf = [&](const CellColumn& column, bool solid) {
        const TerrainType* type = column.ceilingType == 0 ? nullptr : &room.terrainTypes[column.ceilingType - 1];
        return type && type->isSolid() == solid ? static_cast<float>(type->wallHeight) : 0.0F;
    };
    forEachCellOf(around, [&](Point cell) {
        CellColumn& column = bare[cell];
        column.solid = shapes[cell] == TerrainShape::Solid;
        column.ceiling = column.ground + (heightOf(column, false) > 0 ? heightOf(column, false) : 1);
    });
    forEachCellOf(cells.intersected(own.cells()), [&](Point cell) {
        CellColumn& column = columns[cell] = bare[cell];
        if (!column.solid)
            return;
        // A wall stands on the highest floor beside it, and with no height of its own reaches the highest ceiling.
        const float height = heightOf(column, true);
        float roof = 0;
        forEachCellOf(Rect::at(cell, {1, 1}).grown(1).intersected(around), [&](Point near) {
            if (const CellColumn& other = bare[near]; !other.solid) {
                column.ground = std::max(column.ground, other.ground);
                column.ceilingType = other.ceiling > roof ? other.ceilingType : column.ceilingType;
                roof = std::max(roof, other.ceiling);
            }
        });
        column.ground = height > 0 ? column.ground + height : roof > 0 ? roof : column.ground + 1;
        column.ceiling = std::max({column.ground, roof, roof > 0 ? 0 : bare[cell].ceiling});
    });
    return columns;
}

ChunkMesh meshOf(const std::shared_ptr<const ResolvedRoom>& room, ChunkKey chunk)
{
    const Rect cells = chunk.cells().intersected(room->room->cells());
    return cells.empty() || !room->room->grid.isOrthogonal() ? ChunkMesh() : ChunkMesher(room, cells).build();
}

} // namespace rw
