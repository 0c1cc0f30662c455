#pragma once

#include "editor/api/editor_context.h"

namespace rw::editor {

/// What the painting tools and commands keep from one use to the next.
class PaintSession : public QObject {
public:
    explicit PaintSession(EditorContext& editor);

    /// The project with the selected cells moved. Moves that follow one another start from where the cells first were,
    /// so that nothing they pass over is lost.
    Result<Project> moved(Point by) const;
    void move(Point by);
    /// The selected cells after such a move.
    CellSet cellsMoved(Point by) const;

    std::optional<Patch> clipboard; ///< What was last cut or copied, from any room.
    std::optional<Point> lastDab;   ///< Where the last stroke ended, which Shift draws a line from.

private:
    struct Floating {
        Project from;
        Region region;
        Point by{};
        Project to;
    };

    Floating floating() const;

    Document& m_document;
    Selection& m_selection;
    Id m_room;
    std::optional<Floating> m_floating;
};

} // namespace rw::editor
