#pragma once

#include "core/render/compositor.h"
#include "editor/document/preferences.h"
#include "editor/viewport/overlay_painter.h"

namespace rw::editor {

struct PointerEvent;
class Tool;

/// Something that is drawn over the rooms for the designer.
struct Overlay {
    enum class Kind {
        Scene, ///< It depends on neither the mouse nor the time, and is kept between frames when the view is far out.
        Live,
    };

    QString id;
    int order = 0; ///< Among its kind, a higher one is drawn later.
    Kind kind = Kind::Scene;
    std::function<void(const OverlayPainter&)> paint;
    std::optional<Switch> toggle; ///< With none it is always on.
    bool inPlay = false;          ///< It is drawn over a running game too.
    /// Offered each press of the plain pointer, before the tool is. True if it has taken it.
    std::function<bool(const PointerEvent&)> press;
    /// Some of a room's layers, to be drawn over it or, with `replacesRoom`, in its place.
    std::function<std::optional<LayerChoice>(const SceneRoom&, const ResolvedRoom&)> layers;
    bool replacesRoom = false;
    /// Offered each press before any tool is. It gives the gesture that drags what is there, or null.
    std::function<std::unique_ptr<Tool>(const PointerEvent&)> grab;
};

} // namespace rw::editor
