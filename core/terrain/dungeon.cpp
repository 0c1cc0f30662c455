#include "core/terrain/dungeon.h"

#include "core/base/text.h"
#include "core/model/side.h"
#include "core/terrain/corridors.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <span>

namespace rw {
namespace {

using Cell = Dungeon::Cell;

constexpr int largestSide = 2048;

Result<> check(const DungeonOptions& options)
{
    if (std::min(options.size.x, options.size.y) < 5 || std::max(options.size.x, options.size.y) > largestSide)
        return fail("each side must be from 5 to {} cells, not {}x{}", largestSide, options.size.x, options.size.y);
    if (options.bias < 1 || options.deadEnds < 0 || options.locks < 0 || options.depth < 0)
        return fail("the bias must be at least 1, and the depth, dead ends and locks cannot be below 0");
    if (options.smallestChamber < 3 || options.largestChamber < options.smallestChamber
        || options.largestChamber > largestSide)
        return fail("chambers cannot be from {} to {} cells a side: the smallest must be at least 3, and the largest "
                    "no less and at most {}",
                    options.smallestChamber, options.largestChamber, largestSide);
    if (options.margin < 2 || options.margin > largestSide)
        return fail("the margin must be from 2, to leave room for a wall and a corridor, to {}", largestSide);
    return {};
}

/// Each cut keeps room for as many parts as there was before it, so their number does not depend on the seed.
void partition(const Rect& area, int depth, int smallest, Random& random, std::vector<Rect>& parts)
{
    const Size fit = area.size() / smallest;
    if (depth == 0 || std::max(fit.x, fit.y) < 2)
        return parts.push_back(area);
    const int axis = fit.x >= fit.y ? 0 : 1;
    const int cut = area.origin()[axis] + fit[axis] / 2 * smallest + random.between(0, area.size()[axis] % smallest);
    Point end = area.end();
    Point origin = area.origin();
    end[axis] = origin[axis] = cut;
    partition(Rect::between(area.origin(), end), depth - 1, smallest, random, parts);
    partition(Rect::between(origin, area.end()), depth - 1, smallest, random, parts);
}

Rect chamberIn(const Rect& part, const DungeonOptions& options, Random& random)
{
    const Rect space = part.grown(-options.margin);
    Point origin{};
    Size size{};
    for (const int axis : {0, 1}) {
        size[axis] = random.between(options.smallestChamber, std::min(options.largestChamber, space.size()[axis]));
        origin[axis] = space.origin()[axis] + random.between(0, space.size()[axis] - size[axis]);
    }
    return Rect::at(origin, size);
}

template <class Value>
void fill(Array2D<Value>& window, const Rect& area, Value value)
{
    for (int y = area.y; y < area.bottom(); ++y)
        std::fill_n(&window[{area.x, y}], area.width, value);
}

/// Tunnels from some of a chamber's sides to the corridors, and returns the last gap that it made in its wall.
Point openDoorways(Array2D<Cell>& cells, const Rect& chamber, int count, Random& random)
{
    std::array sides = allSides;
    random.shuffle(sides);
    Point doorway{};
    for (const Side side : sides) {
        const Point step = stepTo(side);
        const int along = axisAlong(side);
        Point gap = step.x + step.y < 0 ? chamber.origin() - 1 : chamber.end();
        gap[along] = 2 * random.between(chamber.origin()[along] / 2, chamber.end()[along] / 2 - 1) + 1;
        const Point next = gap + step;
        const Point corridor = next % 2 == Point(1) ? next : next + step;
        // On the right and at the bottom, the outer wall may be all that is there.
        if (count == 0 || !cells.area.contains(corridor) || cells[corridor] != Cell::Corridor)
            continue;
        cells[gap] = cells[next] = Cell::Corridor;
        doorway = gap;
        --count;
    }
    return doorway;
}

Point middleOf(const Rect& chamber)
{
    return chamber.origin() + chamber.size() / 2;
}

/// In the order in which they matter: the start, the temple, some others, and the exit, which is furthest off.
std::vector<Rect> placeChambers(const std::vector<Rect>& parts, const DungeonOptions& options, Random& random)
{
    std::vector<Rect> chambers(parts.size());
    std::ranges::generate(chambers,
                          [&, part = parts.begin()]() mutable { return chamberIn(*part++, options, random); });
    random.shuffle(chambers);
    const auto distance = [start = middleOf(chambers[0])](const Rect& chamber) {
        const Point away = glm::abs(middleOf(chamber) - start);
        return away.x + away.y;
    };
    std::swap(*std::ranges::max_element(chambers, {}, distance), chambers.back());
    const std::span between = std::span(chambers).subspan(1, chambers.size() - 2);
    std::swap(
        *std::ranges::max_element(between, {}, [](const Rect& chamber) { return chamber.width * chamber.height; }),
        between[0]);
    return chambers;
}

} // namespace

Result<Dungeon> makeDungeon(const DungeonOptions& options)
{
    RW_CHECK(check(options));
    Random random{static_cast<std::uint32_t>(options.seed)};
    const Rect whole = Rect::at({}, options.size);
    Dungeon dungeon{Array2D<Cell>(whole)};
    Array2D<std::uint8_t> taken(whole);
    if (options.maze) {
        dungeon.parts = {whole};
        dungeon.start = Point(1);
        dungeon.goal = carveMaze(dungeon.cells, taken, options.bias, random);
        return dungeon;
    }

    const int smallest = options.smallestChamber + 2 * options.margin;
    if (std::min(whole.width, whole.height) - 2 >= smallest)
        partition(whole.grown(-1), options.depth, smallest, random, dungeon.parts);
    if (const auto needed = std::max<std::size_t>(3, options.locks + std::size_t{1}); dungeon.parts.size() < needed)
        return fail(
            "{}x{} cells at a depth of {} hold {}, and {} needs {}; each takes {} cells a side, inside an outer wall",
            whole.width, whole.height, options.depth, countOf(dungeon.parts.size(), "chamber"),
            needed == 3 ? "a dungeon" : "one with " + countOf(options.locks, "lock"), needed, smallest);
    const std::vector<Rect> chambers = placeChambers(dungeon.parts, options, random);
    for (const Rect& chamber : chambers) {
        fill(dungeon.cells, chamber, Cell::Chamber);
        fill<std::uint8_t>(taken, chamber.grown(1), 1);
    }
    carveMaze(dungeon.cells, taken, options.bias, random);

    const std::size_t firstLocked = chambers.size() - options.locks;
    for (std::size_t index = 0; index < chambers.size(); ++index) {
        const Point doorway = openDoorways(dungeon.cells, chambers[index], index < firstLocked ? 2 : 1, random);
        if (index < firstLocked)
            continue;
        dungeon.doors.push_back(doorway);
        // If the temple is locked too, the first key has only the start's chamber to lie in.
        dungeon.keys.push_back(index > firstLocked ? middleOf(chambers[index - 1])
                               : firstLocked > 1   ? middleOf(chambers[1])
                                                   : chambers[0].origin());
    }
    braid(dungeon.cells, taken, options.deadEnds, random);
    dungeon.start = middleOf(chambers.front());
    dungeon.temple = chambers[1];
    dungeon.goal = middleOf(chambers.back());
    for (Rect& part : dungeon.parts) {
        const Point atStart(glm::equal(part.origin(), Point(1)));
        part = Rect::between(part.origin() - atStart, part.end() + Point(glm::equal(part.end(), whole.end() - 1)));
    }
    return dungeon;
}

} // namespace rw
