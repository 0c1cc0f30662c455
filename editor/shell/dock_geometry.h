#pragma once

#include "editor/shell/dock_layout.h"

namespace rw::editor {

/// A layout, worked out for a window of some size.
struct DockGeometry {
    static constexpr int header = 30; ///< And the width of a rail.
    static constexpr int gap = 3;

    struct Stack {
        Dock dock;
        std::size_t index;  ///< In its side of the layout.
        QStringList panels; ///< Those that are available.
        QString front;
        bool collapsed = false;
        bool isRail = false; ///< It is collapsed to a column of icons, rather than to its header.
        QRect area;

        QRect body() const { return area.adjusted(0, header, 0, 0); }
    };
    /// A gap that can be dragged.
    struct Handle {
        Dock dock;
        QRect area;
        std::optional<std::pair<std::size_t, std::size_t>>
            between; ///< Places in `stacks`. With none, it sizes the side.
    };
    struct Drop {
        DockLayout::Target target;
        QRect area; ///< About where the panel would be.
    };

    QRect centre;
    std::vector<Stack> stacks;
    std::vector<Handle> handles;

    DockGeometry() = default;
    DockGeometry(const DockLayout& layout, QSize size, const std::function<bool(const QString&)>& isAvailable);

    /// Nothing in the middle of the window, or outside it.
    std::optional<Drop> dropAt(const DockLayout& layout, QPoint point) const;
    void dragHandle(DockLayout& layout, const Handle& handle, QPoint point) const;

private:
    void placeSide(const DockLayout& layout, Dock dock, const QRect& area);

    QSize m_size;
};

} // namespace rw::editor
