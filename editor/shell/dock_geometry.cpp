#include "editor/shell/dock_geometry.h"

namespace rw::editor {

namespace {

constexpr QSize smallestCentre(360, 180);
constexpr int smallestSide = 120;
constexpr int smallestStack = 70;

/// The part of an area that is so thick along one of its edges.
QRect edgeOf(const QRect& area, Dock dock, int thickness)
{
    const QSize size = isUpright(dock) ? QSize(thickness, area.height()) : QSize(area.width(), thickness);
    return {QPoint(dock == Dock::Right ? area.right() + 1 - thickness : area.x(),
                   dock == Dock::Bottom ? area.bottom() + 1 - thickness : area.y()),
            size};
}

QRect withoutEdge(const QRect& area, Dock dock, int thickness)
{
    return area.marginsRemoved({dock == Dock::Left ? thickness : 0, dock == Dock::Top ? thickness : 0,
                                dock == Dock::Right ? thickness : 0, dock == Dock::Bottom ? thickness : 0});
}

} // namespace

DockGeometry::DockGeometry(const DockLayout& layout, QSize size, const std::function<bool(const QString&)>& isAvailable)
    : centre({}, size), m_size(size)
{
    std::array<int, 4> thickness{};
    std::array<bool, 4> isOpen{};
    for (const Dock dock : allDocks) {
        const auto side = static_cast<std::size_t>(dock);
        for (std::size_t index = 0; index < layout.side(dock).stacks.size(); ++index) {
            DockLayout::Stack stack = layout.side(dock).stacks[index];
            stack.panels.removeIf([&](const QString& panel) { return !isAvailable(panel); });
            if (stack.panels.isEmpty())
                continue;
            stacks.push_back({dock, index, stack.panels,
                              stack.panels.contains(stack.front) ? stack.front : stack.panels.front(),
                              stack.collapsed});
            isOpen[side] = isOpen[side] || !stack.collapsed;
            thickness[side] = isOpen[side] ? std::max(layout.side(dock).size, 2 * header) : header;
        }
    }

    for (const Dock dock : allDocks) {
        // Opposite sides give way together, so that the middle is never squeezed out.
        const auto side = static_cast<std::size_t>(dock);
        const int spare =
            isUpright(dock) ? size.width() - smallestCentre.width() : size.height() - smallestCentre.height();
        const int wanted = thickness[side] + thickness[side ^ 1U];
        const int own =
            wanted > spare && isOpen[side] ? std::max(header, thickness[side] * spare / wanted) : thickness[side];
        if (own == 0)
            continue;
        for (Stack& stack : stacks)
            stack.isRail = stack.dock == dock ? stack.collapsed && isUpright(dock) != isOpen[side] : stack.isRail;
        placeSide(layout, dock, edgeOf(centre, dock, own));
        centre = withoutEdge(centre, dock, own);
        if (isOpen[side])
            handles.push_back({dock, edgeOf(centre, dock, gap)});
        centre = withoutEdge(centre, dock, gap);
    }
}

void DockGeometry::placeSide(const DockLayout& layout, Dock dock, const QRect& area)
{
    const Dock start = isUpright(dock) ? Dock::Top : Dock::Left;
    // 0 for a stack that takes a share of what is left.
    const auto fixedLength = [&](const Stack& stack) {
        return !stack.collapsed  ? 0
               : isUpright(dock) ? header * (stack.isRail ? static_cast<int>(stack.panels.size()) : 1)
               : stack.isRail    ? header
                                 : 0;
    };
    const auto shareOf = [&](const Stack& stack) {
        return fixedLength(stack) > 0 ? 0 : layout.side(dock).stacks[stack.index].share;
    };
    int spare = (isUpright(dock) ? area.height() : area.width()) + gap;
    double shares = 0;
    for (const Stack& stack : stacks) {
        spare -= stack.dock == dock ? fixedLength(stack) + gap : 0;
        shares += stack.dock == dock ? shareOf(stack) : 0;
    }

    QRect rest = area;
    std::optional<std::size_t> previous;
    for (std::size_t place = 0; place < stacks.size(); ++place) {
        Stack& stack = stacks[place];
        if (stack.dock != dock)
            continue;
        const int shared = shareOf(stack) > 0 ? static_cast<int>(std::lround(spare * shareOf(stack) / shares)) : 0;
        spare -= shared;
        shares -= shareOf(stack);
        if (previous && !stack.collapsed && !stacks[*previous].collapsed)
            handles.push_back({dock, edgeOf(withoutEdge(rest, start, -gap), start, gap), std::pair(*previous, place)});
        stack.area = edgeOf(rest, start, fixedLength(stack) + shared);
        rest = withoutEdge(rest, start, fixedLength(stack) + shared + gap);
        previous = place;
    }
}

std::optional<DockGeometry::Drop> DockGeometry::dropAt(const DockLayout& layout, QPoint point) const
{
    for (const Stack& stack : stacks) {
        if (!stack.area.contains(point))
            continue;
        const int length = isUpright(stack.dock) ? stack.area.height() : stack.area.width();
        for (const Dock end :
             {isUpright(stack.dock) ? Dock::Top : Dock::Left, isUpright(stack.dock) ? Dock::Bottom : Dock::Right}) {
            if (!stack.collapsed && stack.body().contains(point)
                && edgeOf(stack.body(), end, length / 4).contains(point))
                return Drop{{stack.dock, stack.index + (end == Dock::Bottom || end == Dock::Right ? 1 : 0)},
                            edgeOf(stack.area, end, length / 2)};
        }
        return Drop{{stack.dock, stack.index, true}, stack.area};
    }
    for (const Dock dock : allDocks) {
        if (edgeOf(centre, dock, (isUpright(dock) ? centre.width() : centre.height()) / 5).contains(point))
            return Drop{{dock, layout.side(dock).stacks.size()},
                        edgeOf(centre, dock, std::min(layout.side(dock).size, centre.height() / 2))};
    }
    return std::nullopt;
}

void DockGeometry::dragHandle(DockLayout& layout, const Handle& handle, QPoint point) const
{
    DockLayout::Side& side = layout.side(handle.dock);
    if (!handle.between) {
        const int reach = handle.dock == Dock::Left    ? point.x()
                          : handle.dock == Dock::Right ? m_size.width() - point.x()
                          : handle.dock == Dock::Top   ? point.y()
                                                       : m_size.height() - point.y();
        side.size = std::max(reach - gap / 2, isUpright(handle.dock) ? smallestSide : 2 * header);
        return;
    }
    const Stack& first = stacks[handle.between->first];
    const Stack& second = stacks[handle.between->second];
    const QRect both = first.area.united(second.area);
    const double length = isUpright(handle.dock) ? both.height() : both.width();
    const double least = std::min(smallestStack / length, 0.5);
    const double part =
        std::clamp((isUpright(handle.dock) ? point.y() - both.y() : point.x() - both.x()) / length, least, 1 - least);
    const double shares = side.stacks[first.index].share + side.stacks[second.index].share;
    side.stacks[first.index].share = shares * part;
    side.stacks[second.index].share = shares * (1 - part);
}

} // namespace rw::editor
