#include "core/geometry/rect_packing.h"

#include <cassert>
#include <numeric>
#include <optional>

namespace rw {
namespace {

bool holds(const Rect& outer, const Rect& inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right()
           && inner.bottom() <= outer.bottom();
}

/// A page's free space, as all the largest rectangles that fit in it. They overlap.
class Page {
public:
    explicit Page(Size size) : m_free{Rect::at({}, size)} {}

    /// As near to the top, and then the left, as it fits.
    std::optional<Point> place(Size size, Size smallest)
    {
        const Rect* best = nullptr;
        for (const Rect& free : m_free) {
            if (free.width >= size.x && free.height >= size.y
                && (!best || std::pair(free.y, free.x) < std::pair(best->y, best->x)))
                best = &free;
        }
        if (!best)
            return std::nullopt;
        const Rect used = Rect::at(best->origin(), size);
        cutOut(used, smallest);
        return used.origin();
    }

private:
    void cutOut(const Rect& used, Size smallest)
    {
        std::vector<Rect> pieces;
        std::erase_if(m_free, [&](const Rect& free) {
            if (!free.overlaps(used))
                return false;
            for (const Rect& piece : {Rect::between(free.origin(), {used.x, free.bottom()}),
                                      Rect::between({used.right(), free.y}, free.end()),
                                      Rect::between(free.origin(), {free.right(), used.y}),
                                      Rect::between({free.x, used.bottom()}, free.end())}) {
                if (piece.width >= smallest.x && piece.height >= smallest.y)
                    pieces.push_back(piece);
            }
            return true;
        });
        // Larger first, so that a piece can only be inside one that is listed already.
        std::ranges::stable_sort(pieces, std::greater(), [](const Rect& piece) { return piece.width + piece.height; });
        for (const Rect& piece : pieces) {
            if (std::ranges::none_of(m_free, [&](const Rect& free) { return holds(free, piece); }))
                m_free.push_back(piece);
        }
    }

    std::vector<Rect> m_free;
};

struct Attempt {
    std::vector<std::pair<std::size_t, Point>> placed;
    std::vector<std::size_t> left;
    Size size{};

    auto cost() const { return std::pair(left.size(), static_cast<long long>(size.x) * size.y); }
};

Attempt fillPage(std::span<const Size> sizes, const std::vector<std::size_t>& order, Size pageSize)
{
    Size smallest = pageSize;
    for (const std::size_t index : order)
        smallest = {std::min(smallest.x, sizes[index].x), std::min(smallest.y, sizes[index].y)};
    Attempt attempt;
    Page page(pageSize);
    for (const std::size_t index : order) {
        const std::optional<Point> position = page.place(sizes[index], smallest);
        if (!position) {
            attempt.left.push_back(index);
            continue;
        }
        attempt.placed.emplace_back(index, *position);
        attempt.size = Rect::at({}, attempt.size).united(Rect::at({}, *position + sizes[index])).size();
    }
    return attempt;
}

} // namespace

Packing packRectangles(std::span<const Size> sizes, int largestSide)
{
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return std::pair(sizes[index].y, sizes[index].x); });
    Packing packing{std::vector<Packing::Placement>(sizes.size())};
    while (!order.empty()) {
        double area = 0;
        int widest = 0;
        for (const std::size_t index : order) {
            area += 1.0 * sizes[index].x * sizes[index].y;
            widest = std::max(widest, sizes[index].x);
        }
        // The width decides how the rows end, so a few near that of a square are tried.
        std::optional<Attempt> best;
        for (const double stretch : {0.9, 1.0, 1.1, 1.2}) {
            const int width = std::clamp(static_cast<int>(std::sqrt(area) * stretch), widest, largestSide);
            if (Attempt attempt = fillPage(sizes, order, {width, largestSide}); !best || attempt.cost() < best->cost())
                best = std::move(attempt);
            if (width == largestSide)
                break;
        }
        assert(!best->placed.empty());
        for (const auto& [index, position] : best->placed)
            packing.spots[index] = {packing.pages.size(), position};
        packing.pages.push_back(best->size);
        order = std::move(best->left);
    }
    return packing;
}

} // namespace rw
