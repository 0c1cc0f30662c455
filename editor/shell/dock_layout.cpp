#include "editor/shell/dock_layout.h"

namespace rw::editor {

DockLayout DockLayout::atFirst(const std::deque<PanelDefinition>& all, Mode mode)
{
    DockLayout layout;
    layout.addNewcomers(all, mode);
    // Painting wants the height, and the tabs' badges still say how things stand.
    for (Stack& stack : layout.side(Dock::Bottom).stacks)
        stack.collapsed = mode == Mode::Paint;
    return layout;
}

DockLayout::Stack* DockLayout::stackOf(const QString& panel)
{
    for (Side& each : sides) {
        for (Stack& stack : each.stacks) {
            if (stack.panels.contains(panel))
                return &stack;
        }
    }
    return nullptr;
}

void DockLayout::close(const QString& panel)
{
    if (Stack* stack = stackOf(panel))
        stack->panels.removeAll(panel);
    for (Side& each : sides)
        std::erase_if(each.stacks, [](const Stack& stack) { return stack.panels.isEmpty(); });
    if (!closed.contains(panel))
        closed.append(panel);
}

void DockLayout::put(const QString& panel, const Target& target)
{
    // Its old stack stays for now, even if that is empty, so that the target's index holds.
    if (Stack* old = stackOf(panel))
        old->panels.removeAll(panel);
    std::vector<Stack>& stacks = side(target.dock).stacks;
    const auto place = stacks.begin() + static_cast<std::ptrdiff_t>(std::min(target.stack, stacks.size()));
    Stack& stack = target.joins && place != stacks.end() ? *place : *stacks.insert(place, Stack());
    stack.panels.append(panel);
    stack.front = panel;
    stack.collapsed = false;
    for (Side& each : sides)
        std::erase_if(each.stacks, [](const Stack& other) { return other.panels.isEmpty(); });
    closed.removeAll(panel);
}

void DockLayout::putAtHome(const PanelDefinition& panel, const std::deque<PanelDefinition>& all)
{
    closed.removeAll(panel.id);
    for (const PanelDefinition& other : all) {
        if (Stack* stack = stackOf(other.id);
            stack && other.place.dock == panel.place.dock && other.place.order == panel.place.order)
            return stack->panels.append(panel.id);
    }
    std::vector<Stack>& stacks = side(panel.place.dock).stacks;
    const auto comesLater = [&](const Stack& stack) {
        const auto first = std::ranges::find(all, stack.panels.front(), &PanelDefinition::id);
        return first != all.end() && first->place.order > panel.place.order;
    };
    stacks.insert(std::ranges::find_if(stacks, comesLater), Stack{{panel.id}, panel.id, panel.place.share});
}

void DockLayout::addNewcomers(const std::deque<PanelDefinition>& all, Mode mode)
{
    for (const PanelDefinition& panel : all) {
        if (stackOf(panel.id) || closed.contains(panel.id) || std::ranges::count(panel.modes, mode) == 0)
            continue;
        putAtHome(panel, all);
        // One that is there for this mode alone is what the mode is about.
        if (Stack& stack = *stackOf(panel.id); panel.modes.size() == 1 && mode == Mode::Play)
            stack.front = panel.id;
    }
}

} // namespace rw::editor
