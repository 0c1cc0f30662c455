#pragma once

#include "core/layout/scene.h"
#include "editor/viewport/camera.h"

#include <QCache>
#include <QColor>
#include <QImage>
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
    OverlayColors colors;
    QCache<QString, QImage>& drawn; ///< Labels and short arrows, which are slow to draw and quick to copy.

    Rect area; ///< The part of the scene that must be drawn, with a margin for marks that reach out of their room.
    /// The rooms there that can be worked on, but for the one being edited. Only for overlays of the scene.
    std::vector<const SceneRoom*> rooms;
    bool scrolls =
        false; ///< What is drawn is kept as the view is panned, so it must not depend on where the view's edges are.

    /// Whether any of this part of the screen is being drawn.
    bool touches(const QRectF& screen) const;

    void fill(const Rect& area, const QColor& color, double opacity = 1) const;
    /// Just inside the area.
    void outline(const Rect& area, const QColor& color, double width = 1) const;
    /// The corners are from `origin`.
    void fillShape(std::span<const Vec> corners, Vec origin, const QColor& color, double opacity = 1) const;
    void outlineShape(std::span<const Vec> corners, Vec origin, const QColor& color, double width = 1) const;
    void fillRoom(const Footprint& room, const QColor& color, double opacity = 1) const;
    void outlineRoom(const Footprint& room, const QColor& color, double width = 1) const;
    void line(Vec from, Vec to, const QColor& color, double width) const;
    /// Between two points of the screen.
    void arrow(QPointF from, QPointF to, bool twoWay, const QColor& color) const;
    /// A portal: a ring where it starts, and a curve to where it leads.
    void arc(Vec from, const std::optional<Vec>& to, const QColor& color) const;
    /// Things to drag, at a point of the screen: a square, and a round one.
    void handle(Vec screen) const;
    void dot(Vec screen, double radius) const;
    void diamond(Vec point, const QColor& color) const;
    /// A plate of text with its top left at a point of the screen.
    void label(QPointF corner, const QString& text, const QColor& plate) const;
    /// The same, if it is no wider than the space, and even if that is partly out of view.
    void labelWithin(const QRectF& space, const QString& text, const QColor& plate) const;
    QSizeF labelSize(const QString& text) const;
};

/// The control point of the curve of a portal between two points of the screen.
QPointF bendOfArc(QPointF start, QPointF end);

/// Through points of the scene, with a dark edge so that it shows on any ground.
void drawTrack(const OverlayPainter& overlay, std::span<const Vec> points, const QColor& color, double width);

} // namespace rw::editor
