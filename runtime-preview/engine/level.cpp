#include "runtime-preview/engine/level.h"

#include <glm/common.hpp>

namespace rw::runtime {

namespace {

std::vector<Rect> groundsOf(const Scene& scene)
{
    std::vector<Rect> grounds(scene.rooms.size());
    std::ranges::transform(scene.rooms, grounds.begin(), &SceneRoom::ground);
    return grounds;
}

} // namespace

Level::Level(Scene scene, const Resolver& resolver)
    : m_scene(std::move(scene)),
      m_ways(m_scene, resolver),
      m_index(groundsOf(m_scene)),
      m_portals(resolver.project().portals()),
      m_overlapped(m_scene.rooms.size()),
      m_project(resolver.project()),
      m_terrainTypes(resolver.terrainTypes()),
      m_loaded(m_scene.rooms.size())
{
    for (const auto& [a, b] : m_scene.overlaps)
        m_overlapped[a] = m_overlapped[b] = true;
    for (std::size_t index = 0; index < m_scene.rooms.size(); ++index)
        m_overlapped[index] = m_overlapped[index] || m_scene.rooms[index].grid.style.isRagged();
}

Vec Level::seenAt(Vec point, int likely) const
{
    if (likely < 0 || m_scene.rooms[likely].grid.style.isOrthogonal())
        return point;
    const int found = roomAt(point, room(likely).depth, likely);
    return found < 0 ? m_scene.rooms[likely].toScene(point)
                     : m_scene.rooms[found].toScene(point)
                           + room(found).content->room->relief().liftOf(room(found).cellAt(floored(point)));
}

void Level::switchOff(const std::set<int>& rooms)
{
    if (rooms == m_off)
        return;
    for (const int index : m_off)
        m_ways.setClosed(index, false);
    for (const int index : m_off = rooms)
        m_ways.setClosed(index, true);
    forgetCells();
}

void Level::editTerrain(const EditedTerrain& edits)
{
    if (edits == m_terrainEdits)
        return;
    EditedTerrain before = std::exchange(m_terrainEdits, edits);
    for (const auto& [key, cells] : edits)
        before.try_emplace(key);
    for (const auto& [key, old] : before) {
        const SceneRoom* placed = m_scene.find(key.first);
        const auto now = edits.find(key);
        const std::size_t index = placed ? placed - m_scene.rooms.data() : 0;
        if (!placed || placed->room != key.second || !m_ways.rooms()[index].content
            || (now != edits.end() && now->second == old))
            continue;
        const auto unedited = m_unedited.try_emplace(key.first, m_ways.rooms()[index].content).first->second;
        m_ways.setContent(index, now == edits.end() ? unedited
                                                    : std::make_shared<const ResolvedRoom>(
                                                          withTerrainEdits(*unedited, now->second, m_terrainTypes)));
    }
    ++m_revision;
    forgetCells();
}

void Level::forgetCells()
{
    // The navmask of a room that stays as it was depends on those around it.
    for (const int index : m_loadedRooms)
        std::ranges::fill(m_loaded[index].cells, Cell());
}

int Level::roomAt(Vec point, int depth, int likely) const
{
    const Box pixel = Box::at(glm::floor(point), Vec(1));
    if (likely >= 0 && room(likely).depth == depth && holds(likely, pixel))
        return likely;
    int found = -1;
    forEachRoom(pixel, depth,
                [&](int index) { found = room(index).covers(floored(point)) ? std::max(found, index) : found; });
    return found;
}

Level::Loaded& Level::load(int index) const
{
    if (!isLoaded(index))
        m_loadedRooms.push_back(index);
    return m_loaded[index];
}

Cell Level::loadCell(int index, Point at) const
{
    constexpr int blockSide = 64;
    const NavGrid::Room& own = room(index);
    Loaded& loaded = load(index);
    loaded.width = own.cells().width;
    loaded.cells.resize(static_cast<std::size_t>(loaded.width) * own.cells().height);
    std::vector<Ground> neighbours;
    forEachRoom(toBox(own.bounds.grown(1)), own.depth, [&](int other) {
        if (other != index)
            neighbours.push_back(room(other));
    });
    const Rect block = own.cells().intersected(Rect::at(at / blockSide * blockSide, Size(blockSide)));
    const Navmask mask(own, std::move(neighbours));
    // Only a platformer needs the flags, and its rooms are orthogonal.
    const Array2D<std::uint8_t> flags =
        own.isRagged() ? Array2D<std::uint8_t>(block) : mask.flagsIn(block, Navmask::Slopes::Flagged);
    const Array2D<std::uint8_t> barriers = mask.barriersIn(block);
    own.content->terrain.forEachRow(block, [&](int y, std::span<const std::uint16_t> row) {
        for (int x = block.x; x < block.right(); ++x) {
            const TerrainType* type =
                row[x - block.x] == 0 ? nullptr : &own.content->terrainTypes[row[x - block.x] - 1];
            const TerrainShape shape = !own.content->tileWalls.empty() ? own.content->shapeAt({x, y})
                                       : type                          ? type->shape
                                                                       : TerrainShape::Open;
            const int ofType =
                static_cast<int>(shape) << 4 | (type && (type->speed != 1 || type->damage > 0) ? Cell::special : 0);
            loaded.cells[static_cast<std::size_t>(y) * loaded.width + x].bits =
                Cell::known | flags[{x, y}] | ofType | barriers[{x, y}] << Cell::fenceShift;
        }
    });
    return cell(index, at);
}

Cell Level::cellAt(Vec point, int depth, int likely) const
{
    if (likely >= 0 && room(likely).depth == depth && holds(likely, Box::at(point, Vec(1)))) {
        const NavGrid::Room& own = room(likely);
        return cell(likely, Point(point - Vec(own.bounds.origin())) / own.tile());
    }
    const int index = roomAt(point, depth, likely);
    return index < 0 ? Cell() : cell(index, room(index).cellAt(floored(point)));
}

const TerrainType* Level::specialAt(Vec point, int depth, int likely) const
{
    if ((cellAt(point, depth, likely).bits & Cell::special) == 0)
        return nullptr;
    const NavGrid::Room& own = room(roomAt(point, depth, likely));
    return own.content->terrainAt(own.cellAt(floored(point)));
}

const Markers& Level::loadMarkers(int index) const
{
    Loaded& loaded = load(index);
    const RoomKey& key = m_scene.rooms[index].key;
    // Markers outlast a rewind, and so must not depend on what the game has done to the terrain.
    const Ground ground{m_unedited.contains(key) ? m_unedited.at(key) : room(index).content, room(index).bounds};
    loaded.markers =
        std::make_unique<Markers>(room(index).content ? markersOf(key, ground, m_portals, &m_project) : Markers());
    if (amendMarkers)
        amendMarkers(*loaded.markers);
    return *loaded.markers;
}

std::vector<int> Level::markersNear(int index, Marker::Kind kind, const Box& area) const
{
    std::map<Marker::Kind, Quadtree>& indexes = m_loaded[index].markerIndexes;
    auto found = indexes.find(kind);
    if (found == indexes.end()) {
        std::vector<Rect> bounds;
        for (const Marker& marker : markers(index, kind))
            bounds.push_back(enclosing(marker.box.grown(1)));
        found = indexes.emplace(kind, Quadtree(bounds)).first;
    }
    std::vector<int> near;
    found->second.forEachIn(enclosing(area.grown(1)), [&](int marker) { near.push_back(marker); });
    std::ranges::sort(near);
    return near;
}

void Level::keepLoadedAround(std::span<const int> rooms) const
{
    const auto siteOf = [this](std::size_t index) -> const std::string& {
        return m_scene.rooms[index].key.siteInstance;
    };
    std::erase_if(m_loadedRooms, [&](int index) {
        const auto isOfItsSite = [&](std::size_t other) { return siteOf(other) == siteOf(index); };
        if (std::ranges::any_of(rooms, [&](int kept) {
                return isOfItsSite(kept) || std::ranges::any_of(room(kept).exits, isOfItsSite);
            }))
            return false;
        m_loaded[index] = {};
        return true;
    });
}

} // namespace rw::runtime
