#pragma once

#include "core/pixels/drawing.h"

namespace rw::editor {

/// A rectangle of an image. Once it has been moved, turned or pasted it floats: each change is a step of the history,
/// but what it covers comes back when it moves on. It settles when anything else changes the image.
class PixelSelection {
public:
    const Rect& area() const { return m_area; }
    void select(const Rect& area);
    /// Is told what the image is now. After an undo, what floated is no longer where it was selected.
    void follow(const Pixels& image);

    PixelBlock block(const Pixels& image) const { return m_floating ? m_floating->block : blockOf(image, m_area); }

    // Each gives what the image becomes.
    Pixels moveTo(const Pixels& image, Point origin);
    Pixels turn(const Pixels& image, Turn how);
    Pixels paste(const Pixels& image, PixelBlock block);
    Pixels clear(const Pixels& image);

private:
    struct Floating {
        Pixels under;
        PixelBlock block;
        Pixels whole{};
    };

    void lift(const Pixels& image);
    Pixels lay();

    Rect m_area;
    std::optional<Floating> m_floating;
};

} // namespace rw::editor
