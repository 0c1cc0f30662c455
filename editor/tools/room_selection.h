#pragma once

#include "core/edit/patch_edits.h"
#include "editor/canvas/scene_view.h"

namespace rw::editor {

/// The cells or the objects that are selected in the room being edited, never both. Leaving the room clears it.
class RoomSelection : public QObject {
    Q_OBJECT

public:
    RoomSelection(Document& document, const SceneView& view);

    const CellSet& cells() const { return m_region.cells; }
    Size cellSize() const { return m_region.cellSize; }
    /// The cells, in the current layer or in all that can be seen and changed.
    Region region() const;
    void selectCells(CellSet cells, Size cellSize, bool acrossLayers);

    /// The project with the selected cells moved. Moves that follow one another start from where the cells first were,
    /// so that nothing they pass over is lost.
    Result<Project> moved(Point by) const;
    void move(Point by);

    const std::vector<Id>& objectIds() const { return m_objects; }
    /// Those that the room still has, in the order in which they were selected.
    std::vector<const Object*> objects() const;
    void selectObjects(std::vector<Id> ids);

    bool empty() const { return cells().empty() && objects().empty(); }
    void clear() { selectObjects({}); }

    /// What was last cut or copied, from any room.
    std::optional<Patch> clipboard;
    /// Where the last stroke ended, which Shift draws a line from.
    std::optional<Point> lastDab;

signals:
    void changed();

private:
    void followRoom();

    struct Floating {
        Project from;
        Region region;
        Point by{};
        Project to;
    };

    Floating floating() const;

    Document& m_document;
    std::optional<Floating> m_floating;
    const SceneView& m_view;
    Id m_room;
    Region m_region;
    bool m_acrossLayers = false;
    std::vector<Id> m_objects;
};

} // namespace rw::editor
