#pragma once

#include "core/geometry/rect.h"

#include <memory>

namespace rw::editor {

class EditorContext;

/// What Cut, Copy, Paste and their like mean for one sort of selection.
class SelectionCommands {
public:
    explicit SelectionCommands(EditorContext& editor) : m_editor(editor) {}
    virtual ~SelectionCommands() = default;

    /// Whether these are the commands for what is in front.
    virtual bool apply() const = 0;
    virtual bool canCopy() const = 0;
    virtual bool canRemove() const { return canCopy(); }
    virtual bool canPaste() const = 0;
    /// And duplicate, which like nudging needs things that have a position.
    virtual bool canNudge() const { return canCopy(); }

    virtual void copy() = 0;
    virtual void paste() = 0;
    virtual void duplicate() {}
    virtual void remove() = 0;
    virtual void selectAll() = 0;
    virtual void nudge(Point /*direction*/, bool /*byPixel*/) {}

protected:
    EditorContext& m_editor;
};

} // namespace rw::editor
