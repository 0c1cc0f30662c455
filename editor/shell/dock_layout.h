#pragma once

#include "editor/api/docks.h"

namespace rw::editor {

/// Where the panels are in one mode: on four sides, each with stacks of panels that are shown as tabs.
struct DockLayout {
    struct Stack {
        QStringList panels;
        QString front;
        double share = 1; ///< Of the side's length, beside the other stacks' shares.
        bool collapsed = false;

        bool operator==(const Stack&) const = default;
    };
    struct Side {
        int size = 0; ///< Towards the middle, in pixels.
        std::vector<Stack> stacks;

        bool operator==(const Side&) const = default;
    };
    /// Among the tabs of a stack, or as a new stack before that one.
    struct Target {
        Dock dock = Dock::Left;
        std::size_t stack = 0;
        bool joins = false;
    };

    std::array<Side, 4> sides{{{240, {}}, {320, {}}, {140, {}}, {150, {}}}}; ///< By Dock.
    QStringList closed;

    Side& side(Dock dock) { return sides[static_cast<std::size_t>(dock)]; }
    const Side& side(Dock dock) const { return sides[static_cast<std::size_t>(dock)]; }
    /// As it is before the designer changes it.
    static DockLayout atFirst(const std::deque<PanelDefinition>& all, Mode mode);

    /// Null if it is not open.
    Stack* stackOf(const QString& panel);

    void close(const QString& panel);
    void put(const QString& panel, const Target& target);
    /// With the panels that it is stacked with at first, wherever those are now; or else on its own side.
    void putAtHome(const PanelDefinition& panel, const std::deque<PanelDefinition>& all);
    /// Gives a place to each panel that is open at first in this mode, and that the layout has not heard of.
    void addNewcomers(const std::deque<PanelDefinition>& all, Mode mode);

    bool operator==(const DockLayout&) const = default;
};

inline constexpr Dock allDocks[] = {Dock::Left, Dock::Right, Dock::Top, Dock::Bottom};
/// Whether its stacks are one above another.
constexpr bool isUpright(Dock dock)
{
    return dock == Dock::Left || dock == Dock::Right;
}

// These two are in stored_layouts.cpp.
/// As the designer left it, in this version or in one that had a single, fixed arrangement.
DockLayout readLayout(const QSettings& settings, Mode mode, const std::deque<PanelDefinition>& all);
void writeLayout(QSettings& settings, Mode mode, const DockLayout& layout);

} // namespace rw::editor
