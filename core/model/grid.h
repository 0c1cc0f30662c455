#pragma once

#include "core/base/parallel.h"
#include "core/base/persistent_map.h"
#include "core/base/shared.h"
#include "core/geometry/rect.h"

#include <array>
#include <compare>
#include <cstring>
#include <map>
#include <optional>

namespace rw {

inline constexpr int chunkSide = 16;

/// Which chunk of a grid. Keys sort in reading order.
struct ChunkKey {
    int row = 0;
    int column = 0;

    static ChunkKey of(Point cell) { return {floorDiv(cell.y, chunkSide), floorDiv(cell.x, chunkSide)}; }
    Rect cells() const { return {column * chunkSide, row * chunkSide, chunkSide, chunkSide}; }

    auto operator<=>(const ChunkKey&) const = default;
};

/// An immutable, sparse plane of cells, where `Cell{}` is empty. Grids share the chunks that they have in common.
/// An empty chunk is never stored, so grids with equal cells are equal.
template <class Cell>
class Grid {
public:
    using Chunk = std::array<Cell, std::size_t{chunkSide} * chunkSide>;
    using Chunks = PersistentMap<ChunkKey, Shared<Chunk>>;

    /// Gathers many changes to a grid, copying each chunk that they touch once.
    class Draft {
    public:
        explicit Draft(Grid base = {}) : m_base(std::move(base)) {}
        Draft(const Draft&) = delete;
        Draft& operator=(const Draft&) = delete;

        void set(Point cell, Cell value)
        {
            const ChunkKey key = ChunkKey::of(cell);
            if (!m_last || key != m_lastKey) {
                const auto [touched, isNew] = m_touched.try_emplace(key);
                if (const Shared<Chunk>* old = isNew ? m_base.m_chunks.find(key) : nullptr)
                    touched->second = **old;
                m_last = &touched->second;
                m_lastKey = key;
            }
            (*m_last)[indexOf(cell)] = value;
        }

        Grid finish() const
        {
            Grid grid = m_base;
            std::optional<Shared<Chunk>> last;
            for (const auto& [key, chunk] : m_touched) {
                const Shared<Chunk>* old = grid.m_chunks.find(key);
                if (chunk == Chunk{})
                    grid.m_chunks = grid.m_chunks.without(key);
                else if (!old || **old != chunk)
                    grid.m_chunks = grid.m_chunks.with(key, last && **last == chunk ? *last : last.emplace(chunk));
            }
            return grid;
        }

    private:
        Grid m_base;
        std::map<ChunkKey, Chunk> m_touched;
        Chunk* m_last = nullptr;
        ChunkKey m_lastKey;
    };

    /// Builds the cells from 0,0 to `size` in linear time. `fill(y, row)` is given each row, empty, in turn.
    template <class Fill>
    static Grid fromRows(Size size, Fill fill)
    {
        Grid grid;
        grid.m_chunks = Chunks::fromSorted(chunksOfRows(size.x, 0, size.y, fill));
        return grid;
    }

    /// The same on all cores, for a `fill` that can take rows in any order and several at once.
    template <class Fill>
    static Grid fromRowsInParallel(Size size, Fill fill)
    {
        std::vector<std::vector<typename Chunks::Entry>> parts(bandCount(size.y));
        forEachBand(size.y, [&](std::size_t band, int top, int bottom) {
            parts[band] = chunksOfRows(size.x, top, bottom, fill);
        });
        std::vector<typename Chunks::Entry> entries;
        for (auto& part : parts)
            std::ranges::move(part, std::back_inserter(entries));
        Grid grid;
        grid.m_chunks = Chunks::fromSorted(std::move(entries));
        return grid;
    }

    bool empty() const { return m_chunks.empty(); }
    const Chunks& chunks() const { return m_chunks; }

    Cell at(Point cell) const
    {
        const Shared<Chunk>* chunk = m_chunks.find(ChunkKey::of(cell));
        return chunk ? (**chunk)[indexOf(cell)] : Cell{};
    }

    /// Calls `visit(y, row)` with each row of the area, from the top.
    template <class Visit>
    void forEachRow(const Rect& area, Visit visit) const
    {
        if (area.empty())
            return;
        const Rect keys = cellsUnder(area, Size(chunkSide));
        std::vector<const Shared<Chunk>*> band(keys.width);
        std::vector<Cell> row(static_cast<std::size_t>(keys.width) * chunkSide);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int column = 0, x = 0; column < keys.width; ++column, x += chunkSide) {
                if (y == area.y || y % chunkSide == 0)
                    band[column] = m_chunks.find({floorDiv(y, chunkSide), keys.x + column});
                if (band[column])
                    std::memcpy(&row[x], &(**band[column])[indexOf({0, y})], sizeof(Cell) * chunkSide);
                else
                    std::fill_n(&row[x], chunkSide, Cell{});
            }
            visit(y, std::span<const Cell>(row).subspan(area.x - keys.x * chunkSide, area.width));
        }
    }

    /// Calls `visit(position, cell)` for each cell of the area that is not empty, in reading order.
    template <class Visit>
    void forEachIn(const Rect& area, Visit visit) const
    {
        forEachRow(empty() ? Rect{} : area, [&](int y, std::span<const Cell> row) {
            for (int x = 0; x < area.width; ++x) {
                if (row[x] != Cell{})
                    visit(Point(area.x + x, y), row[x]);
            }
        });
    }

    /// For each chunk that differs in `later`, the cells around the difference.
    std::vector<Rect> changedCells(const Grid& later) const
    {
        std::vector<Rect> changes;
        m_chunks.diff(later.m_chunks, [&](ChunkKey key, const Shared<Chunk>* before, const Shared<Chunk>* after) {
            static constexpr Chunk none{};
            const Chunk& one = before ? **before : none;
            const Chunk& other = after ? **after : none;
            // If both corners differ, as after a fill, what is between them makes no difference.
            const bool isWhole = one.front() != other.front() && one.back() != other.back();
            Rect changed = isWhole ? Rect::at({}, Size(chunkSide)) : Rect();
            for (int index = 0; index < chunkSide * chunkSide && !isWhole; ++index) {
                if (one[index] != other[index])
                    changed = changed.united({index % chunkSide, index / chunkSide, 1, 1});
            }
            changes.push_back(changed.moved(key.cells().origin()));
        });
        return changes;
    }

    bool operator==(const Grid&) const = default;

private:
    template <class Fill>
    static std::vector<typename Chunks::Entry> chunksOfRows(int width, int first, int end, Fill& fill)
    {
        const int columns = ceilDiv({width, 0}, Size(chunkSide)).x;
        std::vector<typename Chunks::Entry> entries;
        std::vector<Cell> row(static_cast<std::size_t>(columns) * chunkSide);
        std::vector<Chunk> band(columns);
        for (int top = first; top < end; top += chunkSide) {
            for (int y = top; y < top + chunkSide; ++y) {
                std::ranges::fill(row, Cell{});
                if (y < end)
                    fill(y, std::span(row).first(width));
                for (int column = 0, x = 0; column < columns; ++column, x += chunkSide)
                    std::memcpy(&band[column][indexOf({0, y})], &row[x], sizeof(Cell) * chunkSide);
            }
            for (int column = 0; column < columns; ++column) {
                const ChunkKey key{top / chunkSide, column};
                // Wide plains of one tile are common, and cost one chunk this way.
                if (!entries.empty() && *entries.back().second == band[column])
                    entries.emplace_back(key, Shared<Chunk>(entries.back().second));
                else if (band[column] != Chunk{})
                    entries.emplace_back(key, band[column]);
            }
        }
        return entries;
    }

    static int indexOf(Point cell) { return (cell.y & (chunkSide - 1)) * chunkSide + (cell.x & (chunkSide - 1)); }

    Chunks m_chunks;
};

} // namespace rw
