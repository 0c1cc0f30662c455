#pragma once

#include "core/geometry/quadtree.h"
#include "core/navigation/nav_grid.h"
#include "runtime-preview/engine/markers.h"

#include "core/resolve/live_room.h"
#include "runtime-preview/engine/script_state.h"
#include <map>
#include <set>

namespace rw::runtime {

/// What play needs to know of a cell, as bits.
struct Cell {
    static constexpr std::uint16_t known = 0x80;
    static constexpr std::uint16_t special = 0x100; ///< Its type changes speed or does damage.
    static constexpr int fenceShift = 9; ///< From here on, a bit for each side says that it has a fence or a cliff.
    std::uint16_t bits = 0;              ///< The lowest four are its navmask, and the next three its shape.

    TerrainShape shape() const { return static_cast<TerrainShape>(bits >> 4 & 7); }
    bool isFenced(Side side) const { return (bits >> fenceShift & flagOf(side)) != 0; }
    bool blocksFrom(Side side) const { return (bits & flagOf(side)) != 0; }
};

/// A scene, ready to be played. It is a snapshot, which later edits do not reach. A room's cells and markers are loaded
/// when they are first asked for, so a level belongs to one thread.
class Level {
public:
    Level(Scene scene, const Resolver& resolver);

    const Scene& scene() const { return m_scene; }
    /// Rooms are numbered as in the scene. One that is missing or switched off is closed.
    const NavGrid& ways() const { return m_ways; }
    const NavGrid::Room& room(int index) const { return m_ways.rooms()[index]; }
    void switchOff(const std::set<int>& rooms);
    /// Makes the rooms' terrain that of the project with these edits.
    void editTerrain(const EditedTerrain& edits);
    /// It changes whenever the terrain does.
    int revision() const { return m_revision; }
    const std::vector<Portal>& portals() const { return m_portals; }
    /// May change a room's markers as they are loaded.
    std::function<void(Markers&)> amendMarkers;

    /// The topmost open room of that depth there, or -1. It is found at once if it is `likely`.
    int roomAt(Vec point, int depth, int likely = -1) const;
    /// Where a point of the ground, in or near that room, is seen in the scene.
    Vec seenAt(Vec point, int likely) const;
    /// Whether an area is all in one open room, and in no other.
    bool holds(int index, const Box& area) const
    {
        const NavGrid::Room& own = room(index);
        return !own.closed && !m_overlapped[index] && area.x >= own.bounds.x && area.y >= own.bounds.y
               && area.right() <= own.bounds.right() && area.bottom() <= own.bounds.bottom();
    }
    /// Calls `visit(index)` for each open room of that depth that overlaps an area.
    template <class Visit>
    void forEachRoom(const Box& area, int depth, Visit visit) const
    {
        m_index.forEachIn(enclosing(area), [&](int index) {
            if (room(index).depth == depth && !room(index).closed)
                visit(index);
        });
    }

    /// The cell must be in the room.
    Cell cell(int index, Point at) const
    {
        const std::vector<Cell>& cells = m_loaded[index].cells;
        const Cell found =
            cells.empty() ? Cell() : cells[static_cast<std::size_t>(at.y) * m_loaded[index].width + at.x];
        return found.bits != 0 ? found : loadCell(index, at);
    }
    /// Open outside all rooms.
    Cell cellAt(Vec point, int depth, int likely) const;
    /// Null unless the terrain there changes speed or does damage.
    const TerrainType* specialAt(Vec point, int depth, int likely) const;
    const std::vector<Marker>& markers(int index, Marker::Kind kind) const
    {
        return (m_loaded[index].markers ? *m_loaded[index].markers
                                        : loadMarkers(index))[static_cast<std::size_t>(kind)];
    }

    /// Calls `visit(marker)`, in their order, for those that may touch an area, where a point is of that size.
    template <class Visit>
    void forEachMarkerNear(int index, Marker::Kind kind, const Box& area, Vec pointSize, Visit visit) const
    {
        constexpr std::size_t worthAnIndex = 12;
        const std::vector<Marker>& all = markers(index, kind);
        if (all.size() < worthAnIndex)
            return void(std::ranges::for_each(all, visit));
        for (const int near : markersNear(index, kind, area.grown(std::max(pointSize.x, pointSize.y) / 2)))
            visit(all[near]);
    }

    /// Frees the rooms of every site instance that has none of these, and no link from them.
    void keepLoadedAround(std::span<const int> rooms) const;
    bool isLoaded(int index) const { return m_loaded[index].markers || !m_loaded[index].cells.empty(); }

private:
    struct Loaded {
        std::vector<Cell> cells;
        int width = 0;
        std::unique_ptr<Markers> markers;
        std::map<Marker::Kind, Quadtree> markerIndexes;
    };

    void forgetCells();
    Cell loadCell(int index, Point at) const;
    const Markers& loadMarkers(int index) const;
    std::vector<int> markersNear(int index, Marker::Kind kind, const Box& area) const;
    Loaded& load(int index) const;

    Scene m_scene;
    NavGrid m_ways;
    Quadtree m_index;
    std::vector<Portal> m_portals;
    std::vector<bool> m_overlapped;
    std::set<int> m_off;
    Project m_project;
    TerrainTypes m_terrainTypes;
    EditedTerrain m_terrainEdits;
    std::map<RoomKey, std::shared_ptr<const ResolvedRoom>> m_unedited;
    int m_revision = 0;
    mutable std::vector<Loaded> m_loaded;
    mutable std::vector<int> m_loadedRooms;
};

} // namespace rw::runtime
