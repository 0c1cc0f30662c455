#pragma once

#include "editor/canvas/camera.h"

#include <QColor>
#include <QPainter>

namespace rw::editor {

/// The theme's colours, as far as the canvas needs them.
struct OverlayColors {
    QColor accent;
    QColor link;
    QColor danger;
    QColor outline;
    QColor shade;
    QColor label;
    QColor labelText;
    QColor portal;
};

/// The marks that the overlay and the tools draw over the scene. Positions are the scene's; widths are the screen's.
struct OverlayPainter {
    QPainter& painter;
    const Camera& camera;
    const OverlayColors& colors;

    void fill(const Rect& area, const QColor& color, double opacity = 1) const;
    /// Just inside the area.
    void outline(const Rect& area, const QColor& color, double width = 1) const;
    void line(Vec from, Vec to, const QColor& color, double width) const;
    /// Between two points of the screen.
    void arrow(QPointF from, QPointF to, bool twoWay, const QColor& color) const;
    /// A portal: a ring where it starts, and a curve to where it leads.
    void arc(Vec from, const std::optional<Vec>& to, const QColor& color) const;
    void diamond(Vec point, const QColor& color) const;
    /// A plate of text with its top left at a point of the screen.
    void label(QPointF corner, const QString& text, const QColor& plate) const;
};

} // namespace rw::editor
