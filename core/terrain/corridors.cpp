#include "core/terrain/corridors.h"

#include "core/model/side.h"

#include <span>

namespace rw {
namespace {

using Cell = Dungeon::Cell;

/// One of the directions that pass a test; nothing if none does.
template <class Test>
std::optional<Point> anyDirection(Random& random, Test test)
{
    std::array<Point, 4> passed{};
    std::size_t count = 0;
    for (const Side side : allSides) {
        if (test(stepTo(side)))
            passed[count++] = stepTo(side);
    }
    return count == 0 ? std::nullopt : std::optional(passed[random.below(count)]);
}

bool isDeadEnd(const Array2D<Cell>& cells, Point cell)
{
    return cells[cell] == Cell::Corridor
           && std::ranges::count_if(allSides, [&](Side side) { return cells[cell + stepTo(side)] != Cell::Wall; }) == 1;
}

} // namespace

Point carveMaze(Array2D<Cell>& cells, const Array2D<std::uint8_t>& taken, int bias, Random& random)
{
    const Rect inside = cells.area.grown(-1);
    std::vector<Point> trail{Point(1)};
    std::pair<std::size_t, Point> furthest{1, trail.back()};
    cells[trail.back()] = Cell::Corridor;
    Point heading{};
    for (int run = 0; !trail.empty();) {
        const Point cell = trail.back();
        const auto isFresh = [&](Point step) {
            return inside.contains(cell + 2 * step) && taken[cell + 2 * step] == 0
                   && cells[cell + 2 * step] == Cell::Wall;
        };
        if (run <= 0 || !isFresh(heading)) {
            heading = anyDirection(random, isFresh).value_or(Point{});
            run = bias;
        }
        if (heading == Point{}) {
            trail.pop_back();
            continue;
        }
        --run;
        cells[cell + heading] = cells[cell + 2 * heading] = Cell::Corridor;
        trail.push_back(cell + 2 * heading);
        if (trail.size() > furthest.first)
            furthest = {trail.size(), trail.back()};
    }
    return furthest.second;
}

void braid(Array2D<Cell>& cells, const Array2D<std::uint8_t>& taken, int spared, Random& random)
{
    const Rect inside = cells.area.grown(-1);
    std::vector<Point> ends;
    for (int y = 1; y < inside.bottom(); y += 2) {
        for (int x = 1; x < inside.right(); x += 2) {
            if (isDeadEnd(cells, {x, y}))
                ends.emplace_back(x, y);
        }
    }
    random.shuffle(ends);
    const std::span<const Point> kept = std::span(ends).first(std::min<std::size_t>(spared, ends.size()));
    Array2D<std::uint8_t> isKept(cells.area);
    for (const Point end : kept)
        isKept[end] = 1;
    for (Point cell : std::span(ends).subspan(kept.size())) {
        while (isDeadEnd(cells, cell) && isKept[cell] == 0) {
            const std::optional<Point> join = anyDirection(random, [&](Point step) {
                const Point next = cell + 2 * step;
                return cell % 2 == Point(1) && inside.contains(next) && taken[next] == 0
                       && cells[cell + step] == Cell::Wall && cells[next] == Cell::Corridor && isKept[next] == 0;
            });
            if (join) {
                cells[cell + *join] = Cell::Corridor;
                break;
            }
            cells[cell] = Cell::Wall;
            cell += *anyDirection(random, [&](Point step) { return cells[cell + step] != Cell::Wall; });
        }
    }
}

} // namespace rw
